// What a visitor is left with after a half-filled form, a scrolled page or a network that is down.
import { expect, onTestFinished, test } from "vitest";
import {
  back,
  boxOf,
  click,
  DESKTOP,
  drop,
  expectCount,
  expectText,
  fill,
  finished,
  link,
  open,
  PHONE,
  page,
  press,
  reload,
  shownCount,
  site,
  stallPictures,
  textOf,
  visit,
} from "../visitor.js";

async function expectInView(selector, { height }) {
  const { top, bottom } = await boxOf(selector);
  expect([top >= 0, bottom > top, bottom <= height]).toEqual([true, true, true]);
}

test.each([DESKTOP, PHONE])("at $width pixels, a file's count or error comes into view", async (size) => {
  await open("problem=file&count=mazes", size);
  await page.evaluate(() => scrollTo(0, 1e6));
  await drop("ring.txt", "1 2\n2 3\n3 1\n");
  await expectCount("3");
  await expectInView("#count", size);
  await page.evaluate(() => scrollTo(0, 1e6));
  await drop("cut.col", "p edge 3 2\ne 1 2\ne 2\n");
  await expectText("#message", "Line 3");
  await expectInView("#message", size);
});

test.each([DESKTOP, PHONE])("at $width pixels, Enter in Last n brings the terms into view", async (size) => {
  await open("problem=lattice&count=independent&rows=3&columns=3&max=yes&heat=yes&terms=yes&last=2", size);
  await finished();
  await fill("[name=last]", "4");
  await press("Enter");
  await expectText("#terms", "227");
  await finished();
  await expectInView("#terms", size);
});

test("a drawing made with no pieces is in the link", async () => {
  await visit("problem=tiling&cells=11-11&pieces=domino");
  await fill("[name=pieces]", "");
  await click("#cells button");
  await expect.poll(link).toContain("cells=01-11&pieces=&");
  await page.evaluate(() => sessionStorage.clear());
  await reload();
  await expectText("#message", /^Pieces must be/);
  await fill("[name=pieces]", "L3");
  await expectCount("1");
});

test("Back from an emptied control returns to the last count, and a mended one leaves no trace", async () => {
  await visit("problem=lattice&count=independent&rows=1&columns=1");
  await expectCount("2");
  await fill("[name=rows]", "2");
  await expectCount("3");
  await fill("[name=rows]", "");
  await expectText("#message", "Rows must be");
  await back();
  await expectCount("3");
  await fill("[name=rows]", "");
  await expectText("#message", "Rows must be");
  await fill("[name=rows]", "3");
  await expectCount("5");
  await back();
  await expectCount("3");
});

test("the last problem's picture cannot be saved while the next is drawn", async () => {
  await visit("size=2");
  await finished();
  await page.evaluate(() => {
    window.saved = 0;
    HTMLAnchorElement.prototype.click = () => window.saved++;
  });
  const saveByKeyboard = async () => {
    await page.focus("#picture-svg");
    await press("Enter");
    return page.evaluate(() => window.saved);
  };
  expect(await saveByKeyboard()).toBe(1);
  await stallPictures();
  await fill("[name=size]", "3");
  await expectText("#status", "Drawing");
  expect(await saveByKeyboard()).toBe(1);
});

test.each([
  ["the worker", "size=0", "[name=size]", "528"],
  ["the engine", "problem=lattice&rows=0&columns=1", "[name=rows]", "12"],
])(
  "with no network to fetch %s, the page says so, and Count works once it is back",
  async (part, fragment, control, count) => {
    await visit(fragment);
    await expectText("#message", "at least 1");
    site.cut = part === "the worker" ? /./ : /engine/;
    onTestFinished(() => {
      site.cut = undefined;
    });
    await fill(control, "3");
    await expectText("#message", /^A part of the page could not be fetched\. Check your connection, then try again\.$/);
    site.cut = undefined;
    await click("#submit");
    await finished();
    expect([await shownCount(), await textOf("#message")]).toEqual([count, ""]);
  },
);

test("nor is a file blamed for the network", async () => {
  await visit("problem=file");
  site.cut = /./;
  onTestFinished(async () => {
    site.cut = undefined;
    await visit();
  });
  await drop("edge.txt", "1 2\n");
  await expectText("#notice", "Check your connection");
});
