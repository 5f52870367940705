import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import {
  button,
  choice,
  cirno,
  currentLine,
  DUEL,
  eventually,
  pageTest,
  paste,
  pasteInto,
  shown,
  sitDown,
  visit,
} from "./harness";

const phone = (width: number, height: number) => ({ viewport: { width, height }, hasTouch: true });

const assertOnScreen = (part: Locator) =>
  eventually(
    () =>
      part.evaluate((element) => {
        const { top, bottom } = element.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight;
      }),
    true,
  );

pageTest(
  "on a phone, the reason for a move and the report come into view",
  async (page) => {
    await visit(page);
    await button(page, /^Step forward/).tap();
    assert.equal(await page.evaluate(() => scrollY), 0);
    await assertOnScreen(shown(page, ".move .reason"));

    await page.locator("#check-tab").tap();
    await pasteInto(page, "Your output", "Round 1:\noops");
    await assertOnScreen(page.getByRole("heading", { name: "First wrong line: 2" }));
  },
  phone(390, 720),
);

pageTest(
  "on a small phone, the table and Play's buttons share the screen",
  async (page) => {
    await sitDown(page);
    await assertOnScreen(shown(page, ".stage"));
    await choice(page, "Opponents").scrollIntoViewIfNeeded();
    await choice(page, "Opponents").selectOption("7");
    await page.clock.runFor(200);
    await assertOnScreen(shown(page, ".stage"));
  },
  phone(360, 640),
);

pageTest("four tabs fit at every width, in both languages", async (page) => {
  await visit(page);
  for (const switchTo of ["中文", "English"]) {
    for (const width of [360, 720, 800, 1000]) {
      await page.setViewportSize({ width, height: 720 });
      const overflow = await page
        .locator(".masthead")
        .evaluate((bar) => bar.scrollWidth - bar.clientWidth);
      assert.equal(overflow, 0, `at ${width} px`);
    }
    await button(page, switchTo).click();
  }
});

pageTest(
  "on a phone, a scroll from the chart moves no card, and Undo leaves the header free",
  async (page) => {
    await visit(page);
    const chart = shown(page, ".chart svg");
    await chart.scrollIntoViewIfNeeded();
    const { x, y, width } = (await chart.boundingBox()) ?? assert.fail("there is no chart");
    const finger = await page.context().newCDPSession(page);
    const touchAt = (down: number) => [{ x: x + width * 0.8, y: y + down }];
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: touchAt(20) });
    for (const down of [40, 70, 100])
      await finger.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: touchAt(down),
      });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.equal(await currentLine(page), 1);
    await chart.tap();
    assert.ok((await currentLine(page)) > 1);

    await page.evaluate(() => scrollTo(0, 0));
    for (const text of [DUEL, "stray"]) await paste(page, text);
    await assertOnScreen(button(page, "Undo"));
    await page.locator("#check-tab").tap({ timeout: 5000 });
    await button(page, "Rules").tap({ timeout: 5000 });
  },
  phone(390, 720),
);

pageTest(
  "on a small laptop, the current line and the candidates are in the window",
  async (page) => {
    await visit(page, cirno(["gen", "--profile", "subtask4", "-k", "300", "--seed", "1"]).out);
    for (const key of ["ArrowRight", "End", "ArrowLeft"]) {
      await page.keyboard.press(key);
      await assertOnScreen(shown(page, "[role=option][aria-selected=true]"));
      await assertOnScreen(shown(page, ".move .choices"));
    }
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
  { viewport: { width: 1366, height: 650 } },
);
