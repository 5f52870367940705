// The licences of what a built file holds, as a comment for its top.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const read = (path: string) => readFileSync(path, "utf8").trim();

/** Debian's notices of what is compiled into WebAssembly. Elsewhere they have to be supplied. */
const DEBIAN = process.env.CIRNO_NOTICES ?? "/usr/share/doc";
const debianNotice = (name: string) => read(join(DEBIAN, name, "copyright"));

const paragraphsOf = (name: string) => debianNotice(name).split(/\n{2,}/);

function paragraph(name: string, start: RegExp): string {
  const found = paragraphsOf(name).find((text) => start.test(text));
  if (!found) throw new Error(`the notice of ${name} has nothing like ${String(start)}`);
  return found;
}

const termsOf = (name: string, licence: string) =>
  paragraph(name, new RegExp(`^License: ${licence}\\n`));
const mitTerms = () => termsOf("nlohmann-json3-dev", "Expat");

/** Only the authors of the package as a whole and of its headers: the rest is not compiled in. */
const authorsOf = (name: string) =>
  [
    paragraph(name, /^Files:\s+\*$/m),
    ...paragraphsOf(name).filter((text) => /^Files:\s+include\//.test(text)),
  ].join("\n\n");

const mitNotice = (name: string) => `${authorsOf(name)}\n\n${termsOf(name, "Expat")}`;

/** What is compiled into Cirno's own WebAssembly. Its dlmalloc is in the public domain. */
export const engineNotices = () => ({
  Emscripten: mitNotice("emscripten"),
  musl: read(join(DEBIAN, "../emscripten/system/lib/libc/musl/COPYRIGHT")),
  "libc++, libc++abi and compiler-rt": authorsOf("llvm-14"),
  fmt: mitNotice("libfmt-dev"),
  "UTF8-CPP": `${authorsOf("libutfcpp-dev")}\n\n${termsOf("libutfcpp-dev", "BSL-1.0")}`,
  "JSON for Modern C++": mitNotice("nlohmann-json3-dev"),
});

const commonLicence = (name: string) => read(join(DEBIAN, "../common-licenses", name));

const yowaspNotice = () =>
  `Copyright (C) Catherine <whitequark@whitequark.org>\n\n${termsOf("wasi-libc", "ISC")}`;

/** What @yowasp/clang has packed into its own files. */
export const clangNotices = () => ({
  "LLVM, Clang and LLD": debianNotice("llvm-14"),
  "The BSD licence of LLVM's regular expressions": commonLicence("BSD"),
  "wasi-libc": debianNotice("wasi-libc"),
  "@yowasp/runtime": yowaspNotice(),
  nanotar: `Copyright (c) Pooya Parsa <pooya@pi0.io>\n\n${mitTerms()}`,
  "The bindings of jco and the WASI adapter of Wasmtime":
    "By the Bytecode Alliance, under the Apache License 2.0 with the LLVM exceptions.",
});

function ofPackage(folder: string): [string, string] {
  const { name } = JSON.parse(read(join(folder, "package.json"))) as { name: string };
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  if (files.length > 0) return [name, files.map((file) => read(join(folder, file))).join("\n\n")];
  if (name !== "@yowasp/clang") throw new Error(`${name} comes without the text of its licence`);
  const both = "Its README names the Apache License 2.0, and its package.json the ISC licence.";
  return [name, `${both}\n\n${yowaspNotice()}`];
}

/** Debian's notices only point to the longer licences. */
function licencesNamedIn(text: string): [string, string][] {
  const names = new Set(text.match(/(?<=common-licenses\/)[\w.-]*\w/g));
  return Array.from(names, (name) => [`common-licenses/${name}`, commonLicence(name)]);
}

/** Equal texts stand once. */
export function notices(packages: string[], others: Record<string, string>): string {
  const holders = new Map<string, string[]>();
  const all = [
    ["Cirno", read("../LICENSE")] as const,
    ...packages.map(ofPackage),
    ...Object.entries(others),
  ];
  all.push(...licencesNamedIn(all.map(([, text]) => text).join("\n")));
  for (const [name, text] of all) holders.set(text, [...(holders.get(text) ?? []), name]);
  return Array.from(holders, ([text, names]) => `== ${names.join(", ")} ==\n\n${text}\n`)
    .join("\n")
    .replace(/^/gm, "// ")
    .replace(/ +$/gm, "");
}
