// The licences of what a built file holds, as a comment for its top.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const read = (path: string) => readFileSync(path, "utf8").trim();

/** Debian's notices of what is compiled into WebAssembly. Elsewhere they have to be supplied. */
const DEBIAN = process.env.CIRNO_NOTICES ?? "/usr/share/doc";
export const debianNotice = (name: string) => read(join(DEBIAN, name, "copyright"));

/** Only the package's own authors and licence: the rest is of files that are not compiled in. */
function briefNotice(name: string): string {
  const paragraphs = debianNotice(name).split(/\n{2,}/);
  const own = paragraphs.find((text) => /^Files:\s+\*$/m.test(text)) ?? "";
  const licence = /^License: (\S+)/m.exec(own)?.[1] ?? "";
  const terms = paragraphs.find((text) => text.startsWith(`License: ${licence}\n`)) ?? "";
  const notice = `${own}\n\n${terms}`.trim();
  return notice.includes("Permission is hereby granted") ? notice : debianNotice(name);
}

/** What is compiled into Cirno's own WebAssembly. */
export const engineNotices = () => ({
  Emscripten: briefNotice("emscripten"),
  fmt: briefNotice("libfmt-dev"),
  "JSON for Modern C++": briefNotice("nlohmann-json3-dev"),
});

/** Debian's notices only point to this one. */
export const apacheLicence = () => read(join(DEBIAN, "../common-licenses/Apache-2.0"));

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
