// Test, on a problem of her own.
import assert from "node:assert/strict";
import { zipSync } from "fflate";
import type { Page } from "playwright-core";
import {
  button,
  choice,
  example,
  field,
  openFile,
  overflowOf,
  PAGE,
  pageTest,
  shown,
} from "./harness";
import {
  firstFault,
  headline,
  markedLines,
  openTests,
  PATIENCE,
  reportIsDone,
  results,
  testToTheEnd,
} from "./testing";

async function give(page: Page, part: string, subject: string, source: string, name: string) {
  await button(page, part).click();
  await openFile(page, subject, name, Buffer.from(source));
  await page.getByRole("heading", { name, exact: true }).waitFor();
}

pageTest(
  "the example is shrunk and mended, and its three sources survive a reload",
  async (page) => {
    await page.goto(PAGE.href);
    await button(page, "Try an example of another problem").click();
    await reportIsDone(page);
    assert.equal(await headline(page), "WA: 1 fault found.");
    assert.match(await firstFault(page).innerText(), /input with 2 items/);
    assert.ok((await markedLines(page)).includes("int best = 0;"));
    await page.setViewportSize({ width: 360, height: 640 });
    assert.equal(await overflowOf(page), 0);

    // She goes on typing while the search runs.
    await button(page, "Look for a fix").click();
    await field(page, "Your source").click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("// mine");
    await button(page, "Apply, and test again").click({ timeout: PATIENCE });
    await shown(page, ".verdict[data-verdict=right]").waitFor({ timeout: PATIENCE });

    await page.reload();
    assert.match(await field(page, "Your source").innerText(), /^(?!.*best = 0;).*\/\/ mine/s);
    await button(page, "Trusted program").click();
    assert.ok(
      (await field(page, "Your trusted program").innerText()).startsWith(
        example("examples/best-sum/brute.cpp").slice(0, 30),
      ),
    );
    await button(page, "Generator").click();
    assert.match(await field(page, "Your generator").innerText(), /std::rand/);
  },
);

pageTest(
  "helpers in C or with a file work, and one that does not compile is named",
  async (page) => {
    await page.goto(PAGE.href);
    await choice(page, "Problem").selectOption("own");
    const echo = (value: string) =>
      `#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", ${value}); }`;
    await give(page, "My program", "Your source", echo("n > 500 ? 0 : n"), "my.c");
    await button(page, "Test").click();
    assert.match(await shown(page, "[role=alert]").innerText(), /needs both/);

    await give(
      page,
      "Trusted program",
      "Your trusted program",
      echo("n").replace("int main", "void main"),
      "std.c",
    );
    await give(page, "Generator", "Your generator", "int main() { oops }", "bad.cpp");
    await button(page, "Test").click();
    await reportIsDone(page);
    assert.match(await results(page), /^bad.cpp does not compile/);

    const generator = `#include <bits/stdc++.h>
int main() {
  freopen("data.in", "w", stdout);
  std::mt19937 random(time(0));
  std::vector<int> all(1 + random() % 30);
  for (int& x : all) x = random() % 1000;
  std::random_shuffle(all.begin(), all.end());
  for (int x : all) printf("%d ", x);
}`;
    await give(page, "Generator", "Your generator", generator, "gen.cpp");
    await button(page, "Test").click();
    await reportIsDone(page);
    assert.match(await firstFault(page).innerText(), /input with 1 item/);
  },
);

pageTest("tests come as a zip, and real numbers get a tolerance", async (page) => {
  await page.goto(PAGE.href);
  await choice(page, "Problem").selectOption("own");
  const bytes = (text: string) => Buffer.from(text);
  const zip = zipSync({
    "d/1.in": bytes("1\r\n"),
    "d/1.ans": bytes("0.333\r\n"),
    "d/2.in": bytes("2"),
  });
  await openTests(page, { "data.zip": Buffer.from(zip) });
  assert.match(await shown(page, "[role=alert]").innerText(), /Left out.*d\/2\.in/);
  await button(page, "Clear: Tests").click();
  await button(page, "Undo").click();
  await button(page, "My program").click();
  await testToTheEnd(
    page,
    '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%f", n / 3.0); }',
    "my.c",
  );
  assert.match(await headline(page), /^WA/);
  await field(page, "Tolerance").fill("a bit");
  await button(page, "Test").click();
  assert.match(await shown(page, "[role=alert]").innerText(), /must be a number/);
  await field(page, "Tolerance").fill("1e-3");
  await button(page, "Test").click();
  await shown(page, ".verdict[data-verdict=right]").waitFor({ timeout: PATIENCE });
});
