// Heat maps: whose shares they show, and that they can be read.
import { expect, test } from "vitest";
import {
  DESKTOP,
  drop,
  expectCount,
  finished,
  isShown,
  open,
  PHONE,
  page,
  savedBy,
  textOf,
  textsOf,
  tick,
} from "../visitor.js";

test("the heat map has each cell's share", async () => {
  await open("problem=lattice&count=independent&rows=1&columns=3");
  await finished();
  await tick("heat");
  await expect.poll(() => textsOf("#heat text")).toEqual(["40", "20", "40"]);
  expect(await textOf("#heat-legend")).toContain("percent of the 5 solutions");
});

test("a map of edges does not call its vertices' names percentages", async () => {
  await open("problem=lattice&count=perfect&lattice=hypercube&order=3&heat=yes");
  await finished();
  expect(await textOf("#heat-legend")).toMatch(/^An edge's shade shows the percent of the 9 solutions/);
});

test("beside the smallest solutions, the map is of those, and says so", async () => {
  await open("problem=lattice&count=dominating&rows=6&columns=6&min=yes&heat=yes");
  await finished();
  expect(await textOf("#heat-min-legend")).toContain("percent of the 288 smallest solutions");
  // Each has 10 vertices, and each of the 36 shares is rounded.
  const total = (await textsOf("#heat-min text")).reduce((sum, share) => sum + Number(share), 0);
  expect(Math.abs(total - 1000)).toBeLessThanOrEqual(18);
  expect([await isShown("#heat-panel"), await isShown("#heat-max-panel")]).toEqual([false, false]);
  await tick("max");
  await expect.poll(() => textsOf("#heat-max text")).toEqual(new Array(36).fill("100"));
  expect(await isShown("#heat-min-panel")).toBe(true);
});

test.each([
  ["hexagon:3,3,3", "lozenge", 3],
  ["hexagon:3,3,3", "triamond", 6],
  ["4x4", "domino", 2],
])("%s by %s has %i maps, each under a drawing of its own, and they are saved as one", async (region, piece, maps) => {
  await open(`problem=tiling&shape=named&region=${region}&pieces=${piece}&heat=yes`);
  await finished();
  const icons = await page.$$eval("#heat svg [transform^=scale]", (all) => all.map((icon) => icon.innerHTML));
  expect([icons.length, new Set(icons).size]).toEqual([maps, maps]);
  expect(String((await savedBy("#heat-svg")).bytes).match(/scale\(/g)).toHaveLength(maps);
});

test("Quoridor's maps are named in words", async () => {
  await open("problem=quoridor&board=2&walls=all&heat=yes");
  await finished();
  expect(await textsOf("#heat text")).toEqual(["horizontal wall", "33", "vertical wall", "33"]);
});

async function expectLegible(maps) {
  await finished();
  const { boxes, least, overflow } = await page.evaluate(() => {
    const sizeOf = (text) => text.getAttribute("font-size") * text.getScreenCTM().a;
    return {
      boxes: [...document.querySelectorAll("#heat svg")].map((map) => map.getBoundingClientRect().toJSON()),
      least: Math.min(...[...document.querySelectorAll("#heat text")].map(sizeOf)),
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    };
  });
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const covered = boxes.filter((a, i) => boxes.slice(0, i).some((b) => overlap(a, b)));
  expect([boxes.length, covered, overflow]).toEqual([maps, [], 0]);
  expect(least).toBeGreaterThan(9);
}

test.each([
  ["problem=tiling&shape=named&region=5x8&pieces=tetromino", PHONE, 5],
  ["problem=lattice&count=independent&rows=3&columns=40", PHONE, 1],
  ["problem=tiling&shape=named&region=hexagon:3,3,3&pieces=triamond", DESKTOP, 6],
])("the maps of %s are legible", async (fragment, size, maps) => {
  await open(`${fragment}&heat=yes`, size);
  await expectLegible(maps);
});

test("so are those of eight queens, as eight variables", async () => {
  const rows = [0, 1, 2, 3, 4, 5, 6, 7];
  const attacks = (gap) => rows.flatMap((column) => [-gap, 0, gap].map((step) => [column, column + step]));
  const constraints = rows.flatMap((a) =>
    rows
      .slice(a + 1)
      .map((b) => ({ on: [`q${a}`, `q${b}`], forbidden: attacks(b - a).filter(([, to]) => to in rows) })),
  );
  const variables = Object.fromEntries(rows.map((row) => [`q${row}`, rows]));
  await open("problem=file&heat=yes", PHONE);
  await drop("queens.json", JSON.stringify({ version: 1, variables, constraints }));
  await expectCount("92");
  await expectLegible(8);
});
