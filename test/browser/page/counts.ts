// Counts, links, and what the page says where there is no count.
import { expect, test } from "vitest";
import {
  back,
  choose,
  click,
  expectCount,
  expectText,
  fill,
  finished,
  isShown,
  link,
  open,
  page,
  pictureOf,
  reload,
  savedBy,
  shownCount,
  T8,
  textOf,
  textsOf,
  tick,
  visit,
} from "../visitor.js";

test("the first visit counts the triangle and draws it, with no special headers", async () => {
  await visit();
  await finished();
  expect([await shownCount(), await isShown("#picture svg")]).toEqual([T8, true]);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  expect(await textOf("#install")).toContain("npm install");
});

test.each([
  ["size=10", "2762969157990069591343104"],
  ["problem=lattice&count=matchings&rows=4&columns=4", "10012"],
  ["problem=lattice&lattice=triangle-points&rows=5&colors=3", "6"],
  ["problem=lattice&count=dominating&rows=3&columns=3", "291"],
  ["problem=lattice&count=paths&rows=5&columns=5", "8512"],
  ["problem=lattice&count=paths&rows=2&columns=2&corners=no", "12"],
  ["problem=lattice&count=cycles&rows=4&columns=4", "213"],
  ["problem=lattice&count=mazes&rows=4&columns=4", "100352"],
  ["problem=lattice&count=districts&rows=5&columns=5&parts=5&area=5", "4006"],
  ["problem=tiling&shape=named&region=hexagon:2,2,2&pieces=AV", "20"],
  ["problem=quoridor", "1375968129062134174771"],
  ["problem=tiling&shape=named&region=hexagon:3,3,3&pieces=lozenge", "980"],
])("%s counts %s, and has a picture", async (fragment, expected) => {
  await open(fragment);
  await finished();
  expect([await shownCount(), await isShown("#picture svg")]).toEqual([expected, true]);
});

test("Back returns to the problem before", async () => {
  await open();
  await expectCount(T8);
  await fill("[name=size]", "2");
  await expectCount("24");
  await fill("[name=size]", "3");
  await expectCount("528");
  await click("#submit");
  await back();
  await expectCount("24");
  await back();
  await expectCount(T8);
});

test("the URL holds the settings and the picture's seed", async () => {
  await open();
  await choose("problem", "lattice");
  await fill("[name=rows]", "5");
  await fill("[name=columns]", "5");
  await page.select("[name=count]", "independent");
  await expectCount("55447");
  await finished();
  const first = await pictureOf();
  await click("#another");
  await expect.poll(pictureOf).not.toBe(first);
  const second = await pictureOf();
  expect(await link()).toBe("#problem=lattice&count=independent&lattice=grid&rows=5&columns=5&seed=2");
  await reload();
  await finished();
  expect([await shownCount(), await pictureOf()]).toEqual(["55447", second]);
});

test("an example is counted, even if it is the current link and a field was emptied", async () => {
  await open();
  await click("#examples a");
  await expectCount(String(2n ** 55n));
  await fill("[name=region]", "");
  await expectText("#message", "Region must be");
  await click("#examples a");
  await expectCount(String(2n ** 55n));
});

test.each([
  ["problem=sudoku", "problem must be one of"],
  ["size=%E0%A4%A", "size must be a whole number"],
  ["problem=tiling&cells=12-01", "cells must be"],
  ["constructor=1", 'no setting "constructor"'],
  ["problem=tiling&pieces=<b>bold</b>", '"<b>bold</b>"'],
])("the damaged link %s gets a message and no count", async (fragment, words) => {
  await open(fragment);
  await expectText("#message", "This link is damaged");
  expect(await textOf("#message")).toContain(words);
  expect([await shownCount(), await textsOf("#message *")]).toEqual(["", []]);
  await click("#submit");
  await expect.poll(shownCount).toMatch(/^\d+$/);
  expect(await textOf("#message")).toBe("");
});

