import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import {
  button,
  cardsIn,
  choice,
  currentLine,
  eventually,
  logOf,
  logRows,
  pageTest,
  shown,
  sitDown,
} from "./harness";

const prompt = (page: Page) => shown(page, ".prompt h2").innerText();
const ownCards = (page: Page, which = "") => shown(page, `.own-hand button${which}`);

/** Takes the hint on her turn, and otherwise lets the game go on. */
async function followHint(page: Page) {
  if (!(await prompt(page)).startsWith("Your turn")) return page.keyboard.press("n");
  await page.keyboard.press("h");
  await shown(page, ".prompt .reason").waitFor();
  const [key = "1"] = await ownCards(page, "[data-advised=true] kbd").allTextContents();
  await page.keyboard.press(key);
}

pageTest("a match played by the hints is the native program's game", async (page) => {
  await sitDown(page);
  await choice(page, "Opponents").selectOption("3");
  await shown(page, ".table").click();
  const names = ["Cirno", "Daiyousei", "Rumia", "Wriggle"];
  const players = [];
  for (const name of names) {
    players.push(
      [name, ...(await cardsIn(shown(page, ".seat").filter({ hasText: name })))].join(" "),
    );
  }
  const deck = [];
  for (let line = 1, turns = 0; !(await prompt(page)).startsWith("Game over"); turns++) {
    assert.ok(turns < 1000, "the match does not end");
    await followHint(page);
    if ((await currentLine(page)) === line) continue;
    line++;
    deck.push(...(await cardsIn(shown(page, ".drew"))));
  }
  const log = logOf([`4 3 ${deck.length}`, ...players, deck.join(" ")].join("\n"));
  assert.deepEqual(await logRows(page).allTextContents(), log);
  const lost = log.filter((line) => line === "Cirno lost the game.").length;
  assert.equal(await prompt(page), `Game over. You lost ${lost} of 3 rounds.`);

  await button(page, "Play again").click();
  await eventually(() => logRows(page).allTextContents(), ["Round 1:"]);
  await page.keyboard.press("n");
  await button(page, "Undo").click();
  await eventually(() => logRows(page).allTextContents(), log);
});

pageTest("any card may be picked, and an unsafe one loses the round", async (page) => {
  await sitDown(page);
  const unsafe = ownCards(page, "[data-playable=false]");
  const safe = ownCards(page, "[data-playable=true]");
  for (let turns = 0; !((await unsafe.count()) && (await safe.count())); turns++) {
    assert.ok(turns < 1000, "she never holds both kinds");
    await followHint(page);
  }
  const [card = ""] = await cardsIn(unsafe.first());
  await unsafe.first().click();
  await eventually(() => prompt(page), "You lost this round.");
  assert.equal(await logRows(page).last().textContent(), "Cirno lost the game.");
  assert.match(
    await shown(page, ".move .reason").innerText(),
    new RegExp(`^${card} makes \\d+, over 99, so the round is lost. The strategy would play`),
  );
  const drawn = await cardsIn(shown(page, ".drew"));
  await button(page, "Next round").click();
  await eventually(() => prompt(page), "Your turn: pick a card");
  assert.deepEqual(await cardsIn(ownCards(page)), drawn);
});

pageTest("the others move by themselves, but not while she looks back", async (page) => {
  await sitDown(page);
  await page.keyboard.press("h");
  const [advised] = await cardsIn(ownCards(page, "[data-advised=true]"));
  const hand = await cardsIn(ownCards(page));
  const place = hand.findIndex((card) => card !== advised && /^[A-E]\d/.test(card));
  await ownCards(page).nth(place).click();
  assert.ok(
    (await logRows(page).last().innerText()).startsWith(`Cirno used ${hand[place] ?? ""},`),
  );

  await page.keyboard.press("1"); // out of turn
  await logRows(page).first().click();
  await page.clock.runFor(10_000);
  assert.equal(await logRows(page).count(), 2);
  await button(page, "Back to the game").click();
  await page.clock.runFor(1500);
  await eventually(() => logRows(page).count(), 3);
  assert.match(await logRows(page).last().innerText(), /^Daiyousei /);
});

pageTest("a change of setup in mid-match can be undone, and the match goes on", async (page) => {
  await sitDown(page);
  for (let turns = 0; turns < 3; turns++) await followHint(page);
  const log = await logRows(page).allTextContents();
  await choice(page, "Rounds").selectOption("5");
  await choice(page, "Opponents").selectOption("1");
  await eventually(() => logRows(page).count(), 1);
  await page.keyboard.press("ControlOrMeta+Z");
  await eventually(() => logRows(page).allTextContents(), log);
  assert.equal(await choice(page, "Rounds").inputValue(), "3");
  await followHint(page);
  await eventually(() => logRows(page).count(), log.length + 1);
});

pageTest("a dropdown leaves the digits to the cards, and keeps ↑ and ↓", async (page) => {
  await sitDown(page);
  await choice(page, "Opponents").press("ArrowDown");
  await eventually(() => shown(page, ".seat").count(), 4);
  await page.keyboard.press("1");
  await eventually(() => logRows(page).count(), 2);
  assert.equal(await choice(page, "Opponents").inputValue(), "3");
});

pageTest("a double click or a held key under DOUBLE plays one card", async (page) => {
  await sitDown(page, 0.021); // a deal in which the first answer is DOUBLE
  await choice(page, "Opponents").selectOption("1");
  for (const key of "1nn") await page.keyboard.press(key);
  assert.equal(await shown(page, ".badge").innerText(), "Under DOUBLE");
  const basic = ownCards(page, "[data-playable=true]:not(:has([data-suit=escape]))");
  const lines = await logRows(page).count();
  await basic.first().dblclick();
  assert.equal(await logRows(page).count(), lines + 1);
  await page.locator("body").dispatchEvent("keydown", { key: "1", repeat: true });
  assert.equal(await logRows(page).count(), lines + 1);
  await ownCards(page).first().click();
  assert.equal(await logRows(page).count(), lines + 2);
});
