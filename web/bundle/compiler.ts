// cirno-compiler.js: Clang, what programs are linked with, the loop, and the worker that runs them.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { clang, type Files, flagsFor, loadClang } from "../src/toolchain/clang";
import type { CompilerFile, Packed } from "../src/toolchain/packed";
import { clangNotices, engineNotices, notices } from "./notices";
import { bundled, OUT, replaceFile } from "./scripts";

const PACKAGE = "node_modules/@yowasp/clang";
const PARTS = [
  "llvm.core.wasm",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar",
];
const SOURCES = [
  "bits/stdc++.h",
  "gnu.h",
  "precompiled.h",
  "__algorithm/comp.h",
  "__assertion_handler",
  "runtime.c",
  "unsynced.cpp",
];
/** A multiple of three, so that each piece is base64 by itself. */
const PIECE_BYTES = 3 << 19;

const hashOf = (parts: (string | Uint8Array)[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);

async function readAll(folder: string, names: string[], prefix = "") {
  const read = async (name: string) =>
    [prefix + name, await readFile(`${folder}/${name}`)] as const;
  return Object.fromEntries(await Promise.all(names.map(read)));
}

async function pack(files: Files): Promise<Packed> {
  const packOne = async ([name, content]: [string, string | Uint8Array]) => {
    const bytes = await promisify(gzip)(content);
    const piece = (_: unknown, index: number) =>
      bytes.toString("base64", index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    return [name, Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, piece)] as const;
  };
  return Object.fromEntries(await Promise.all(Object.entries(files).map(packOne)));
}

async function compiledParts(sources: Files): Promise<Files> {
  await loadClang();
  const compiled = (...words: string[]) => {
    const { output, messages } = clang(["-O2", ...words], sources);
    if (!output) throw new Error(messages);
    return output;
  };
  const cpp = flagsFor("c++14");
  const precompile = [
    "-xc++-header",
    "-fpch-instantiate-templates",
    "-Xclang",
    "-fno-pch-timestamp",
  ];
  return {
    "sysroot/stdc++.pch": compiled(...cpp, ...precompile, "sysroot/precompiled.h"),
    "sysroot/runtime.o": compiled(...flagsFor("c99"), "-c", "sysroot/runtime.c"),
    "sysroot/unsynced.o": compiled(...cpp, "-c", "sysroot/unsynced.cpp"),
  };
}

/** This takes half a minute, so it is kept until something that it is made of changes. */
async function toolchain(): Promise<Packed> {
  const sources = await readAll("sysroot", SOURCES, "sysroot/");
  const recipe = await readAll(".", [
    `${PACKAGE}/package.json`,
    "src/toolchain/clang.ts",
    "bundle/compiler.ts",
  ]);
  const kept = `${OUT}/toolchain/${hashOf(Object.values({ ...sources, ...recipe }))}.json`;
  if (!existsSync(kept)) {
    const [own, clang] = await Promise.all([
      compiledParts(sources).then((parts) => pack({ ...sources, ...parts })),
      readAll(`${PACKAGE}/gen`, PARTS).then(pack),
    ]);
    await rm(`${OUT}/toolchain`, { recursive: true, force: true });
    await mkdir(`${OUT}/toolchain`);
    await replaceFile(kept, JSON.stringify({ ...clang, ...own }));
  }
  return JSON.parse(await readFile(kept, "utf8")) as Packed;
}

/** Returns the stamp by which the page knows it. */
export async function writeCompiler(): Promise<string> {
  const worker = await bundled("src/toolchain/worker.ts", {
    define: { "import.meta.url": '"file:///"' },
    external: ["node:*"],
  });
  const loop = await readAll(`${OUT}/wasm/web`, ["loop.wasm"]);
  const file: CompilerFile = {
    stamp: hashOf([worker.text, ...Object.values(loop)]),
    worker: worker.text,
    files: { ...(await toolchain()), ...(await pack(loop)) },
  };
  const licences = notices(worker.packages, { ...clangNotices(), ...engineNotices() });
  await replaceFile(
    `${OUT}/cirno-compiler.js`,
    `${licences}\nself.cirnoCompiler = ${JSON.stringify(file)};\n`,
  );
  return file.stamp;
}
