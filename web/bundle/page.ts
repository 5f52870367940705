// cirno.html: the scripts, the styles and the engine in one file.
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { engineNotices, notices } from "./notices";
import { bundled, OUT, replaceFile } from "./scripts";

export async function writePage(compilerStamp: string) {
  const searcher = await bundled("src/check/worker.ts");
  const define = {
    COMPILER_STAMP: JSON.stringify(compilerStamp),
    SEARCH_WORKER: JSON.stringify(searcher.text),
  };
  const [code, style] = await Promise.all([
    bundled("src/main.tsx", { define }),
    bundled("src/styles/all.css"),
  ]);
  const script = `${notices(code.packages, engineNotices())}\n${code.text}`;
  const parts: Record<string, string> = {
    script: `<script>${script}</script>`,
    style: `<style>${style.text}</style>`,
    hash: createHash("sha256").update(script).digest("base64"),
    icon: encodeURIComponent(await readFile("src/icon.svg", "utf8")),
  };
  const template = await readFile("src/page.html", "utf8");
  const page = template.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => parts[name] ?? whole);
  await replaceFile(`${OUT}/cirno.html`, page);
}
