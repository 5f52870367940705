// Clang and its linker, on files in memory. The build of the page uses this too.
import { commands, Exit, type Tree } from "@yowasp/clang";
import { joined } from "../bytes";

export type Files = Record<string, string | Uint8Array>;
export type Standard = "c99" | "c++11" | "c++14" | "c++17" | "c++20";

export interface Outcome {
  /** None if it failed. */
  output?: Uint8Array<ArrayBuffer>;
  messages: string;
}

const COMMON = [
  ...["-isystem", "sysroot", "-DONLINE_JUDGE", "-fno-color-diagnostics"],
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-D_WASI_EMULATED_SIGNAL", "-D_WASI_EMULATED_MMAN"],
];
/** GCC takes these, at most with a warning. */
const TOLERATED = {
  c: [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "return-mismatch",
    "incompatible-pointer-types",
    "incompatible-function-pointer-types",
  ],
  cpp: ["c++11-narrowing", "register", "reserved-user-defined-literal", "dynamic-exception-spec"],
};

export function flagsFor(standard: Standard): string[] {
  const without = (warnings: string[]) => warnings.map((warning) => `-Wno-${warning}`);
  if (standard === "c99") return [...COMMON, "-xc", "-std=gnu99", ...without(TOLERATED.c)];
  return [
    ...COMMON,
    ...without(TOLERATED.cpp),
    "-xc++",
    `-std=${standard.replace("c++", "gnu++")}`,
    "-fignore-exceptions",
    // Clang would drop an endless loop that the judge's GCC runs.
    "-fno-finite-loops",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  ];
}

export async function loadClang() {
  await commands.clang(undefined, {}, { fetchProgress: () => undefined });
}

function treeOf(files: Files): Tree {
  const root: Tree = {};
  for (const [path, content] of Object.entries(files)) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, root)[name] = content;
  }
  return root;
}

/** The output is taken from standard output: a file there costs time with the square of its size. */
export function clang(words: string[], files: Files): Outcome {
  const [output, messages]: [Uint8Array[], Uint8Array[]] = [[], []];
  const into = (pieces: Uint8Array[]) => (bytes: Uint8Array | null) => {
    if (bytes) pieces.push(bytes.slice());
  };
  const said = () => new TextDecoder().decode(joined(messages));
  try {
    const options = {
      synchronously: true,
      decodeASCII: false,
      stdout: into(output),
      stderr: into(messages),
    };
    void commands["clang++"]([...words, "-o", "-"], treeOf(files), options);
    return { output: joined(output), messages: said() };
  } catch (error) {
    if (error instanceof Exit) return { messages: said() };
    throw error;
  }
}
