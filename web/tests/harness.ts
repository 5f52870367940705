// Opens the built page from disk, and runs the native program to compare it with.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import playwright, {
  type BrowserContextOptions,
  type BrowserType,
  type Locator,
  type Page,
} from "playwright-core";

export const pathOf = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const PAGE = pathToFileURL(process.env.CIRNO_PAGE ?? pathOf("build/web/cirno.html"));
const CIRNO = pathOf("build/release/cirno");
const PATIENCE = 60_000;

export const example = (path: string) => readFileSync(pathOf(path), "utf8");
export const DUEL = example("examples/duel.in");
export const TOUR = example("web/examples/tour.in");

/** Runs cirno in a fresh folder that holds these files. */
export function cirno(args: string[], files: Record<string, string | Buffer> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "cirno-web-"));
  try {
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
    const env = { ...process.env, LC_ALL: "C", LANGUAGE: "" };
    const result = spawnSync(CIRNO, args, { cwd, env, timeout: PATIENCE, maxBuffer: 64 << 20 });
    if (result.error) throw result.error;
    return {
      status: result.status,
      bytes: result.stdout,
      out: result.stdout.toString(),
      err: result.stderr.toString(),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export const linesOf = (text: string) => text.trimEnd().split("\n");
export const logOf = (input: string) => linesOf(cirno(["run", "input"], { input }).out);

/** With FIREFOX set to its path, the tests drive that in the place of Chromium. */
const FIREFOX = process.env.FIREFOX;

// Playwright's own `firefox` is for its patched build; this one speaks BiDi to the stock browser.
const launchFirefox = () =>
  (playwright as unknown as { _bidiFirefox: BrowserType })._bidiFirefox.launch({
    executablePath: FIREFOX,
    firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
  });

const DEBIANS_BROWSERS = ["/usr/bin/chromium-headless-shell", "/usr/bin/chromium"];

const launchChromium = () =>
  playwright.chromium.launch({
    executablePath: process.env.CHROMIUM ?? DEBIANS_BROWSERS.find(existsSync),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      // Without its handler, the headless shell dies of an access that WebAssembly should trap.
      "--enable-crash-reporter",
    ],
  });

export const launch = FIREFOX ? launchFirefox : launchChromium;

let launched: ReturnType<typeof launch> | undefined;

/** The tests of one file share a browser, and each gets an empty profile in it. */
function sharedBrowser() {
  if (!launched) after(async () => (await launched)?.close());
  return (launched ??= launch());
}

const OWN_ADDRESS =
  /^(blob:|file:.*\/cirno-reports-.*\.html$|(file:|http:\/\/127\.0\.0\.1:).*\/cirno(\.html|-compiler\.js)(#|$))/;

/** Every test also fails on a request for anything else, a dialog, an exception or an error in the console. */
export function pageTest(
  name: string,
  body: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
) {
  const browser = sharedBrowser();
  test(name, async () => {
    const context = await (
      await browser
    ).newContext({
      viewport: { width: 1366, height: 768 },
      locale: "en-US",
      reducedMotion: "reduce",
      permissions: FIREFOX ? [] : ["clipboard-read", "clipboard-write"],
      ...options,
    });
    try {
      const page = await context.newPage();
      page.setDefaultTimeout(PATIENCE);
      const surprises: string[] = [];
      page.on("request", (request) => {
        if (!OWN_ADDRESS.test(request.url())) surprises.push(`request: ${request.url()}`);
      });
      page.on("pageerror", (error) => surprises.push(`exception: ${String(error)}`));
      page.on("console", (message) => {
        const isMissingFile = message.text().includes("ERR_FILE_NOT_FOUND");
        if (message.type() === "error" && !isMissingFile)
          surprises.push(`console: ${message.text()}`);
      });
      page.on("dialog", (dialog) => {
        surprises.push(`dialog: ${dialog.message()}`);
        void dialog.dismiss();
      });
      await body(page);
      assert.deepEqual(surprises, []);
    } finally {
      await context.close();
    }
  });
}

/** Opens Watch, with a link to the game if there is one. */
export async function visit(page: Page, game?: string) {
  await page.goto(PAGE.href + (game === undefined ? "" : `#game=${encodeURIComponent(game)}`));
  await page.getByRole("tablist").waitFor();
  if (game === undefined) await page.locator("#watch-tab").click();
}

/** Waits until `read` gives what is expected, and fails with the difference if it never does. */
export async function eventually<T>(read: () => Promise<T>, expected: T) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const actual = await read();
    try {
      assert.deepEqual(actual, expected);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(25);
  }
}

export const overflowOf = (page: Page) =>
  page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);

// The parts of the tab that is showing.
export const shown = (page: Page, selector: string) =>
  page.locator("[role=tabpanel]:not([hidden])").locator(selector);
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
export const choice = (page: Page, name: string) =>
  page.getByRole("combobox", { name, exact: true });
export const logRows = (page: Page) => shown(page, "[role=listbox] [role=option]");
export const currentLine = async (page: Page) =>
  Number(await shown(page, "[role=option][aria-selected=true]").getAttribute("aria-posinset"));
export const cardsIn = (holder: Locator) =>
  holder
    .locator(".card, .chip")
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("aria-label") ?? ""));

export async function openFile(page: Page, subject: string, name: string, buffer: Buffer) {
  const open = button(page, `Open: ${subject}`);
  const file = { name, mimeType: "text/plain", buffer };
  // Playwright does not see Firefox's dialog.
  if (FIREFOX) return open.locator(":scope + [type=file]").setInputFiles(file);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), open.click()]);
  await chooser.setFiles(file);
}

export async function downloaded(page: Page, subject: string): Promise<Buffer> {
  // Chromium silently drops the eleventh download within a second.
  await new Promise((resolve) => setTimeout(resolve, 150));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, `Download: ${subject}`).click(),
  ]);
  return readFileSync(await download.path());
}

export async function copied(page: Page, name: string): Promise<string> {
  await button(page, name).click();
  await page
    .locator(".copy", { has: button(page, name) })
    .getByText("Copied")
    .waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function openTab(page: Page, id: string) {
  await visit(page);
  await page.locator(`#${id}-tab`).click();
}

/** Play, with a fixed deal and a clock that moves only when told. */
export async function sitDown(page: Page, luck = 0.25) {
  await page.addInitScript(`Math.random = () => ${luck}`);
  await visit(page);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.locator("#play-tab").click();
}

export async function pasteInto(page: Page, name: string, text: string) {
  await field(page, name).click();
  await paste(page, text);
}

export async function paste(page: Page, text: string) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}
