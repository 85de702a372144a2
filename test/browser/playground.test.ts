import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launch, REPOSITORY, type Site, serve } from "./harness.js";

const T8 = "10834893628237824";

let browser: Browser;
let site: Site;
let page: Page;
let troubles: string[] = [];

beforeAll(async () => {
  site = await serve({ configFile: join(REPOSITORY, "vite.config.js") }, "/some/folder/");
  browser = await launch();
});

afterAll(async () => {
  await browser?.close();
  await site?.close();
});

afterEach(async () => {
  await page?.close();
  const seen = troubles;
  troubles = [];
  expect(seen).toEqual([]);
});

async function open(fragment = "", options: BrowserContextOptions = {}): Promise<void> {
  page = await browser.newPage(options);
  page.setDefaultTimeout(90_000);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.url().startsWith(site.url) || troubles.push(`asked for ${request.url()}`));
  await page.goto(`${site.url}#${fragment}`);
}

const textOf = async (selector: string): Promise<string> => (await page.textContent(selector)) ?? "";
const shownCount = async (): Promise<string> => (await textOf("#count")).replaceAll(",", "");
const expectCount = (digits: string): Promise<void> => expect.poll(shownCount).toBe(digits);
const finished = (): Promise<void> => expect.poll(() => textOf("#status")).toBe("Done.");

/** Runs a line as a user's shell would, with the built command under its installed name. */
function shell(line: string): { status: number | null; stdout: string; stderr: string } {
  const script = `latticount() { "$NODE" dist/cli.cjs "$@"; }; ${line}`;
  return spawnSync("sh", ["-c", script], {
    cwd: REPOSITORY,
    encoding: "utf8",
    env: { ...process.env, NODE: process.execPath },
  });
}

test("the first visit counts the triangle and draws it, with no special headers", async () => {
  await open();
  await finished();
  expect(await shownCount()).toBe(T8);
  expect(await page.locator("#picture svg").isVisible()).toBe(true);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
});

test.each([
  ["problem=triangle&size=10", "2762969157990069591343104"],
  ["problem=lattice&count=colorings&rows=3&columns=3&colors=3", "246"],
  ["problem=lattice&count=independent&lattice=king&rows=4&columns=4", "314"],
  ["problem=lattice&count=matchings&rows=4&columns=4", "10012"],
  ["problem=lattice&count=perfect&rows=8&columns=8", "12988816"],
  ["problem=lattice&lattice=triangle-points&rows=5&colors=3", "6"],
  ["problem=quoridor", "1375968129062134174771"],
  ["problem=quoridor&board=3&walls=all", "47"],
  ["problem=tiling&cells=0110-1111-1111-0110&pieces=domino", "8"],
  ["problem=tiling&shape=named&region=hexagon:3,3,3&pieces=lozenge", "980"],
  ["problem=tiling&shape=named&region=4x4&pieces=domino&tatami=yes", "2"],
  ["problem=tiling&shape=named&region=2x4&pieces=L4&flip=no", "1"],
  ["problem=tiling&shape=named&region=3x20&pieces=pentomino&once=yes&distinct=yes", "2"],
])("%s counts %s, and so do its command and its code", async (fragment, expected) => {
  await open(fragment);
  await finished();
  expect(await shownCount()).toBe(expected);
  expect(shell((await textOf("#command")).split("\n")[0])).toMatchObject({ status: 0, stdout: `${expected}\n` });

  const input = `${await textOf("#code")}\nconsole.error(svg);`;
  const run = spawnSync(process.execPath, ["--input-type=module"], {
    cwd: REPOSITORY,
    encoding: "utf8",
    input,
    env: {},
  });
  expect(run.stdout.split("\n")[0]).toBe(`${expected}n`);
  // The seed gives Node and the browser the same solution.
  const parsed = await page.evaluate((svg) => {
    return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.outerHTML;
  }, run.stderr);
  expect(
    await page.evaluate(() => new XMLSerializer().serializeToString(document.querySelector("#picture svg") as Node)),
  ).toBe(parsed);
});

test("the chart has a bar and a row for each number of walls", async () => {
  await open("problem=quoridor&board=3&walls=all");
  await finished();
  expect(await page.locator("#rows td").allTextContents()).toEqual(["1", "8", "20", "16", "2"]);
  const heights = (): Promise<number[]> =>
    page.locator(".bar").evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().height));
  const linear = await heights();
  expect(linear.map((height) => Math.round((20 * height) / linear[2]))).toEqual([1, 8, 20, 16, 2]);
  await page.getByLabel("Log scale").check();
  expect((await heights())[1]).toBeGreaterThan(1.5 * linear[1]);
});

test("there is no chart where every tiling has as many pieces", async () => {
  await open("problem=tiling&cells=11-11&pieces=domino");
  await finished();
  expect(await page.locator("#bars").isVisible()).toBe(false);
  await page.getByRole("button", { name: "monomino" }).click();
  await expect.poll(() => page.locator("#bars").isVisible()).toBe(true);
});

test("a problem with no solution counts 0, and says why there is no picture", async () => {
  await open("problem=tiling&cells=111&pieces=domino");
  await finished();
  expect(await shownCount()).toBe("0");
  expect(await textOf("#picture-note")).toContain("no solution");
});

