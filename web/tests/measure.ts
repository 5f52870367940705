// `npm run measure`: how long the largest game keeps a user waiting. Not a test: it asserts nothing.
import { statSync } from "node:fs";
import type { Page } from "playwright-core";
import { cirno, launch, PAGE, visit } from "./harness";

const RUNS = 7;
const input = cirno(["gen", "--profile", "max", "--seed", "1"]).out;
const output = cirno(["run", "input"], { input }).out.replace(/lost the game\.\n$/, "won.\n");

/** From the user's event to the end of the first frame that shows `selector`, on the page's clock. */
async function time(page: Page, event: string, selector: string, act: () => Promise<void>) {
  await page.evaluate(`void (window.waited = new Promise((resolve) =>
    addEventListener("${event}", ({ timeStamp }) => requestAnimationFrame(function look() {
      if (!document.querySelector("${selector}")) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now() - timeStamp));
    }), { capture: true, once: true })))`);
  await act();
  return page.evaluate<number>("window.waited");
}

async function measureOnce(page: Page) {
  const open = (panel: string, field: number, text: string) => () =>
    page
      .locator(`#${panel}-panel [type=file]`)
      .nth(field)
      .setInputFiles({ name: "max", mimeType: "text/plain", buffer: Buffer.from(text) });
  await visit(page);
  const opening = await time(page, "change", ".crowd", open("watch", 0, input));
  const jump = await time(page, "keydown", ".pile[data-kind=loss]", () =>
    page.keyboard.press("End"),
  );
  const step = await time(page, "keydown", ".pile .card", () => page.keyboard.press("ArrowLeft"));
  await page.locator("#check-tab").click();
  await open("check", 0, input)();
  await page.locator("#check-panel .crowd").waitFor();
  const check = await time(page, "change", ".report .difference", open("check", 1, output));
  return { opening, jump, step, check };
}

const runs: Record<string, number>[] = [];
for (let run = 0; run < RUNS; run++) {
  const browser = await launch();
  runs.push(await measureOnce(await browser.newPage()).finally(() => browser.close()));
}
console.log(`file: ${statSync(PAGE).size} bytes`);
for (const name of Object.keys(runs[0] ?? {})) {
  const times = runs.map((run) => Math.round(run[name] ?? 0)).sort((a, b) => a - b);
  console.log(`${name}: median ${times[RUNS >> 1] ?? 0} ms, of ${times.join(" ")}`);
}
