// Drives the tab "Test my program".
import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { button, cirno, example, openFile, pathOf, shown } from "./harness";

/** A whole report takes many builds, on a machine that may be busy. */
export const PATIENCE = 600_000;

export const SOLUTION = example("examples/solution.cpp");

/** The example solution with a patch from tests/wrong or tests/right. */
export const patched = (name: string) =>
  execFileSync(
    "patch",
    ["--quiet", "--output=-", pathOf("examples/solution.cpp"), pathOf(`tests/${name}.patch`)],
    { encoding: "utf8" },
  );

/** What the command line calls the faults, with the page's seed. */
export function nativeNames(source: string): string[] {
  const { out } = cirno(["stress", "my.cpp", "--seed", "1", "--no-lines", "--json"], {
    "my.cpp": source,
  });
  const { faults } = JSON.parse(out) as { faults: { misreading: string | null }[] };
  return faults.flatMap(({ misreading }) => misreading ?? []);
}

export const reportIsDone = (page: Page) =>
  shown(page, ".results[data-state=done]").waitFor({ timeout: PATIENCE });
export const firstFault = (page: Page) => shown(page, ".fault").first();
export const headline = (page: Page) => shown(page, ".verdict h2").innerText();
export const namedFaults = (page: Page) => shown(page, ".fault h3 .clause").allTextContents();
export const results = (page: Page) => shown(page, ".results").innerText();

/** The lines that are marked in the editor, as far as it draws them. */
export const markedLines = async (page: Page) =>
  (await shown(page, ".cm-line.marked").allTextContents()).map((line) => line.trim());

export async function openSource(page: Page, source: string, name = "my.cpp") {
  await openFile(page, "Your source", name, Buffer.from(source));
  await page.getByRole("heading", { name, exact: true }).waitFor();
  await shown(page, ".welcome").waitFor();
}

export async function openTests(page: Page, files: Record<string, string | Buffer>) {
  await button(page, "Tests").click();
  await shown(page, "[type=file][multiple]").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    })),
  );
  await page.getByRole("heading", { name: /^[1-9]\d* tests?$/ }).waitFor();
}

export async function startTest(page: Page, source: string, name?: string) {
  await openSource(page, source, name);
  await button(page, "Test").click();
}

export async function testToTheEnd(page: Page, source: string, name?: string) {
  await startTest(page, source, name);
  await reportIsDone(page);
}
