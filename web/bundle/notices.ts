// The licences of what a built file holds, as a comment for its top.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const read = (path: string) => readFileSync(path, "utf8").trim();

/** Debian's notices of what is compiled into WebAssembly. Elsewhere they have to be supplied. */
const DEBIAN = process.env.CIRNO_NOTICES ?? "/usr/share/doc";
export const debianNotice = (name: string) => read(join(DEBIAN, name, "copyright"));

function ofPackage(folder: string): [string, string] {
  const { name, license, author } = JSON.parse(read(join(folder, "package.json"))) as Record<
    string,
    unknown
  >;
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const text = files.map((file) => read(join(folder, file))).join("\n\n");
  return [String(name), text || `Licence: ${String(license)}. Author: ${String(author)}.`];
}

/** Equal texts stand once. */
export function notices(packages: string[], others: Record<string, string>): string {
  const holders = new Map<string, string[]>();
  const all = [
    ["Cirno", read("../LICENSE")] as const,
    ...packages.map(ofPackage),
    ...Object.entries(others),
  ];
  for (const [name, text] of all) holders.set(text, [...(holders.get(text) ?? []), name]);
  return Array.from(holders, ([text, names]) => `== ${names.join(", ")} ==\n\n${text}\n`)
    .join("\n")
    .replace(/^/gm, "// ")
    .replace(/ +$/gm, "");
}
