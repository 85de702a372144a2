// Drawing a board and picking its pieces.
import { expect, test } from "vitest";
import {
  back,
  boxOf,
  choose,
  click,
  DESKTOP,
  expectCount,
  expectText,
  fill,
  link,
  open,
  PHONE,
  page,
  press,
  reload,
  textOf,
  visit,
} from "../visitor.js";

const BOARD = "110-011-111";
const cell = (row, column) => `[aria-label="Row ${row}, column ${column}"]`;

function drawing() {
  return page.$$eval("#cells button", (cells) => {
    const digits = cells.map(
      (own) => `${own.ariaLabel.endsWith("column 1") ? "-" : ""}${Number(own.ariaPressed === "true")}`,
    );
    return digits.join("").slice(1);
  });
}

async function middleOf(row, column) {
  const { x, y, width, height } = await boxOf(cell(row, column));
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

test("a board can be chosen, drawn and tiled by keyboard alone", async () => {
  await open("cells=000-000&pieces=monomino");
  await page.focus("[name=problem]:checked");
  await press("ArrowRight", "ArrowRight", "ArrowRight", "Tab", "Tab");
  await press("Space", "Shift+ArrowRight", "Shift+ArrowDown", "ArrowLeft", "Enter", "ArrowRight", "Space", "Control+z");
  await expect.poll(link).toContain("cells=110-110&");
  await expectCount("1");
  // The whole board is one stop. Then come its six controls, the list of pieces, the monomino and the domino.
  await press(...new Array(9).fill("Tab"), "Space");
  await expectCount("7");
  expect(await link()).toContain("pieces=monomino,domino&");
});

test("a drag in one leap paints the whole line, and is one step to undo", async () => {
  await open("problem=tiling&cells=00000000-00000000&pieces=domino");
  await page.mouse.move(...(await middleOf(1, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(1, 8)));
  await page.mouse.up();
  expect(await drawing()).toBe("11111111-00000000");
  await expectCount("1");
  await click("#undo");
  expect(await drawing()).toBe("00000000-00000000");
  await click("#redo");
  expect(await drawing()).toBe("11111111-00000000");
});

test("the drawing outlasts a smaller size, and Clear can be undone", async () => {
  await open(`problem=tiling&cells=${BOARD}`);
  // Typing 10 passes through a height of 1.
  await page.focus("#drawn-rows");
  await press("1", "0", "Tab");
  await expect.poll(drawing).toBe(`${BOARD}${"-111".repeat(7)}`);
  await page.select("#drawn-rows", "3");
  await page.select("#drawn-columns", "1");
  expect(await drawing()).toBe("1-0-1");
  await page.select("#drawn-columns", "3");
  expect(await drawing()).toBe(BOARD);
  await click("#clear");
  expect(await drawing()).toBe("000-000-000");
  await click("#undo");
  expect(await drawing()).toBe(BOARD);
});

test("the drawing outlasts Name it and a reload, but a link to the usual board still means that", async () => {
  await open(`problem=tiling&cells=${BOARD}&region=2x3`);
  await choose("shape", "named");
  await expect.poll(link).toContain("shape=named");
  await reload();
  await choose("shape", "drawn");
  expect(await drawing()).toBe(BOARD);
  await expect.poll(link).toContain(BOARD);
  await page.evaluate(() => location.assign("#problem=tiling"));
  await expect.poll(drawing).toMatch(/^01111110-/);
  await click("#undo");
  expect(await drawing()).toBe(BOARD);
});

test("Back keeps the cells that a smaller size hides", async () => {
  await visit("problem=tiling&cells=1111-1110-1100&pieces=monomino");
  await page.select("#drawn-columns", "2");
  await expect.poll(link).toContain("cells=11-11-11&");
  await click("#cells button");
  await expect.poll(link).toContain("cells=01-11-11&");
  await back();
  await expect.poll(drawing).toBe("11-11-11");
  await page.select("#drawn-columns", "4");
  expect(await drawing()).toBe("1111-1110-1100");
});

test("a supply is taken as a range in words, and never as another number", async () => {
  await open("problem=tiling&shape=named&region=4x4&pieces=T4");
  for (const [typed, title] of [
    ["1 to 4", "T4 (1 to 4)"],
    ["2–4", "T4 (2 to 4)"],
    ["3 .. 4", "T4 (3 to 4)"],
  ]) {
    await fill("[aria-label='How many of T4']", typed);
    await expectText("#title", title);
  }
  await fill("[aria-label='How many of T4']", "1,2");
  await expectText("#message", "The supply of T4 must be a number");
  await fill("[name=pieces]", "T4:0-4 tromino:0");
  await expectText("#title", "T4 (0 to 4) and tromino (exactly 0 of each)");
  await expectCount("2");
});

test("a finger's swipe leaves the drawing alone, and its tap draws", async () => {
  await visit(`problem=tiling&cells=${BOARD}`, { ...PHONE, hasTouch: true });
  await page.touchscreen.tap(...(await middleOf(1, 3)));
  await expect.poll(drawing).toBe("111-011-111");
  await page.touchscreen.touchStart(...(await middleOf(3, 2)));
  for (const row of [2, 1]) await page.touchscreen.touchMove(...(await middleOf(row, 2)));
  await page.touchscreen.touchEnd();
  expect(await drawing()).toBe("111-011-111");
  expect(await page.$eval("#cells", (grid) => getComputedStyle(grid).touchAction)).toBe("manipulation");
});

test("each piece has a supply, which clicks raise and other clicks keep", async () => {
  const pieces = () => page.$eval("[name=pieces]", (input) => input.value);
  await open("problem=tiling&shape=named&region=4x4&pieces=L4:1");
  await click("[aria-label='Add T4']");
  await click("[aria-label='Add T4']");
  await click("[aria-label='Add S4']");
  await fill("[aria-label='How many of S4']", "1");
  expect(await pieces()).toBe("L4:1,T4:2,S4:1");
  await expect.poll(link).toContain("S4:1");
  await expectCount("8");
  await fill("[name=pieces]", "T4:2,domino");
  expect(await page.$eval("[aria-label='How many of T4']", (input) => input.value)).toBe("2");
  await click("[aria-label='Add T4']");
  await click("[aria-label='Remove domino']");
  expect(await pieces()).toBe("T4:3");
});

test.each([DESKTOP, PHONE])(
  "at $width pixels, Count brings the result into view, with the reason for a 0",
  async (size) => {
    await open(`problem=tiling&pieces=domino&cells=${new Array(11).fill("1".repeat(11)).join("-")}`, size);
    await expectCount("0");
    await click("#submit");
    await expectText("#reason", "121 cells");
    expect(await textOf("#count")).toBe("0");
    expect((await boxOf("#title")).top).toBeGreaterThanOrEqual(0);
    expect((await boxOf("#reason")).bottom).toBeLessThanOrEqual(size.height);
  },
);
