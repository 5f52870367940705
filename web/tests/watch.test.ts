import assert from "node:assert/strict";
import {
  button,
  cardsIn,
  choice,
  cirno,
  copied,
  currentLine,
  downloaded,
  DUEL,
  eventually,
  field,
  linesOf,
  logOf,
  logRows,
  openFile,
  pageTest,
  paste,
  pasteInto,
  shown,
  TOUR,
  visit,
} from "./harness";

const squeezed = (text: string) => text.replace(/\s/g, "");

pageTest("a link opens its game, with the whole log as text", async (page) => {
  await visit(page, DUEL);
  assert.equal(await field(page, "Input").inputValue(), DUEL);
  assert.deepEqual(linesOf(await page.getByRole("listbox").innerText()), logOf(DUEL));

  const link = await copied(page, "Link: Input");
  await choice(page, "Example").selectOption("tour");
  await eventually(() => logRows(page).allTextContents(), logOf(TOUR));
  await page.waitForURL((url) => url.hash === "");
  await page.getByRole("tab", { name: "Play" }).click();
  await page.goto(link);
  await eventually(() => logRows(page).allTextContents(), logOf(DUEL));
});

pageTest("every example is valid, and has the native program's log", async (page) => {
  await visit(page);
  const inputs = new Set<string>();
  const count = await choice(page, "Example").locator("option").count();
  for (let index = 0; index < count; index++) {
    await choice(page, "Example").selectOption({ index });
    const input = (await downloaded(page, "Input")).toString();
    inputs.add(input);
    assert.equal(cirno(["validate", "input"], { input }).status, 0);
    assert.deepEqual(await logRows(page).allTextContents(), logOf(input));
  }
  assert.equal(inputs.size, 5);
});

for (const [language, locale] of [
  ["en", "en-GB"],
  ["zh", "zh-TW"],
] as const) {
  pageTest(
    `each move has the candidates and the reason of explain (${locale})`,
    async (page) => {
      await visit(page, TOUR);
      const { out } = cirno(["explain", "input", "--lang", language], { input: TOUR });
      const explanations = out.split("\n\n");
      assert.equal(explanations.length, logOf(TOUR).length);
      for (const explanation of explanations) {
        if (!explanation.includes("[round-start]")) {
          const told = await shown(page, ".move").evaluate((move) => {
            const candidates = [...move.querySelectorAll("li")].map((item) => [
              item.dataset.chosen === "true" ? "*" : "",
              item.querySelector(".card")?.getAttribute("aria-label"),
              "->",
              item.querySelector(".result")?.textContent,
            ]);
            const [clause, ...reason] = move.querySelector(".reason")?.textContent.split(" ") ?? [];
            const position = move.querySelector(".choices > .aside")?.textContent;
            return [position, ...candidates.flat(), `[${clause ?? ""}]`, ...reason].join("");
          });
          assert.ok(squeezed(explanation).includes(squeezed(told)), `${told}\n${explanation}`);
        }
        await page.keyboard.press("ArrowRight");
      }
    },
    { locale },
  );
}

pageTest("the table shows hands, direction, DOUBLE and p", async (page) => {
  await visit(page);
  await field(page, "Input").fill(
    "3 1 7\nAnn E99 A99 A99\nBea TURN A99 A99\nCat A99 A99 A99\nDOUBLE A1 A2 A5 A9 A19 A49",
  );
  await eventually(() => logRows(page).count(), 5);
  await logRows(page).nth(3).click();
  const table = page.getByRole("region", { name: "Table" });
  const mover = table.locator("[aria-current=true]");
  assert.equal(await mover.locator("bdi").innerText(), "Ann");
  assert.deepEqual(await cardsIn(mover), ["E99", "DOUBLE", "A99"]);
  assert.deepEqual(await cardsIn(table.locator(".seat", { hasText: "Bea" })), ["A1", "A99", "A99"]);
  assert.match(await table.innerText(), /Counter-clockwise\s+Deck: 5/);
  assert.equal(await page.getByRole("meter").getAttribute("aria-valuenow"), "99");
  await page.keyboard.press("ArrowDown");
  await eventually(() => mover.locator("bdi, .badge").allInnerTexts(), ["Cat", "Lost"]);

  await visit(page, TOUR);
  await logRows(page).nth(13).click();
  await eventually(() => mover.locator("bdi, .badge").allInnerTexts(), ["Cirno", "Under DOUBLE"]);
});

