// scripts/release runs this on the files that it hands out.
import assert from "node:assert/strict";
import { DUEL, eventually, logOf, logRows, pageTest, visit } from "./harness";
import { firstFault, namedFaults, patched, PATIENCE, startTest } from "./testing";

pageTest("the page plays a game, and finds its compiler and a fault", async (page) => {
  await visit(page, DUEL);
  await eventually(() => logRows(page).count(), logOf(DUEL).length);
  await page.locator("#test-tab").click();
  await startTest(page, patched("wrong/limit"));
  await firstFault(page).waitFor({ timeout: PATIENCE });
  assert.deepEqual(await namedFaults(page), ["limit"]);
});
