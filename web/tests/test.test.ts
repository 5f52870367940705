import assert from "node:assert/strict";
import { copyFileSync, createReadStream, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import {
  button,
  eventually,
  example,
  field,
  openFile,
  PAGE,
  pageTest,
  paste,
  pathOf,
  shown,
} from "./harness";
import {
  firstFault,
  headline,
  markedLines,
  namedFaults,
  nativeNames,
  openSource,
  patched,
  PATIENCE,
  reportIsDone,
  results,
  SOLUTION,
  startTest,
  testToTheEnd,
} from "./testing";

const alert = (page: Page) => shown(page, "[role=alert]").innerText();

/** The example solution, which does this before it plays. */
const doing = (statement: string) =>
  "#include <bits/stdc++.h>\n" + SOLUTION.replace("  int starter", `  ${statement}\n$&`);

pageTest("a pasted source survives a reload, and an error marks its line", async (page) => {
  await page.goto(PAGE.href);
  await field(page, "Your source").click();
  await paste(page, "int main() {\n  return <b>typo</b>;\n}\n");
  await page.reload();
  await button(page, "Test").click();
  await reportIsDone(page);
  assert.equal(await headline(page), "CE: my.cpp does not compile in this page.");
  assert.match(await results(page), /return <b>typo<\/b>;/);
  assert.deepEqual(await markedLines(page), ["return <b>typo</b>;"]);

  await field(page, "Your source").click();
  await page.keyboard.type(" ");
  assert.match(await results(page), /You have edited the source since/);
  await openFile(page, "Your source", "game.in", Buffer.from("1 1 4"));
  assert.match(await alert(page), /^game.in is a game/);
});

pageTest("students' habits compile as they are, in C++ and in C", async (page) => {
  await page.goto(PAGE.href);
  const habits = doing(`
    static int global[20000000];
    volatile int local[5000000];
    std::vector<int> none;
    std::fill(none.data(), none.data(), 0);
    struct Pair { int a; bool operator<(const Pair& other) { return a < other.a; } } pairs[3] = {{2}, {1}, {3}};
    std::sort(pairs, pairs + 3);
    int sized[n] = {0};
    m += sized[n - 1] + pairs[0].a - 1;
    register int last = 4999999;
    local[last] = std::__gcd(4, 6);
    global[local[last]] = system("pause");`).replace("int main", "main");
  await testToTheEnd(page, habits);
  assert.match(await headline(page), /^AC/);
  const inC = example("tests/right/solution.c")
    .replace("int main", "int read() { return atoi(next_word()); }\nchar* gets(char*);\n$&")
    .replace("m = atoi(next_word());", "m = read();\n  srand(time(0));\n  gets((char[1]){0});");
  await testToTheEnd(page, inC, "my.c");
  assert.match(await headline(page), /^AC/);
});

pageTest("a name is hers unless a header that she asked for has it", async (page) => {
  await page.goto(PAGE.href);
  const source = patched("wrong/turn-late")
    .replace("#include <cstring>", "$&\n#include <iostream>\nusing namespace std;")
    .replace("int n, m, k;", "int n, m, k, round;")
    .replace("int round = 1", "round = 1")
    .replaceAll("drawn", "y1")
    .replaceAll("players", "link")
    .replaceAll("direction", "count");
  await testToTheEnd(page, source);
  assert.deepEqual(await namedFaults(page), nativeNames(source));
  assert.deepEqual(await namedFaults(page), ["turn-late"]);
  assert.match((await markedLines(page)).join("\n"), /count/);
  assert.doesNotMatch(await results(page), /\$/);

  await testToTheEnd(page, "#include <cmath>\nint y1;\nint main() {}\n");
  assert.match(await headline(page), /^CE/);
  assert.deepEqual(await markedLines(page), ["int y1;"]);
});

pageTest("a runaway or a crash is stopped, with no verdict on time or memory", async (page) => {
  await page.goto(PAGE.href);
  const runaways: [string, RegExp][] = [
    ["for (int i = 0; i < 2; i %= 2) drawn ^= 1;", /^No verdict.*cannot measure the judge's time/s],
    [
      "for (;;) m += !new char[1 << 20], deck[0].text[6] = *new volatile char[1 << 20];",
      /^No verdict.*more memory/s,
    ],
    [
      "std::function<int(int)> f = [&](int x) { return f(x) / f(m); }; m = f(1);",
      /^No verdict.*more stack/s,
    ],
    ["Player* volatile nobody = nullptr; m += nobody->name[1];", /^RE/],
    ['for (;;) std::puts("again");', /^OLE.*far more than the answer/s],
  ];
  for (const [statement, report] of runaways) {
    await startTest(page, doing(statement));
    await firstFault(page).waitFor({ timeout: PATIENCE });
    await button(page, "Cancel").click();
    assert.match(`${await headline(page)} ${await firstFault(page).innerText()}`, report);
    assert.match(await results(page), /Cancelled. This is what was found until then/);
  }
});

pageTest("from a web server, a test can be cancelled at once and started again", async (page) => {
  const server = createServer(({ url = "" }, response) => {
    const name = url.endsWith(".js") ? "cirno-compiler.js" : "cirno.html";
    response.setHeader("Content-Type", name.endsWith(".js") ? "text/javascript" : "text/html");
    createReadStream(pathOf(`build/web/${name}`)).pipe(response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/cirno.html`);
    await startTest(page, patched("wrong/turn-late"));
    await button(page, "Cancel").click();
    assert.equal(await shown(page, ".results [role=status]").innerText(), "Cancelled.");
    await button(page, "Test").click();
    await firstFault(page).waitFor({ timeout: PATIENCE });
    assert.deepEqual(await namedFaults(page), ["turn-late"]);
  } finally {
    server.close().closeAllConnections();
  }
});

pageTest("without its compiler, the tab says what is wrong with that file", async (page) => {
  const folder = mkdtempSync(join(tmpdir(), "cirno-web-"));
  try {
    copyFileSync(PAGE, join(folder, "cirno.html"));
    await page.goto(pathToFileURL(join(folder, "cirno.html")).href);
    await openSource(page, SOLUTION);
    const files: [string | undefined, string][] = [
      [undefined, "The compiler is missing: put cirno-compiler.js"],
      ["// The licences come fir", "cirno-compiler.js is damaged"],
      ['self.cirnoCompiler = { stamp: "old" };', "cirno-compiler.js belongs to another version"],
    ];
    for (const [content, message] of files) {
      if (content) writeFileSync(join(folder, "cirno-compiler.js"), content);
      await button(page, "Test").click();
      await eventually(async () => (await alert(page)).slice(0, message.length), message);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});