test.each([
  ["size=37", /^The count needs more memory than the page has\. Lower Side\.$/],
  ["size=99", /^The count is too large for the page\. Lower Side\.$/],
  ["problem=lattice&rows=200&columns=200", /^The count needs more memory [a-z ]*\. Lower Rows or Columns\.$/],
  ["problem=lattice&rows=0", /^Rows must be at least 1\.$/],
  ["problem=tiling&cells=00-00", /^The board is empty\. Click some cells, or press Fill\.$/],
  [
    "problem=tiling&shape=named&region=hexagon:3,3,3",
    /triangles, which domino and L3 cannot cover\. Remove them from Pieces/,
  ],
  ["problem=tiling&pieces=domino,L3,lozenge", /squares, which lozenge cannot cover\. Remove it from Pieces/],
  ["problem=tiling&pieces=Q9", /^Pieces has "Q9", which is unknown/],
  ["problem=tiling&pieces=domino,T4:3..2", /^The supply of T4 must have its smaller number first\.$/],
  ["problem=tiling&pieces=2x2x2", /^Pieces: 2x2x2 is solid/],
  ["problem=tiling&shape=named&region=aztec:3&faultfree=yes", /^“Straight cuts” is a rule for boxes/],
  ["problem=lattice&count=districts&parts=2&area=5..4", /^The range in Vertices in each must/],
  ["problem=lattice&rows=200&columns=200&colors=9", /Lower Rows, Columns or Colors\.$/],
  ["problem=lattice&count=paths&lattice=wheel&from=0&to=9", /^To: the lattice has no vertex "9"/],
  ["problem=lattice&count=reliability&terminals=0,0+9,9", /^Terminals: the lattice has no vertex "9,9"/],
  ["problem=lattice&count=reliability&vertexChance=3/2", /^“A vertex works” must be a chance from 0 to 1/],
  ["size=20&distinct=yes", /^The count needs more memory .* or untick “Count up to symmetry”\.$/],
  ["problem=tiling&shape=named&region=blob:3", /^Region "blob:3" is not a shape/],
  ["problem=tiling&shape=named&region=3xk", /^Each side in Region must be a number, or grow with n/],
])("%s gets a sentence about a control", async (fragment, sentence) => {
  await open(fragment);
  await expectText("#message", sentence);
  expect([await shownCount(), await isShown("#picture-panel")]).toEqual(["", false]);
});

test("a mistake in the form takes the old count away", async () => {
  await open();
  await expectCount(T8);
  await fill("[name=size]", "2.5");
  await expectText("#message", "Side must be a whole number");
  expect(await shownCount()).toBe("");
});

test("spaces and capitals are taken", async () => {
  await open("problem=tiling&shape=named&region=2x2&pieces=domino");
  await fill("[name=region]", "6 x 10");
  await expectCount("4213133");
  await fill("[name=region]", "2 X 3");
  await fill("[name=pieces]", "domino L3");
  await expectCount("5");
  expect(await link()).toContain("region=2x3&pieces=domino,L3&");
  await open("problem=quoridor&board=3&walls=1");
  await fill("[name=walls]", "All");
  await expectCount("47");
});

test("the heading names every rule", async () => {
  await open("problem=tiling&shape=named&region=4x4&pieces=domino&tatami=yes");
  await expectCount("2");
  expect(await textOf("#title")).toBe("Tilings of 4x4 by domino, with no four pieces meeting (tatami)");
  await open("problem=tiling&shape=named&region=4x4&pieces=T4:2,L4:0..1,S4&once=yes&flip=no&distinct=yes");
  await expectText(
    "#title",
    "Tilings of 4x4 by T4 (exactly 2), L4 (0 to 1) and S4, with each other piece exactly once and no piece turned over, up to symmetry",
  );
});

test("a long count tells its cost and waits, then shows progress and can be cancelled", async () => {
  await open("size=33");
  await expectText("#cost", /takes about \d+ minutes and \d+ MiB of memory/);
  expect(await isShown("#cancel")).toBe(false);
  await click("#start");
  await expect.poll(() => page.$eval("progress", (bar) => bar.value)).toBeGreaterThan(0);
  expect([await textOf("#status"), await isShown("#cost")]).toEqual(["Counting…", true]);
  await click("#cancel");
  expect([await textOf("#status"), await shownCount()]).toEqual(["Cancelled.", ""]);
  await fill("[name=size]", "8");
  await expectCount(T8);
  expect(await isShown("#cost")).toBe(false);
});

test("a count by determinant stands where its picture is out of reach", async () => {
  await open("problem=lattice&count=perfect&rows=40&columns=40");
  await finished();
  expect(await shownCount()).toMatch(/^\d{190,}$/);
  expect(await textOf("#picture-note")).toMatch(/^A random solution .* memory .* Lower Rows or Columns\.$/);
  await tick("heat");
  await expectText("#heat-note", /^The heat map .* memory/);
  expect(await shownCount()).toMatch(/^\d{190,}$/);
});

test.each([
  [12, 64],
  [50, 1228],
])("a maze of side %i is drawn and saved", async (side, digits) => {
  await open(`problem=lattice&count=mazes&rows=${side}&columns=${side}`);
  await finished();
  expect(await textOf("#facts")).toContain(`${digits.toLocaleString("en")} digits`);
  const svg = String((await savedBy("#picture-svg")).bytes);
  expect(/d="([^"]*)"[^>]*stroke-width="5"/.exec(svg)[1].match(/M/g)).toHaveLength(side * side - 1);
});

test("the race compares one algorithm at the side that it names", async () => {
  await open("size=1");
  expect(await textsOf("#race-size option")).toEqual(["6", "7", "8"]);
  await click("#race");
  await expectText("#verdict", /^At side 8, WASM summed the rows [\d.]+ times .* Each got 10,834,893,628,237,824\.$/);
  expect(await textsOf("#lanes li")).toEqual(
    [/^BigInt.*\d m?s$/, /^WASM.*\d m?s$/].map((lane) => expect.stringMatching(lane)),
  );
});
