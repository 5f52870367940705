// WebAssembly's linker has words of its own, and lets a program without main through.
import { asCharacters } from "../bytes";

const UNDEFINED = /^wasm-ld: error: .*undefined symbol: (.*)$/gm;

/** Clang gives main a second name that starts so. */
export const hasMain = (object: Uint8Array) => asCharacters(object).includes("__main_");

/** In GCC's words, and at the first line that has the name, so that the editor can mark it. */
export function undefinedReference(file: string, source: string, symbol: string) {
  const name = new RegExp(`\\b${/(\w*)(\(|$)/.exec(symbol)?.[1] ?? ""}\\b`);
  const line = source.split("\n").findIndex((text) => name.test(text)) + 1;
  return `${file}${line > 0 ? `:${line}:1` : ""}: error: undefined reference to '${symbol}'\n`;
}

export function inGccsWords(messages: string, file: string, source: string) {
  const symbols = new Set(Array.from(messages.matchAll(UNDEFINED), ([, symbol = ""]) => symbol));
  if (symbols.size === 0) return messages;
  return [...symbols].map((symbol) => undefinedReference(file, source, symbol)).join("");
}