pageTest("keys, buttons, fields, the log and the chart all move through the game", async (page) => {
  await visit(page, TOUR);
  const log = logOf(TOUR);
  const [second, third] = [log.indexOf("Round 2:") + 1, log.indexOf("Round 3:") + 1];
  const key = (name: string) => () => page.keyboard.press(name);
  const click = (name: RegExp) => () => button(page, name).click();
  const enter = (name: string, text: string) => async () => {
    await field(page, name).fill(text);
    await page.keyboard.press("Enter");
  };
  const chart = shown(page, ".chart svg");
  const steps: [() => Promise<void>, number][] = [
    [key("ArrowLeft"), 1],
    [key("ArrowRight"), 2],
    [key("Shift+ArrowRight"), second],
    [key("End"), log.length],
    [key("ArrowRight"), log.length],
    [key("Shift+ArrowLeft"), third],
    [key("Shift+ArrowLeft"), second],
    [key("Home"), 1],
    [click(/^Next round/), second],
    [click(/^Step back/), second - 1],
    [click(/^Previous round/), 1],
    [click(/^Step forward/), 2],
    [enter("Round", "3"), third],
    [key("ArrowLeft"), third], // in a field, the key moves the caret
    [enter("Line", "9999"), log.length],
    [enter("Line", "7"), 7],
    [enter("Line", "seven"), 7],
    [() => logRows(page).nth(3).click(), 4],
    [key("ArrowUp"), 3],
    [() => chart.locator(".dot").nth(9).click({ force: true }), 10],
    [() => page.getByRole("slider").fill("30"), 30],
    [key("ArrowRight"), 31],
  ];
  for (const [act, line] of steps) {
    await act();
    await eventually(() => currentLine(page), line);
  }
});

pageTest("playback runs, pauses, and stops at the end", async (page) => {
  await visit(page, DUEL);
  await choice(page, "Speed").selectOption("16");
  await button(page, "Play (Space)").click();
  await eventually(() => currentLine(page), logOf(DUEL).length);
  await button(page, "Play (Space)").waitFor();

  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await shown(page, ".table").click();
  await page.keyboard.press("Space");
  await button(page, "Pause (Space)").waitFor();
  await page.keyboard.press("Space");
  await page.clock.runFor(10_000);
  assert.equal(await currentLine(page), 1);
});

pageTest("generated games and their logs are the native program's, to the byte", async (page) => {
  await visit(page);
  const profiles = await choice(page, "Profile").locator("option").allTextContents();
  assert.ok(profiles.includes("max"));
  for (const profile of profiles) {
    for (const seed of ["7", "18446744073709551615"]) {
      await choice(page, "Profile").selectOption(profile);
      await field(page, "Seed").fill(seed);
      await page.keyboard.press("Enter");
      await page.getByText(`${profile}-${seed}.in`).waitFor();
      const input = cirno(["gen", "--profile", profile, "--seed", seed]).bytes;
      const log = cirno(["run", "input"], { input }).bytes;
      assert.ok(input.equals(await downloaded(page, "Input")), `input of ${profile} ${seed}`);
      assert.ok(log.equals(await downloaded(page, "Log")), `log of ${profile} ${seed}`);
    }
  }
  await field(page, "Seed").fill("18446744073709551616");
  await button(page, "Generate").click();
  assert.match(await page.getByRole("alert").innerText(), /seed must be a whole number/);
});

