// Her work is neither changed nor lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { encodingOf } from "../src/files";
import { savedAs } from "../src/test/savedAs";
import {
  button,
  choice,
  currentLine,
  downloaded,
  DUEL,
  eventually,
  field,
  logOf,
  logRows,
  openFile,
  openTab,
  PAGE,
  pageTest,
  paste,
  pasteInto,
  shown,
  TOUR,
  visit,
} from "./harness";

const latin = (text: string) => Buffer.from(text, "latin1");
const source = (page: Page) => field(page, "Your source").innerText();
const verdict = (page: Page) => shown(page, ".report h2").innerText();

test("UTF-16 is told by the rule of the command line", () => {
  const encodings = {
    "\xFF\xFEa\0": "utf-16le",
    "a\0": "utf-16le",
    "\xFE\xFF\0a": "utf-16be",
    "\0a": "utf-16be",
    "\xFE\x50 1": "gbk",
    "\0\0a": "utf-8",
    "\0": "utf-8",
    "": "utf-8",
  };
  for (const [bytes, encoding] of Object.entries(encodings))
    assert.equal(encodingOf(latin(bytes)), encoding, JSON.stringify(bytes));
});

test("a file keeps its bytes but for the edits", () => {
  const saved = (original: Buffer, text: string) =>
    Buffer.from(savedAs(new Uint8Array(original), text));
  const gbk = latin("// \xB3\xF6\r\na\nb\r\nb\r\nend");
  assert.deepEqual(saved(gbk, "// 出\na\nb\nb\nend"), gbk);
  assert.deepEqual(saved(gbk, "// 牌\na\nb\nend\n"), latin("// \xC5\xC6\r\na\nb\r\nend\r\n"));
  assert.deepEqual(saved(gbk, "😀\n"), Buffer.from("\ufeff😀\r\n"));
  assert.deepEqual(saved(Buffer.from("\ufeffa\nb\n"), "c\nb\n"), Buffer.from("\ufeffc\nb\n"));
  const wide = (text: string) => Buffer.from(text, "utf16le");
  assert.deepEqual(saved(wide("\ufeff上\r\nb\r\n"), "上\nc\n"), wide("\ufeff上\r\nc\r\n"));
});

pageTest(
  "a GBK source comes back as GBK after a reload, and a paste over it is another program",
  async (page) => {
    await page.goto(PAGE.href);
    const bytes = latin("// \xB3\xF6\r\nint main() {}\r\n");
    await openFile(page, "Your source", "a.c", bytes);
    await page.getByRole("heading", { name: "a.c" }).waitFor();
    await page.reload();
    await field(page, "Your source").click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("x");
    assert.deepEqual(await downloaded(page, "Your source"), Buffer.concat([bytes, latin("x")]));

    await field(page, "Your source").click();
    await page.keyboard.press("ControlOrMeta+A");
    await paste(page, "class A {};");
    await page.getByRole("heading", { name: "my.cpp" }).waitFor();
    await page.keyboard.press("ControlOrMeta+Z");
    await page.getByRole("heading", { name: "a.c" }).waitFor();
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    assert.equal(await shown(page, ".editor:focus-within").count(), 0);
  },
);

pageTest("neither a double click nor a second tab costs her source", async (page) => {
  await page.goto(PAGE.href);
  await pasteInto(page, "Your source", "// first");
  await button(page, "Example: Your source").dblclick();
  await button(page, "Undo").click();
  await eventually(() => source(page), "// first");

  const [other] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate("void open(location.href)"),
  ]);
  await field(other, "Your source").fill("// second");
  await page.bringToFront();
  await page.reload();
  assert.equal(await source(page), "// first");
  await field(page, "Your source").press("End");
  await page.keyboard.type("!");
  await choice(page, "Earlier sources").selectOption({ index: 1 });
  await eventually(() => source(page), "// second");
});

pageTest(
  "Watch keeps her game through stray pastes, a half-typed card and a reload",
  async (page) => {
    await visit(page);
    await field(page, "Input").fill(DUEL);
    await field(page, "Input").blur();
    for (const stray of ["one", "two"]) await paste(page, stray);
    for (let step = 0; step < 2; step++) await button(page, "Undo").click();
    await eventually(() => field(page, "Input").inputValue(), DUEL);

    await logRows(page).nth(3).click();
    await field(page, "Input").press("ControlOrMeta+Home");
    await page.keyboard.type("A ");
    await shown(page, ".placeholder").waitFor();
    for (const key of ["Backspace", "Backspace"]) await page.keyboard.press(key);
    assert.equal(await currentLine(page), 4);
    await page.reload();
    assert.equal(await field(page, "Input").inputValue(), DUEL);

    for (const mark of [".", ").", "。"]) {
      await field(page, "Input").fill("");
      await paste(page, `see (${PAGE.href}#game=${encodeURIComponent(TOUR)}${mark}`);
      await eventually(() => field(page, "Input").inputValue(), TOUR);
    }
  },
);

pageTest("Check keeps its ticks, and knows an old, a short and an empty output", async (page) => {
  await openTab(page, "check");
  const log = logOf(await field(page, "Input").inputValue()).join("\n");
  await pasteInto(page, "Your output", log);
  await button(page, "Next telling game").last().click();
  await pasteInto(page, "Your output", log);
  await shown(page, ".report").getByText("for another game").waitFor();
  await page.reload();
  assert.doesNotMatch(await verdict(page), /wrong/);
  await pasteInto(page, "Your output", "Round 1:");
  await eventually(() => field(page, "Your output").inputValue(), "Round 1:");

  await page.reload();
  assert.equal(await choice(page, "Game").inputValue(), "2");
  assert.equal(await choice(page, "Game").locator("option", { hasText: "✓" }).count(), 1);
  assert.equal(await verdict(page), "First wrong line: 2");
  await openFile(page, "Your output", "output", Buffer.from(""));
  await eventually(() => verdict(page), "First wrong line: 1");
});

pageTest("a match goes on after a reload, and says when she is under DOUBLE", async (page) => {
  await page.addInitScript("Math.random = () => 0.25");
  await openTab(page, "play");
  const prompt = shown(page, ".prompt h2");
  for (let turn = 0; !(await prompt.innerText()).includes("under DOUBLE"); turn++) {
    assert.ok(turn < 1000);
    await page.keyboard.press((await prompt.innerText()).includes("pick") ? "1" : "n");
    if ((await prompt.innerText()).includes("Game over"))
      await page.evaluate(`Math.random = () => ${turn / 1000}`);
  }
  const lines = await logRows(page).count();
  await page.reload();
  assert.match(await prompt.innerText(), /under DOUBLE/);
  assert.equal(await logRows(page).count(), lines);
});

pageTest("a browser without reference types is told that it is too old", async (page) => {
  await page.addInitScript("WebAssembly.validate = () => false");
  await page.goto(PAGE.href);
  await button(page, "Try it on a faulty example").click();
  assert.match(await shown(page, "[role=alert]").innerText(), /too old.*96/);
});