test("the URL holds the settings and the picture's seed", async () => {
  await open();
  await page.getByLabel("Lattice").check();
  await page.getByLabel("What to count").selectOption("independent");
  await page.getByLabel("Rows", { exact: true }).fill("5");
  await page.getByLabel("Columns").fill("5");
  await expectCount("55447");
  await finished();
  const first = await page.innerHTML("#picture");
  await page.getByRole("button", { name: "Another" }).click();
  await expect.poll(() => page.innerHTML("#picture")).not.toBe(first);
  const second = await page.innerHTML("#picture");
  expect(new URL(page.url()).hash).toBe("#problem=lattice&count=independent&lattice=grid&rows=5&columns=5&seed=2");

  await page.reload();
  await finished();
  expect([await shownCount(), await page.innerHTML("#picture")]).toEqual(["55447", second]);
  await page.getByRole("link", { name: "Aztec" }).click();
  await expectCount(String(2n ** 55n));
  await page.goBack();
  await expectCount("55447");
});

test.each([
  ["problem=sudoku", "problem must be one of"],
  ["size=%E0%A4%A", "size must be a whole number"],
  ["problem=tiling&cells=12-01", "cells must be"],
  ["constructor=1", 'no setting "constructor"'],
  ["problem=tiling&pieces=<b>bold</b>", '"<b>bold</b>"'],
])("the damaged link %s gets a message and no count", async (fragment, words) => {
  await open(fragment);
  const message = await textOf("#message");
  expect(message).toContain("This link is damaged");
  expect(message).toContain(words);
  expect([await shownCount(), await page.locator("#message *").count()]).toEqual(["", 0]);
  await page.getByRole("button", { name: "Count", exact: true }).click();
  await expect.poll(shownCount).toMatch(/^\d+$/);
  expect(await textOf("#message")).toBe("");
});

test.each([
  ["size=99", 3],
  ["problem=lattice&rows=5000&columns=5000&count=independent", 3],
  ["problem=tiling&pieces=Q9", 1],
])("%s is refused with the command's cause, and without its flags", async (fragment, status) => {
  await open(fragment);
  await expect.poll(() => textOf("#message")).toMatch(/^No count: .{20}/);
  // The message gives the memory limit, so the command gets the browser's.
  const refusal = shell(`${(await textOf("#command")).split("\n")[0]} --max-memory 1G`);
  expect(refusal.status).toBe(status);
  const message = await textOf("#message");
  expect(refusal.stderr).toContain(message.replace("No count: ", "").replace(/: choose a [^:]*$/, ""));
  expect(message).not.toMatch(/--\w|maxMemory/);
  expect(await shownCount()).toBe("");
});

test("a mistake in the form takes the old count away", async () => {
  await open();
  await expectCount(T8);
  await page.getByLabel("Side", { exact: true }).fill("2.5");
  await expect.poll(() => textOf("#message")).toContain("size must be a whole number");
  expect(await shownCount()).toBe("");
});

test("a long count shows progress, leaves the page responsive, and can be cancelled", async () => {
  await open("size=33");
  await expect.poll(() => page.evaluate(() => document.querySelector("progress")?.value)).toBeGreaterThan(0);
  await page.getByLabel("Side to race").selectOption("6");
  await page.getByRole("button", { name: "Race" }).click();
  await expect.poll(() => textOf("#verdict")).toContain("Each got");
  expect([await textOf("#status"), page.workers().length]).toEqual(["Counting…", 2]);

  await page.getByRole("button", { name: "Cancel" }).click();
  expect([await textOf("#status"), await shownCount()]).toEqual(["Cancelled.", ""]);
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByLabel("Side", { exact: true }).fill("8");
  await expectCount(T8);
});

test("a board can be chosen, drawn and tiled by keyboard alone", async () => {
  await open("cells=000-000&pieces=monomino");
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "ArrowRight", "ArrowRight", "ArrowRight", "Tab", "Tab");
  await press("Space", "Shift+ArrowRight", "Shift+ArrowDown", "ArrowLeft", "Enter");
  await expectCount("1");
  expect(page.url()).toContain("cells=110-110&");
  // The whole board is one stop. Then come its four controls, the list of pieces, the monomino and the domino.
  await press(...new Array(7).fill("Tab"), "Space");
  await expectCount("7");
  expect(page.url()).toContain("pieces=monomino,domino&");
});

test("dragging paints cells, and resizing keeps them", async () => {
  await open("problem=tiling&cells=0000&pieces=domino");
  await expect.poll(() => textOf("#message")).toContain("no cell");
  await page.getByLabel("Row 1, column 1").hover();
  await page.mouse.down();
  for (const column of [2, 3, 4]) await page.getByLabel(`Row 1, column ${column}`).hover();
  await page.mouse.up();
  await expectCount("1");
  await page.getByLabel("Height").selectOption("2");
  await expectCount("5");
});

test.each([
  "size=12",
  "problem=lattice&rows=3&columns=300&count=independent",
  "problem=quoridor",
  `problem=tiling&pieces=domino&cells=${new Array(12).fill("1".repeat(12)).join("-")}`,
])("at a phone's width nothing scrolls sideways: %s", async (fragment) => {
  await open(fragment, { viewport: { width: 360, height: 740 }, hasTouch: true });
  await finished();
  if (await page.locator("summary").isVisible()) await page.locator("summary").tap();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the race times three methods, which agree", async () => {
  await open();
  await page.getByRole("button", { name: "Race" }).click();
  await expect.poll(() => textOf("#verdict")).toMatch(/^Each got 10,834,893,628,237,824\. WASM was [\d,.]+ times/);
  const time = expect.stringMatching(/\d m?s$/);
  expect(await page.locator("#lanes b").allTextContents()).toEqual([time, time, time]);
});

test("all the files together are at most 200 kB compressed", () => {
  const files = readdirSync(site.folder, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  expect(files).toContain("index.html");
  const sizes = files.map((name) => gzipSync(readFileSync(join(site.folder, name))).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(200_000);
});
