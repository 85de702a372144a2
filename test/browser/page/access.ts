// The page on a phone, and by the rules of accessibility.
import axe from "axe-core";
import { expect, test } from "vitest";
import { click, DESKTOP, expectText, finished, open, PHONE, page } from "../visitor.js";

const EVERY_PANEL = "problem=lattice&count=independent&rows=3&columns=40&heat=yes&max=yes&terms=yes&last=40";
const DRAWN = `problem=tiling&pieces=domino,L3,O4:1&cells=${new Array(3).fill("1".repeat(12)).join("-")}`;

test.each([
  [EVERY_PANEL, DESKTOP, "Done"],
  [DRAWN, PHONE, "Done"],
  ["problem=model&heat=yes", PHONE, "Done"],
  ["problem=lattice&count=reliability&rows=3&columns=3", DESKTOP, "Done"],
  ["size=33", DESKTOP, "By estimate"],
  ["problem=file&count=districts&parts=3..2", PHONE, /^$/],
])("axe finds no violation in %s", async (fragment, size, status) => {
  await open(fragment, size);
  await expectText("#status", status);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { violations: found } = await window.axe.run({ resultTypes: ["violations"] });
    return found.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
  });
  expect(violations).toEqual([]);
});

test.each([EVERY_PANEL, DRAWN, "problem=quoridor"])(
  "on a phone, %s fits and its controls are large",
  async (fragment) => {
    await open(fragment, PHONE);
    await finished();
    await click("summary");
    const { overflow, small } = await page.evaluate(() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      const controls = [...document.querySelectorAll("button, select, input, summary, a")].filter((control) => {
        return control.checkVisibility() && !control.closest("#cells");
      });
      const tooSmall = controls.filter((control) => {
        const { width, height } = (control.closest(".check") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      });
      return { overflow: scrollWidth - clientWidth, small: tooSmall.map((control) => control.outerHTML) };
    });
    expect([overflow, small]).toEqual([0, []]);
  },
);

test.each([DESKTOP, PHONE])("at $width pixels, no select cuts off a label", async (size) => {
  await open("problem=lattice&rows=2&columns=2&terms=yes", size);
  await finished();
  const spare = await page.$$eval("select", (selects) => {
    return selects
      .filter((select) => select.checkVisibility())
      .map((select) => {
        const { offsetWidth } = select;
        // Left to itself, a select is as wide as its longest label.
        select.style.width = "max-content";
        return offsetWidth - select.offsetWidth;
      });
  });
  expect(spare).toHaveLength(4);
  expect(Math.min(...spare)).toBeGreaterThanOrEqual(0);
});
