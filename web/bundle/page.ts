// Puts the scripts, the styles and the engine into one file. scripts/build-web runs it.
import { createHash } from "node:crypto";
import { readFile, rename, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";

const OUT = "../build/web";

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

async function bundled(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome90", "firefox98", "safari15.4"],
    loader: { ".in": "text" },
    plugins: [gzippedWasm],
    alias: { "@engine": `${OUT}/wasm/web` },
  });
  return outputFiles.map((file) => file.text).join("");
}

const [script, style] = await Promise.all([bundled("src/main.tsx"), bundled("src/styles/all.css")]);
const parts: Record<string, string> = {
  script: `<script>${script}</script>`,
  style: `<style>${style}</style>`,
  hash: createHash("sha256").update(script).digest("base64"),
  icon: encodeURIComponent(await readFile("src/icon.svg", "utf8")),
};
const template = await readFile("src/page.html", "utf8");
const page = template.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole);
await writeFile(`${OUT}/cirno.html.part`, page);
await rename(`${OUT}/cirno.html.part`, `${OUT}/cirno.html`);
