import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import type { Page } from "playwright-core";
import {
  button,
  cardsIn,
  cirno,
  eventually,
  overflowOf,
  PAGE,
  pageTest,
  shown,
  TOUR,
  visit,
} from "./harness";

test("the file is under 1 MiB", () => {
  assert.ok(statSync(PAGE).size < 1 << 20);
});

pageTest(
  "the language follows the browser, and a switch is remembered",
  async (page) => {
    const language = () => page.locator("html").getAttribute("lang");
    await visit(page);
    await eventually(language, "zh-CN");
    await page.getByRole("tab", { name: "观看" }).waitFor();
    await button(page, "English").click();
    await eventually(language, "en");
    await page.reload();
    await page.getByRole("tab", { name: "Watch" }).waitFor();

    await page.addInitScript(
      `Object.defineProperty(window, "localStorage", { get() { throw new Error("refused"); } })`,
    );
    await page.reload();
    await button(page, "English").click();
    await page.getByRole("tab", { name: "Watch" }).waitFor();
  },
  { locale: "zh-CN" },
);

pageTest("the tabs and the rules work by keyboard", async (page) => {
  await visit(page);
  const selected = () => page.getByRole("tab", { selected: true }).innerText();
  const first = await page.getByRole("tab").first().innerText();
  await page.getByRole("tab", { selected: true }).focus();
  await page.keyboard.press("ArrowRight");
  await eventually(selected, "Check my output");
  await page.keyboard.press("End");
  await eventually(selected, "Play");
  await page.keyboard.press("ArrowRight");
  await eventually(selected, first);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const dialog = page.getByRole("dialog");
  const rules = cirno(["rules"]).out.replace(/\s+/g, " ");
  assert.equal(await dialog.locator(".clauses dd").count(), 13);
  for (const sentence of await dialog.locator("p, dd").allTextContents()) {
    assert.ok(rules.includes(sentence), sentence);
  }
  assert.match(await dialog.innerText(), /The aim is[^]*Basic cards[^]*Escape cards/);
  const escapes = dialog.locator(".families").last();
  assert.deepEqual(await cardsIn(escapes), ["PASS", "TURN", "DOUBLE"]);
  assert.equal(await escapes.locator("dd").count(), 3);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
});

async function assertUsable(page: Page) {
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, []);
  assert.equal(await overflowOf(page), 0);
}

const LOOKS = [
  { viewport: { width: 1366, height: 768 }, colorScheme: "light", locale: "en-US" },
  { viewport: { width: 900, height: 700 }, colorScheme: "dark", locale: "en-US" },
  { viewport: { width: 320, height: 640 }, colorScheme: "dark", locale: "zh-CN" },
] as const;

for (const look of LOOKS) {
  pageTest(
    `labels and contrast pass axe, and nothing sticks out (${look.viewport.width} px, ${look.colorScheme})`,
    async (page) => {
      const crowd = cirno(["gen", "--profile", "max", "-k", "400", "-m", "2", "--seed", "1"]).out;
      await visit(page, TOUR);
      await page.evaluate(axe.source);
      await shown(page, "[aria-posinset='14']").click();
      await assertUsable(page);
      await visit(page, crowd);
      await eventually(() => shown(page, ".seat").count(), 30);
      await assertUsable(page);
      await visit(page, "1 1 1\nAnn A3");
      await page.getByRole("alert").waitFor();
      await assertUsable(page);

      await page.locator("#check-tab").click();
      await shown(page, "textarea").last().fill("Round 1:\nwrong");
      await shown(page, "textarea").last().fill("Round 1:\nstill wrong");
      await shown(page, ".undo button").first().waitFor();
      await shown(page, ".report .difference").waitFor();
      await assertUsable(page);

      await page.locator("#play-tab").click();
      await page.keyboard.press("h");
      await assertUsable(page);
      await page.locator(".tools > button").first().click();
      await assertUsable(page);
    },
    look,
  );
}
