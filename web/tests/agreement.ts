// `npm run agreement [NAME...]`: the page against the command line, on the wrong solutions.
// Not a test: it takes half an hour.
import { readdirSync } from "node:fs";
import { launch, PAGE, pathOf, shown } from "./harness";
import {
  firstFault,
  headline,
  namedFaults,
  nativeNames,
  patched,
  PATIENCE,
  startTest,
} from "./testing";

const all = readdirSync(pathOf("tests/wrong")).flatMap(
  (file) => /(.*)\.patch$/.exec(file)?.[1] ?? [],
);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;
const waits: number[] = [];
let agreeing = 0;

for (const name of names) {
  const source = patched(`wrong/${name}`);
  const browser = await launch();
  const page = await browser.newPage({ locale: "en-US" });
  page.setDefaultTimeout(PATIENCE);
  await page.goto(PAGE.href);
  await startTest(page, source);
  const start = Date.now();
  const done = shown(page, ".results[data-state=done]");
  await firstFault(page).or(done).first().waitFor();
  const wait = (Date.now() - start) / 1000;
  // The names are settled before the search for lines.
  await page.getByText("Looking for the line").or(done).first().waitFor();
  const [verdict, ours] = [await headline(page), String(await namedFaults(page))];
  await browser.close();

  const theirs = String(nativeNames(source));
  if (ours === theirs) agreeing++;
  waits.push(wait);
  const comparison = ours === theirs ? "same" : `DIFFERS from [${theirs}]`;
  console.log(
    `${name}: ${wait.toFixed(1)} s, [${ours}] ${comparison}; ${verdict.replace("\n", " ")}`,
  );
}
waits.sort((a, b) => a - b);
console.log(`the same names for ${agreeing} of ${names.length}`);
console.log(`first fault: median ${waits[waits.length >> 1]} s, longest ${waits.at(-1)} s`);
