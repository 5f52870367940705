// Names of hers that are free on the judge and taken here. libc++'s headers include more than
// GCC's, as <iostream> does `round` and `count`, and the static C library has `read` and `link`.

const ERROR = /^(?=.*?:\d+:\d+: error: )/m;
const TAKEN =
  /^.*?:(\d+):(\d+): error: (?:redefinition of '(\w+)' as different|conflicting types for '(\w+)'|reference to '(\w+)' is ambiguous|functions that differ only in their return)/;
const OWNER = /^(\/usr\/include\/\S+):\d+:\d+: note: (?:previous|candidate found by name)/gm;
const TAKEN_IN_LINKING =
  /^wasm-ld: \w+: (?:symbol type mismatch|function signature mismatch|duplicate symbol): (\w+)$/gm;
const INCLUDED = /^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)/gm;
/** GCC's <iostream> brings these too. */
const WITH_STREAMS = "ios time iterator type_traits utility hash move max min copy fill".split(" ");

const COMMENT = String.raw`//.*|/\*[^]*?\*/`;
const LITERAL = String.raw`R"([^\s(]*)\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.\w*|[^'\\])'`;
const OF_THE_LIBRARY = String.raw`#[ \t]*include.*|\bstd\s*::\s*\w+|(?:\.|->)\s*\w+\s*\(`;
const TOKEN = new RegExp(`${COMMENT}|${LITERAL}|${OF_THE_LIBRARY}|\\w+`, "g");

/** It is not counted in `long long` or `long double`, nor in comments and strings. */
export const usesPlainLong = (source: string) =>
  /\blong\b/.test(
    source.replace(new RegExp(`${COMMENT}|${LITERAL}|\\blong\\s+(?:long|double)\\b`, "g"), ""),
  );

/** "algorithm" and "count" for __algorithm/count.h. */
const subjectsOf = (header: string) =>
  header
    .split("/")
    .slice(-2)
    .map((part) => part.replace(/^__|\.h$/g, ""));

/** A clash with a header that she asked for is an error on the judge too. */
function isAskedFor(header: string, source: string): boolean {
  const included = Array.from(source.matchAll(INCLUDED), ([, name = ""]) => name);
  const asked = included.flatMap((name) => [name.replace(/\.h$/, ""), name.replace(/^c/, "")]);
  if (asked.includes("iostream")) asked.push(...WITH_STREAMS);
  return (
    included.some((name) => name.startsWith("bits")) ||
    subjectsOf(header).some((subject) => asked.includes(subject))
  );
}

/** Clang counts columns in bytes. */
function wordAt(source: string, line: number, column: number): string | undefined {
  const bytes = new TextEncoder().encode(source.split("\n")[line - 1]);
  return /^\w+/.exec(new TextDecoder().decode(bytes.subarray(column - 1)))?.[0];
}

export function takenInCompiling(source: string, messages: string): string[] {
  return messages.split(ERROR).flatMap((error) => {
    const [found, line, column, ...quoted] = TAKEN.exec(error) ?? [];
    const owners = Array.from(error.matchAll(OWNER), ([, header = ""]) => header);
    if (!found || owners.some((header) => isAskedFor(header, source))) return [];
    return quoted.find(Boolean) ?? wordAt(source, Number(line), Number(column)) ?? [];
  });
}

/** A mismatch is only a warning, but the library would then call her function, and crash. */
export const takenInLinking = (messages: string) =>
  Array.from(messages.matchAll(TAKEN_IN_LINKING), ([, name = ""]) => name);

/** As long as the name, so that columns stay. */
const aliasOf = (name: string, index: number) => `$${index.toString(36)}`.padEnd(name.length, "$");

export function withAliases(source: string, names: string[]): string {
  if (names.length === 0) return source;
  return source.replace(TOKEN, (token) =>
    names.includes(token) ? aliasOf(token, names.indexOf(token)) : token,
  );
}

export const withoutAliases = (messages: string, names: string[]) =>
  messages.replace(
    /\$\w+\$*/g,
    (word) => names.find((name, index) => aliasOf(name, index) === word) ?? word,
  );
