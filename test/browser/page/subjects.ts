// Families of graphs, arcs, reliability, packings, shapes, and models that are typed.
import { expect, test } from "vitest";
import { NAMED_GRAPHS } from "../../../src/playground/named-graphs.js";
import {
  back,
  click,
  drop,
  expectCount,
  expectText,
  fill,
  finished,
  isShown,
  link,
  open,
  page,
  reload,
  shownCount,
  textOf,
  textsOf,
  tick,
} from "../visitor.js";

test.each([
  ["problem=lattice&count=cycles&lattice=petersen&order=5&second=2", "57"],
  ["problem=lattice&count=mazes&lattice=hypercube&order=4", "42467328"],
  ["problem=lattice&count=perfect&lattice=bipartite&order=5&second=5", "120"],
  ["problem=lattice&count=mazes&lattice=circulant&order=10&steps=1,2", "30250"],
  ["problem=tiling&shape=named&region=3x3&pieces=O4&pack=yes", "5"],
  ["problem=tiling&shape=named&region=5x6&pieces=domino&faultfree=yes", "6"],
  ["problem=shapes&figure=animals&plane=square&length=12", "505861"],
  ["problem=shapes&figure=animals&plane=triangular&length=7&distinct=yes", "333"],
  ["problem=shapes&figure=walks&plane=cubic&length=6", "16926"],
  ["problem=shapes&figure=polygons&plane=square&length=24", "2521270"],
])("%s counts %s, and has a picture", async (fragment, expected) => {
  await open(fragment);
  await finished();
  expect([await shownCount(), await isShown("#picture svg")]).toEqual([expected, true]);
});

test("every graph of the list is counted, and those that repeat have a recurrence", async () => {
  const recurring = [];
  for (const name of Object.keys(NAMED_GRAPHS)) {
    await open(`problem=lattice&count=independent&lattice=${name}&rows=2&columns=3&order=3&terms=yes&last=3`);
    await finished();
    expect([name, await shownCount(), await textOf("#recurrence-note")]).toEqual([
      name,
      expect.stringMatching(/^[1-9]/),
      "",
    ]);
    expect(await textsOf("#terms td")).toHaveLength(3);
    if (await isShown("#recurrence")) recurring.push(name);
  }
  expect(recurring).toEqual(expect.arrayContaining(["grid", "wheel", "petersen"]));
  expect(recurring).not.toContain("queen");
});

test("shapes have terms, and no heat map", async () => {
  await open("problem=shapes&length=5&distinct=yes&terms=yes&last=7&heat=yes");
  await finished();
  expect(await textsOf("#terms td")).toEqual(["1", "1", "2", "5", "12", "35", "108"]);
  expect([await isShown("[name=heat]"), await isShown("#heat-panel")]).toEqual([false, false]);
});

test("a region with n gives its terms and its recurrence, and no count", async () => {
  await open("problem=tiling&shape=named&region=2x2&pieces=domino");
  await expectCount("2");
  await fill("[name=region]", "3 x n");
  await expectText("#recurrence", "a(n) = 4*a(n-2) - a(n-4)");
  expect((await textsOf("#terms td")).slice(0, 6)).toEqual(["0", "3", "0", "11", "0", "41"]);
  expect([await shownCount(), await isShown("#picture-panel"), await isShown("[name=heat]")]).toEqual([
    "",
    false,
    false,
  ]);
  await tick("distinct");
  await expect.poll(async () => (await textsOf("#terms td")).slice(0, 4)).toEqual(["0", "2", "0", "5"]);
  await fill("[name=region]", "3x4");
  await expectCount("5");
});

test("a network has its exact reliability, and its weakest links in order", async () => {
  await open("problem=file&count=reliability&edgeChance=p");
  await drop("kite.csv", "from,to,p\na,b,0.5\nb,c,0.5\na,c,0.5\nc,d,0.9\n");
  await expectText("#count", /^0\.45$/);
  await finished();
  expect(await textOf("#reason")).toBe("It fails with chance 0.55. The exact reliability is 9 / 20.");
  expect([(await textsOf("#weakest th"))[0], await textsOf("#weakest td")]).toEqual([
    "c--d",
    ["0.5", "0.45", "0.45", "0.45"],
  ]);
  expect([await isShown("#links svg"), await isShown("#asks")]).toEqual([true, false]);
  await fill("[name=edgeChance]", "1/3");
  await fill("[name=terminals]", "a b");
  await expectText("#count", "≈ 0.407407407407");
  await fill("[name=edgeChance]", "50 %");
  await expectText("#count", /^0\.625$/);
  for (const [typed, chance] of [
    ["99,95%", "0.9995"],
    ["100%", "1"],
    ["0 %", "0"],
    [".5%", "0.005"],
  ]) {
    await fill("[name=edgeChance]", typed);
    await expectText("#title", new RegExp(`with chance ${chance}$`));
  }
});

test("a very reliable network shows its chance of failure, and all its edges are listed", async () => {
  await open("problem=lattice&count=reliability&lattice=complete&order=5&edgeChance=0.9999");
  await finished();
  expect(await textOf("#reason")).toMatch(/^It fails with chance ≈ 5\.0000\d*e-16\./);
  expect(await textsOf("#weakest td")).toHaveLength(10);
});

