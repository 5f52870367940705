// The pages that `cirno grade --out` writes.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { cirno, overflowOf, pageTest } from "./harness";

const reports = mkdtempSync(join(tmpdir(), "cirno-reports-"));
after(() => {
  rmSync(reports, { recursive: true });
});

const SLY = "<img src=x onerror=alert(1)>#100%";
const PRINTS_MARKUP = `print("</pre><script>alert(2)</script>")  # </pre><h1>mine\n`;

pageTest("a class's page and a student's work from disk, and keep text as text", async (page) => {
  const options = ["--data", ".", "--no-sandbox", "--out", reports];
  const graded = cirno(["grade", `${SLY}.py`, "张三.py", ...options], {
    [`${SLY}.py`]: PRINTS_MARKUP,
    "张三.py": "print(4)\n",
    "1.in": "2\n",
    "1.out": "4\n",
  });
  assert.equal(graded.status, 0, graded.err);
  const violations = async () => {
    await page.evaluate(axe.source);
    return page.evaluate("axe.run().then((all) => all.violations.map((one) => one.id))");
  };

  await page.goto(pathToFileURL(join(reports, "index.html")).href);
  assert.deepEqual(await page.locator(".wide a").allTextContents(), [SLY, "张三"]);
  const lesson = page.locator(".lesson");
  assert.doesNotMatch((await lesson.textContent()) ?? "", /onerror|张三|mine/);
  const answer = lesson.locator("details pre");
  assert.equal(await answer.first().isVisible(), false);
  await lesson.getByText("Answer", { exact: true }).click();
  assert.deepEqual(await answer.allInnerTexts(), [
    "4\n",
    "line 1: </pre><script>alert(2)</script>\n",
  ]);
  assert.deepEqual(await violations(), []);
  await page.setViewportSize({ width: 360, height: 640 });
  assert.equal(await overflowOf(page), 0);
  await page.emulateMedia({ media: "print" });
  assert.equal(await lesson.evaluate((part) => getComputedStyle(part).breakBefore), "page");

  await page.getByRole("link", { name: SLY }).click();
  assert.equal(await page.locator(".source").textContent(), PRINTS_MARKUP);
  assert.equal(await page.locator("h1").textContent(), `Report for ${SLY}`);
  assert.equal(await page.locator("img, script").count(), 0);
  assert.doesNotMatch(await page.content(), /张三/);
  assert.deepEqual(await violations(), []);
});