pageTest("the largest game can be pasted and walked, and stays out of the DOM", async (page) => {
  const input = cirno(["gen", "--profile", "max", "--seed", "1"]).out;
  const log = logOf(input);
  await visit(page);
  await button(page, "Clear: Input").click();
  await paste(page, input);
  await page.getByText("Only the start of").waitFor();
  assert.equal(await shown(page, ".seat").count(), 30);
  for (const line of [512, 513, 514, 150_000, log.length]) {
    await field(page, "Line").fill(String(line));
    await page.keyboard.press("Enter");
    await eventually(() => currentLine(page), line);
    assert.equal(await shown(page, ".move samp").textContent(), log[line - 1]);
  }
  await page.getByRole("listbox").evaluate((box) => box.scrollTo(0, box.scrollHeight / 2));
  const middle = Math.floor(log.length / 2);
  assert.equal(await shown(page, `[aria-posinset="${middle}"]`).textContent(), log[middle - 1]);
  assert.ok((await page.locator("*").count()) < 2000);
  assert.ok((await field(page, "Input").inputValue()).length < 5000);
  assert.ok((await copied(page, "Copy: Input")) === input);
});

pageTest("a game can be pasted anywhere, dropped or opened, and its log copied", async (page) => {
  await visit(page);
  await paste(page, DUEL);
  await eventually(() => logRows(page).allTextContents(), logOf(DUEL));
  assert.deepEqual(linesOf(await copied(page, "Copy: Log")), logOf(DUEL));

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.in"));
    return transfer;
  }, TOUR);
  await shown(page, ".table").dispatchEvent("drop", { dataTransfer });
  await eventually(() => logRows(page).allTextContents(), logOf(TOUR));

  await openFile(page, "Input", "duel.in", Buffer.from(DUEL));
  await eventually(() => logRows(page).allTextContents(), logOf(DUEL));
});

pageTest("a stray paste, an example and Clear can be undone, until she types", async (page) => {
  await visit(page);
  const input = () => field(page, "Input").inputValue();
  await paste(page, DUEL);
  await eventually(input, DUEL);
  assert.equal(await button(page, "Undo").count(), 0);
  for (const erase of [
    () => paste(page, "int main() {}"),
    () => choice(page, "Example").selectOption("ties"),
    () => button(page, "Clear: Input").click(),
  ]) {
    await erase();
    await button(page, "Undo").click();
    await eventually(input, DUEL);
  }
  await button(page, "Clear: Input").click();
  await page.keyboard.type("2");
  await eventually(() => button(page, "Undo").count(), 0);
});

pageTest("the keys reach the game from a dropdown, and after a click", async (page) => {
  await visit(page, TOUR);
  await choice(page, "Example").press("ArrowRight");
  await choice(page, "Speed").press("ArrowRight");
  await eventually(() => currentLine(page), 3);
  assert.equal(await choice(page, "Speed").inputValue(), "1");
  await page.keyboard.press("ArrowUp");
  await eventually(() => choice(page, "Speed").inputValue(), "0.5");
  await button(page, /^Step back/).click();
  await page.keyboard.press("Space");
  await button(page, "Pause (Space)").waitFor();
});

pageTest("a line typed during playback replaces the number, and may be grouped", async (page) => {
  await visit(page);
  await openFile(
    page,
    "Input",
    "long.in",
    cirno(["gen", "--profile", "max", "-k", "3000", "--seed", "2"]).bytes,
  );
  await page.getByText("long.in").waitFor();
  await button(page, "Play (Space)").click();
  await choice(page, "Speed").selectOption("16");
  await field(page, "Line").click();
  const start = await currentLine(page);
  await eventually(async () => (await currentLine(page)) > start, true);
  for (const [typed, line] of [
    ["7", 7],
    ["1,500", 1500],
    ["2e3", 1500],
  ] as const) {
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
    await eventually(() => currentLine(page), line);
  }
});

pageTest("Back, Forward, a reload and a pasted link all find their game", async (page) => {
  const input = () => field(page, "Input").inputValue();
  await visit(page, DUEL);
  await choice(page, "Example").selectOption("ties");
  const ties = await input();
  await page.goBack();
  await eventually(input, DUEL);
  await page.goForward();
  await eventually(input, ties);

  const link = await copied(page, "Link: Input");
  await page.reload();
  await eventually(input, ties);

  await choice(page, "Example").selectOption("tour");
  await paste(page, `看这个：${link}。`);
  await eventually(input, ties);
  await page.locator("#check-tab").click();
  await pasteInto(page, "Input", link);
  await eventually(input, ties);
});
