// The whole way through Test. It takes longest, so it has a file, and with that a core, of its own.
import assert from "node:assert/strict";
import { button, currentLine, example, overflowOf, PAGE, pageTest, shown } from "./harness";
import {
  firstFault,
  headline,
  markedLines,
  namedFaults,
  nativeNames,
  PATIENCE,
  reportIsDone,
  results,
} from "./testing";

const FAULTY = example("web/examples/faulty.cpp");

pageTest("the example's faults are named, marked, put on the table and mended", async (page) => {
  await page.goto(PAGE.href);
  await button(page, "Try it on a faulty example").click();
  await reportIsDone(page);
  assert.equal(await headline(page), "WA: 2 faults found.");
  assert.deepEqual(await namedFaults(page), nativeNames(FAULTY));
  assert.ok((await markedLines(page)).includes("if (card[0] == 'D') return p / 2;"));

  const wrongLine = firstFault(page).locator(".difference samp").last();
  assert.match(await wrongLine.innerText(), /used D2/);
  await firstFault(page).getByRole("button", { name: "On the table" }).click();
  assert.ok((await currentLine(page)) > 1);
  assert.match(await shown(page, "[role=option][aria-selected=true]").innerText(), /used D2/);

  await page.setViewportSize({ width: 360, height: 640 });
  assert.equal(await overflowOf(page), 0);

  await button(page, "Look for a fix").click();
  await button(page, "Apply, and test again").click({ timeout: PATIENCE });
  await shown(page, ".verdict[data-verdict=right]").waitFor({ timeout: PATIENCE });
  assert.match(await results(page), /100 of 100.*were not measured/s);
});
