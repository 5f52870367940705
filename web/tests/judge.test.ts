// Where Clang and GCC part ways, the page must agree with the command line, or else warn.
import assert from "node:assert/strict";
import { button, choice, cirno, PAGE, pageTest, shown } from "./harness";
import { headline, markedLines, openTests, results, testToTheEnd } from "./testing";

const TESTS = { "1.in": "3 4\n", "1.out": "7 7\n", "2.in": "1 1\n", "2.out": "2 2\n" };

const program = (body: string, before = "") =>
  `#include <cstdio>\n${before}\nint main() {\n  int a, b;\n  scanf("%d %d", &a, &b);\n${body}\n}\n`;
const RIGHT = program('printf("%d %d\\n", a + b, a + b);');

function nativeVerdict(source: string) {
  const words = ["stress", "my.cpp", "--data", ".", "--quick", "--json"];
  const { out } = cirno(words, { ...TESTS, "my.cpp": source });
  return (JSON.parse(out) as { verdict: string }).verdict;
}

pageTest(
  "what g++ refuses is CE, and what depends on the compiler gets a warning",
  async (page) => {
    await page.goto(PAGE.href);
    await choice(page, "Problem").selectOption("own");
    await openTests(page, TESTS);
    await button(page, "My program").click();

    const alike: [string, RegExp, string?][] = [
      [RIGHT, /^AC(?!.*Warning)/s],
      [RIGHT.replace("  int a", "\u3000int a"), /special space/, "int a, b;"],
      [RIGHT.replace("  int a", "\u00a0int a"), /special space/, "int a, b;"],
      [`${RIGHT.replace("main", "mian")}// void main`, /no function main/],
      [RIGHT.replace("<cstdio>", "<stdio.h>").replace("int main", "void main"), /must return/],
      [program("f(a);", "int f(int);"), /'f' is used, but never defined/, "int f(int);"],
    ];
    for (const [source, report, line] of alike) {
      await testToTheEnd(page, source);
      assert.equal((await headline(page)).slice(0, 2), nativeVerdict(source), source);
      assert.match(await shown(page, ".verdict").innerText(), report);
      assert.doesNotMatch(await results(page), /wasm-ld/);
      if (line) assert.deepEqual(await markedLines(page), [line]);
    }

    const take = "int p;\nint take(int x) { return p += x; }";
    const ordered = program('printf("%d %d\\n", take(a + b), p);', take);
    assert.equal(nativeVerdict(ordered), "WA");
    const doubtful: [string, RegExp][] = [
      [ordered, /one argument may change p/],
      [RIGHT.replace("int a, b;", "int a, b;\nlong unused;"), /uses long/],
      [program('int s;\ns += a + b;\nprintf("%d %d\\n", s, s);'), /has no value yet/],
      [
        program('int s[3];\ns[a % 2] += a + b;\nprintf("%d %d\\n", s[a % 2], a + b);'),
        /before it has a value/,
      ],
      [
        program('int* s;\n*s = a + b;\nprintf("%d %d\\n", *s, *s);'),
        /^(?!.*missing return).*has no value yet/s,
      ],
    ];
    for (const [source, warning] of doubtful) {
      await testToTheEnd(page, source);
      assert.match(await results(page), warning);
    }
  },
);
