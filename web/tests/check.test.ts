import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  button,
  choice,
  cirno,
  currentLine,
  DUEL,
  eventually,
  field,
  logOf,
  openFile,
  openTab,
  pageTest,
  paste,
  pasteInto,
  shown,
} from "./harness";

const openCheck = (page: Page) => openTab(page, "check");
const verdict = (page: Page) => shown(page, ".report h2").innerText();
const ticks = (page: Page) => choice(page, "Game").locator("option", { hasText: "✓" }).count();
const squeezed = (text: string) => text.replace(/[\s`]+/g, "");

/** The page lays it out in its own way, but has the command line's sentences and no others. */
function reportIsNative(page: Page, input: string, output: string, ...more: string[]) {
  const native = cirno(["check", "input", "output", ...more], { input, output }).out;
  const conclusions = native.match(/(?<=^Hint: |^提示：).*|^(Diagnosis|诊断).*/gm) ?? [];
  return eventually(
    async () => {
      const sentences = await shown(page, ".report .parts p[data-role]").allTextContents();
      const all = squeezed(await shown(page, ".report").innerText());
      return {
        isEmpty: sentences.length === 0,
        invented: sentences.filter((sentence) => !squeezed(native).includes(squeezed(sentence))),
        missing: conclusions.filter((line) => !all.includes(squeezed(line))),
      };
    },
    { isEmpty: false, invented: [], missing: [] },
  );
}

// D2 makes -5 of -9, and a program that truncates prints -4.
const HALVING = `3 1 30\nAnn B9 B9 B9\nBea D2 D2 D2\nCat E99 A1 A1\n${"A99 ".repeat(30)}`;

pageTest("a wrong output gets check's report, with the table at the wrong move", async (page) => {
  await openCheck(page);
  const input = cirno(["gen", "--profile", "small", "--seed", "3"]).out;
  const log = logOf(input);
  await field(page, "Input").fill(input);
  const outputs: [string[], number][] = [
    [log.map((line, index) => (index === 2 ? "<img src=x onerror=alert(1)>" : line)), 3],
    [log.map((line) => line.replace(",now", ", now")), 2],
    [log.slice(0, -1), log.length],
    [[...log, "done"], log.length + 1],
  ];
  for (const [lines, wrongLine] of outputs) {
    const output = `${lines.join("\n")}\n`;
    await field(page, "Your output").fill(output);
    await reportIsNative(page, input, output);
    await page.getByRole("heading", { name: `First wrong line: ${wrongLine}` }).waitFor();
    assert.equal(await currentLine(page), Math.min(wrongLine, log.length));
  }
});

pageTest("the report names the misreading, in either language", async (page) => {
  await openCheck(page);
  const output = `${logOf(HALVING).join("\n").replace("p=-5", "p=-4")}\n`;
  await field(page, "Input").fill(HALVING);
  await field(page, "Your output").fill(output);
  await shown(page, ".report").getByText("division-truncates").waitFor();
  await reportIsNative(page, HALVING, output);
  assert.deepEqual(await shown(page, ".difference mark").allTextContents(), ["5", "4"]);
  await button(page, "中文").click();
  await reportIsNative(page, HALVING, output, "--lang", "zh");
});

pageTest("telling games are small, valid for their subtask, and come one by one", async (page) => {
  await openCheck(page);
  await choice(page, "Subtask").selectOption("1");
  const inputs = new Set<string>();
  for (let number = 1; number <= 3; number++) {
    await eventually(() => choice(page, "Game").inputValue(), String(number));
    const input = await field(page, "Input").inputValue();
    inputs.add(input);
    assert.equal(cirno(["validate", "input", "--subtask", "1"], { input }).status, 0);
    assert.ok(logOf(input).length < 40);
    assert.equal(await field(page, "Your output").inputValue(), "");
    await field(page, "Your output").focus();
    await paste(page, logOf(input).join("\r\n"));
    await page.getByRole("heading", { name: "The output is right" }).waitFor();
    await shown(page, ".report button").click();
  }
  assert.equal(inputs.size, 3);
  assert.equal(await ticks(page), 3);
});

pageTest("the largest output can be checked in UTF-16, and the search cancelled", async (page) => {
  await openCheck(page);
  const input = cirno(["gen", "--profile", "max", "--seed", "2"]).out;
  const log = logOf(input);
  log[250_000] = "oops";
  const output = Buffer.from(`\ufeff${log.join("\r\n")}`, "utf16le");
  await openFile(page, "Input", "input", Buffer.from(input));
  await openFile(page, "Your output", "output", output);
  await page.getByRole("heading", { name: "First wrong line: 250001" }).waitFor();
  assert.equal(await currentLine(page), 250_001);
  await button(page, "Cancel").click();
  await button(page, "Look for the misreading").click();
  await button(page, "Cancel").waitFor();
});

pageTest("a long game gets the rest of the report from the background", async (page) => {
  await openCheck(page);
  const input = cirno(["gen", "--profile", "max", "-k", "3000", "--seed", "2"]).out;
  const output = `${logOf(input)
    .map((line, index) => (index === 20 ? "oops" : line))
    .join("\n")}\n`;
  await openFile(page, "Input", "input", Buffer.from(input));
  await openFile(page, "Your output", "output", Buffer.from(output));
  await page.getByRole("heading", { name: "First wrong line: 21" }).waitFor();
  await reportIsNative(page, input, output);
});

pageTest("a long game's empty or cut output gets its hint without the search", async (page) => {
  await openCheck(page);
  const input = cirno(["gen", "--profile", "max", "-k", "3000", "--seed", "2"]).out;
  await openFile(page, "Input", "input", Buffer.from(input));
  await eventually(() => shown(page, ".seat").count(), 30);
  const log = `${logOf(input).join("\n")}\n`;
  for (const output of ["", `${logOf(input).slice(0, 20).join("\n")}\n`, log.slice(0, 4096)]) {
    await openFile(page, "Your output", "my.out", Buffer.from(output));
    await reportIsNative(page, input, output);
  }
});

pageTest("a verdict and a tick belong to the two texts that are shown", async (page) => {
  await openCheck(page);
  const log = logOf(await field(page, "Input").inputValue()).join("\n");
  const give = async (output: string, expected: string, expectedTicks: number) => {
    await pasteInto(page, "Your output", output);
    await eventually(() => verdict(page), expected);
    assert.equal(await field(page, "Your output").inputValue(), output);
    assert.equal(await ticks(page), expectedTicks);
  };
  await give("Round 1:\noops", "First wrong line: 2", 0);
  await give(log, "The output is right", 1);
  await give("Round 1:\noops", "First wrong line: 2", 0);
  await give(log, "The output is right", 1);

  // Made in the page: sending it there would take seconds.
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(65 << 20)], "huge.out"));
    return transfer;
  });
  await field(page, "Your output").dispatchEvent("drop", { dataTransfer });
  await eventually(() => verdict(page), "Not checked");
  assert.equal(await ticks(page), 0);

  await openFile(page, "Your output", "duel.out", Buffer.from(logOf(DUEL).join("\n")));
  await eventually(() => verdict(page), "First wrong line: 2");
  await openFile(page, "Input", "duel.in", Buffer.from(DUEL));
  await eventually(() => verdict(page), "Not checked");
  await button(page, "Check the texts as they are").click();
  await eventually(() => verdict(page), "The output is right");
  await page.getByText("Input: duel.in · Output: duel.out").waitFor();
});

pageTest("a change of game or subtask can be undone", async (page) => {
  await openCheck(page);
  const texts = () =>
    Promise.all(["Input", "Your output"].map((name) => field(page, name).inputValue()));
  await pasteInto(page, "Input", DUEL);
  await pasteInto(page, "Your output", "Round 1:\noops");
  for (const name of ["Subtask", "Game"]) {
    await choice(page, name).selectOption("2");
    await choice(page, name).selectOption("3");
    await button(page, "Undo").click();
    await eventually(texts, [DUEL, "Round 1:\noops"]);
    assert.equal(await verdict(page), "First wrong line: 2");
    assert.equal(await choice(page, "Subtask").inputValue(), "4");
  }
});

pageTest("only when every telling game has passed does it say so, and offer more", async (page) => {
  await openCheck(page);
  const count = await choice(page, "Game").locator("option").count();
  const praise = page.getByText(new RegExp(`right on all ${count} telling games.*Test my program`));
  await choice(page, "Game").selectOption(String(count));
  for (let done = 1; done <= count; done++) {
    await field(page, "Your output").fill(
      logOf(await field(page, "Input").inputValue()).join("\n"),
    );
    await eventually(() => ticks(page), done);
    assert.equal(await praise.count(), done === count ? 1 : 0);
    await shown(page, ".report button").press("Enter");
  }
  assert.equal(await choice(page, "Game").inputValue(), String(count + 1));
  await choice(page, "Subtask").selectOption("1");
  await choice(page, "Subtask").selectOption("4");
  assert.equal(await ticks(page), count);
});
