// `npm run measure`: how long a report, and the largest game, keep a user waiting. Not a test: it asserts nothing.
import { statSync } from "node:fs";
import type { Page } from "playwright-core";
import { button, cirno, launch, PAGE, visit } from "./harness";
import { firstFault, openSource, patched, reportIsDone } from "./testing";

const RUNS = 7;
const SOURCES = {
  "cold, C headers": patched("wrong/turn-late"),
  "warm, C headers": patched("wrong/double-tie-order"),
  "warm, bits/stdc++.h": `#include <bits/stdc++.h>\n${patched("wrong/turn-late")}`,
};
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

/** The page's first report includes loading the compiler. The second is on another program. */
async function measureReports(page: Page) {
  const times: Record<string, number> = {};
  const since = (start: number) => performance.now() - start;
  await page.goto(PAGE.href);
  for (const [name, source] of Object.entries(SOURCES)) {
    let start = performance.now();
    cirno(["stress", "my.cpp", "--seed", "1"], { "my.cpp": source });
    times[`${name}, command line`] = since(start);
    await openSource(page, source);
    start = performance.now();
    await button(page, "Test").click();
    await firstFault(page).waitFor();
    times[`${name}, first fault`] = since(start);
    await reportIsDone(page);
    times[`${name}, whole report`] = since(start);
    times[`${name}, % of the command line`] =
      (100 * since(start)) / (times[`${name}, command line`] ?? 0);
  }
  return times;
}

async function report(count: number, measure: (page: Page) => Promise<Record<string, number>>) {
  const runs: Record<string, number>[] = [];
  while (runs.length < count) {
    const browser = await launch();
    runs.push(await measure(await browser.newPage()).finally(() => browser.close()));
  }
  for (const name of Object.keys(runs[0] ?? {})) {
    const times = runs.map((run) => Math.round(run[name] ?? 0)).sort((a, b) => a - b);
    console.log(`${name}: median ${times[count >> 1] ?? 0}, of ${times.join(" ")}`);
  }
}

console.log(`file: ${statSync(PAGE).size} bytes; times in ms`);
await report(3, measureReports);
await report(RUNS, measureOnce);