test("terminals may have blanks, and a wrong attribute names its control", async () => {
  await open("problem=file&count=reliability&edgeChance=up");
  await drop("cities.csv", "from,to,up\nNew York,Rome,0.5\nRome,Oslo,0.5\n");
  await expectText("#count", /^0\.25$/);
  for (const [list, chance] of [
    ["New York, Rome", /^0\.5$/],
    ['"New York" Oslo', /^0\.25$/],
    ['"Oslo" , Rome,', /^0\.5$/],
  ]) {
    await fill("[name=terminals]", list);
    await expectText("#count", chance);
  }
  await fill("[name=edgeChance]", "down");
  await expectText("#message", "an attribute of the edges (An edge works).");
});

test("a link may spell a value as it is typed, and a mistake hides the further questions", async () => {
  await open("problem=tiling&shape=named&region=2+x+3&pieces=domino");
  await expectCount("3");
  await fill("[name=region]", "");
  await expectText("#message", "Region must be");
  expect(await isShown("#asks")).toBe(false);
});

test("arcs are followed, and the page says so", async () => {
  await open("problem=file&count=paths");
  await drop("ring.txt", "a b\nb c\nc a\n");
  await fill("[name=from]", "a");
  await fill("[name=to]", "c");
  await expectCount("2");
  expect(await textOf("#warnings")).toBe("");
  await page.select("[name=undirected]", "never");
  await expectCount("1");
  expect(await textOf("#warnings")).toContain("follows its arcs");
  await page.select("[name=count]", "mazes");
  await expectCount("3");
  await fill("[name=root]", "b");
  await expectCount("1");
  await page.select("[name=count]", "reliability");
  await expectText("#message", "give terminals (Terminals), or read each arc as an edge (Directions: Ignore them).");
  await fill("[name=terminals]", "a c");
  await expectText("#count", /^0\.81$/);
});

test("each example of a model is answered", async () => {
  const load = (place) => click(`#model-examples :nth-child(${place})`);
  await open("problem=model&max=yes");
  await expectCount("92343922085798834");
  expect([await isShown("[name=last]"), await isShown("[name=max]")]).toEqual([false, false]);
  await load(2);
  await expectCount("92");
  await load(3);
  await expectCount("161280");
  await load(4);
  await expect.poll(async () => (await textsOf("#terms td")).slice(0, 3)).toEqual(["7", "49", "265"]);
  await finished();
  expect([await isShown("#recurrence"), await isShown("[name=last]")]).toEqual([true, true]);
  await load(5);
  await expectText("#max-verdict", "Maximum cut edges: 12. This is one of 10 such solutions.");
  expect(await textsOf("#model-examples button")).toHaveLength(5);
});

test("a typed model is in the link, and its text stays text", async () => {
  const typed = (values) => JSON.stringify({ version: 1, variables: { "<b>&#+%": values } }, null, 1);
  await open("problem=model");
  await fill("[name=model]", typed([1, 2]));
  await expectCount("2");
  await fill("[name=model]", typed([1, 2, 3]));
  await expectCount("3");
  expect(await link()).toContain("model=");
  await reload();
  await finished();
  expect([await shownCount(), await textsOf("#results b")]).toEqual(["3", []]);
  await back();
  await expectCount("2");
});

test.each([
  [{ on: "all", connected: { values: [1] } }, "219"],
  [{ on: "rows", runs: { values: [1], lengths: [2] } }, "8"],
  [{ on: "rows", sorted: "increasing" }, "56"],
  [
    {
      on: "rows",
      automaton: {
        start: 0,
        transitions: [
          [0, 0, 0],
          [0, 1, 1],
          [1, 0, 0],
        ],
      },
    },
    "125",
  ],
  [{ on: [[0, 0]], weights: [[[1], "1/2"]] }, "19683 / 512"],
])("a model with the constraint %j has all its answers", async (constraint, expected) => {
  const statistic = { terms: [{ on: "all", sum: {} }] };
  const model = JSON.stringify({ version: 1, region: "3x3", values: [0, 1], constraints: [constraint], statistic });
  await open(`problem=model&heat=yes&min=yes&model=${encodeURIComponent(model)}`);
  await finished();
  expect([await shownCount(), (await textsOf("#results section:not([hidden]) > [id$=-note]")).join("")]).toEqual([
    expected,
    "",
  ]);
});

const modelLink = (keys) =>
  `problem=model&model=${encodeURIComponent(JSON.stringify({ version: 1, values: [0, 1], ...keys }))}`;

test("fractional weights have terms, and no recurrence", async () => {
  await open(`${modelLink({ region: "2xn", constraints: [{ on: [[0, 0]], weights: [[[1], "1/2"]] }] })}&last=3`);
  await finished();
  expect([await textsOf("#terms td"), await isShown("#recurrence-panel")]).toEqual([
    ["9 / 4", "81 / 16", "729 / 64"],
    false,
  ]);
});

test("a chart of huge scores is refused by that cause", async () => {
  await open(modelLink({ region: "2x2", statistic: { terms: [{ on: [[0, 0]], scores: [[[1], 1e7]] }] } }));
  await finished();
  expect([await shownCount(), await textOf("#distribution-note")]).toEqual([
    "16",
    expect.stringMatching(/smaller scores\.$/),
  ]);
});

test("a blank Last n stops only a model that has n", async () => {
  await open(`${modelLink({ region: "2x2" })}&last=`);
  await expectCount("16");
  await open(`${modelLink({ region: "2xn" })}&last=`);
  await expectText("#message", "Last n must be");
  await fill("[name=last]", "2");
  await expect.poll(() => textsOf("#terms td")).toEqual(["4", "16"]);
});
