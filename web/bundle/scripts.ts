// Turns the page's sources into scripts and styles.
import { readFile, rename, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions, type Plugin } from "esbuild";

export const OUT = "../build/web";

export interface Bundle {
  text: string;
  /** The folders of the npm packages that it holds code of. */
  packages: string[];
}

// Base64 adds a third to the engine; gzip first takes two thirds off.
const gzippedWasm: Plugin = {
  name: "gzipped-wasm",
  setup(bundler) {
    bundler.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      contents: gzipSync(await readFile(path), { level: 9 }),
      loader: "binary",
    }));
  },
};

export async function bundled(entry: string, options: BuildOptions = {}): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome92", "firefox98", "safari15.4"],
    loader: { ".in": "text", ".cpp": "text", ".h": "text" },
    plugins: [gzippedWasm],
    alias: { "@engine": `${OUT}/wasm/web` },
    ...options,
    write: false,
    metafile: true,
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return { text: outputFiles.map((file) => file.text).join(""), packages: [...new Set(folders)] };
}

/** Whole, or not at all. */
export async function replaceFile(path: string, text: string) {
  await writeFile(`${path}.part`, text);
  await rename(`${path}.part`, path);
}
