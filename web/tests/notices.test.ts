// Each file carries the licences of all that it holds. scripts/release runs this too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { example, PAGE } from "./harness";

/** The texts in the comment on top of a script, by what they are for. */
function noticesOf(file: URL): Map<string, string> {
  const bytes = readFileSync(file);
  const start = bytes.indexOf("// == Cirno");
  const lines = bytes.toString("utf8", start, start + 300_000).split("\n");
  const end = lines.findIndex((line) => !line.startsWith("//"));
  const comment = lines
    .slice(0, end)
    .join("\n")
    .replace(/^\/\/ ?/gm, "");
  const sections = comment.matchAll(/^== ([^\n]+) ==$(.*?)(?=^== |$(?!\n))/gms);
  return new Map(
    Array.from(sections, ([, name = "", text = ""]) => [name, text.replace(/\s+/g, " ")]),
  );
}

const MIT = /Copyright.*Permission is hereby granted/;
const ISC = /Copyright.*Permission to use, copy, modify/;
const IN_BOTH = {
  Cirno: MIT,
  Emscripten: MIT,
  musl: /Rich Felker.*Permission is hereby granted/,
  "libc++": /LLVM Exceptions/,
  fmt: MIT,
  "JSON for Modern C++": /Loitsch.*Hoehrmann.*Permission is hereby granted/,
  "common-licenses/Apache-2.0": /END OF TERMS AND CONDITIONS/,
};

function check(file: URL, expected: Record<string, RegExp>) {
  const notices = [...noticesOf(file)];
  const textFor = (part: string) =>
    notices.find(([names]) => names.split(", ").includes(part))?.[1] ?? "";
  for (const [part, words] of Object.entries(expected)) assert.match(textFor(part), words, part);
  for (const [, text] of notices) {
    for (const licence of text.match(/common-licenses\/[\w.-]*\w/g) ?? [])
      assert.ok(textFor(licence), licence);
  }
}

test("the page has its licences", () => {
  check(PAGE, { ...IN_BOTH, preact: MIT, "@codemirror/view": MIT });
});

test("the compiler has its licences, and those of what its Clang was packed with", () => {
  const packed = example("web/node_modules/@yowasp/clang/gen/bundle.js").match(
    /(?<=^\/\/ node_modules\/)(@[^/]+\/)?[^/]+/gm,
  );
  assert.ok(packed);
  check(new URL("cirno-compiler.js", PAGE), {
    ...IN_BOTH,
    ...Object.fromEntries(packed.map((name) => [name, /Copyright.*Permission/])),
    "@yowasp/clang": ISC,
    LLVM: /LLVM Exceptions/,
    "wasi-libc": /cloudlibc/,
  });
});
