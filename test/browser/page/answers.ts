// The panels beside the count, and counts of a file.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import {
  back,
  boxOf,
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
  pictureOf,
  savedBy,
  shownCount,
  stallPictures,
  textOf,
  textsOf,
  tick,
  visit,
} from "../visitor.js";

test("the chart has a bar and a row for each number of walls, and an axis on either scale", async () => {
  await open("problem=quoridor&board=3&walls=all");
  await finished();
  expect(await textsOf("#rows td")).toEqual(["1", "8", "20", "16", "2"]);
  const heights = () => page.$$eval(".bar", (bars) => bars.map((bar) => bar.getBoundingClientRect().height));
  const axis = () =>
    page.$$eval(".axis span", (all) => all.filter((own) => own.checkVisibility()).map((own) => own.textContent));
  const linear = await heights();
  expect(linear.map((height) => Math.round((20 * height) / linear[2]))).toEqual([1, 8, 20, 16, 2]);
  expect(await axis()).toEqual(["20", "10", "0"]);
  await click("#log");
  expect((await heights())[1]).toBeGreaterThan(1.5 * linear[1]);
  expect(await axis()).toEqual(["20", "3.2", "0.5"]);
});

test("beside a count up to symmetry, the chart says that it has all solutions", async () => {
  await open("problem=lattice&count=independent&lattice=king&rows=4&columns=4");
  await finished();
  expect(await isShown("#distribution-panel .all-solutions")).toBe(false);
  await tick("distinct");
  await expectCount("51");
  expect(await isShown("#distribution-panel .all-solutions")).toBe(true);
  expect(await textOf("#peak")).toBe("The bars add up to 314. The tallest is 140, at 3.");
});

test("there is no chart where every tiling has as many pieces", async () => {
  await open("problem=tiling&cells=1111-1111&pieces=I4,O4");
  await finished();
  expect(await isShown("#distribution-panel")).toBe(false);
  await click("[aria-label='Add monomino']");
  await expect.poll(() => isShown("#distribution-panel")).toBe(true);
});

test("Another always gives another solution, and is not offered for the only one", async () => {
  await open("problem=tiling&cells=11-11&pieces=domino");
  await finished();
  for (let turn = 0; turn < 5; turn++) {
    const before = await pictureOf();
    await click("#another");
    await expect.poll(pictureOf).not.toBe(before);
  }
  await open("problem=tiling&cells=11&pieces=domino");
  await finished();
  expect(await isShown("#another")).toBe(false);
});

test("cancelling the picture says so, and leaves the count", async () => {
  await open("size=0");
  await stallPictures();
  await fill("[name=size]", "3");
  await expectText("#status", "Drawing");
  await click("#cancel");
  expect([await isShown("#picture-note"), await shownCount()]).toEqual([true, "528"]);
  expect(await textOf("#picture-note")).toMatch(/^Cancelled\./);
});

test("a picture is saved as SVG and as PNG", async () => {
  await open("size=3");
  await finished();
  const [svg, png] = [await savedBy("#picture-svg"), await savedBy("#picture-png")];
  expect([svg.name, png.name]).toEqual(["solution.svg", "solution.png"]);
  const [, width] = /^<svg xmlns.* width="([\d.]+)"/.exec(svg.bytes.toString());
  expect(png.bytes.toString("latin1", 1, 4)).toBe("PNG");
  expect(Math.abs(png.bytes.readUInt32BE(16) - 2 * width)).toBeLessThanOrEqual(2);
  const colors = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)).size;
    },
    [...png.bytes],
  );
  expect(colors).toBeGreaterThan(3);
});

test.each(["rows=3&columns=300", "rows=300&columns=3"])("a board of %s scrolls, and is no hairline", async (sides) => {
  await open(`problem=lattice&${sides}`);
  await finished();
  const { width, height } = await boxOf("#picture svg > g");
  expect(Math.min(width, height)).toBeGreaterThan(50);
  expect(await textOf("#picture-panel")).toContain("Scroll for the rest");
});

test("the best solutions come with their value and their number", async () => {
  await open("problem=lattice&count=dominating&rows=4&columns=4&max=yes");
  await finished();
  expect(await textOf("#max-verdict")).toBe("Maximum vertices: 16. This is the only such solution.");
  await tick("min");
  await expectText("#min-verdict", "Minimum vertices: 4. This is one of 2 such solutions.");
  expect(await pictureOf("min")).not.toBe(await pictureOf("max"));
});

test("a strip has terms, a b-file and a recurrence, and a square has the first two", async () => {
  await open("problem=tiling&shape=named&region=2x4&pieces=domino&last=5");
  await finished();
  await tick("terms");
  await expectText("#recurrence", "a(n) = a(n-1) + a(n-2) for n >= 2");
  expect([await textOf("#terms-title"), await textOf("#series")]).toEqual([
    "Tilings of 2xn by domino",
    "(1)/(1 - x - x^2)",
  ]);
  expect(String((await savedBy("#save-terms")).bytes)).toBe("1 1\n2 2\n3 3\n4 5\n5 8\n");
  await page.select("[name=grow]", "all");
  await expect.poll(() => textsOf("#terms td")).toEqual(["0", "2", "0", "36", "0"]);
  expect(await isShown("#recurrence-panel")).toBe(false);
});

test("a hexagon's sides grow together", async () => {
  await open("problem=tiling&shape=named&region=hexagon:1,2,3&pieces=lozenge&terms=yes&last=3");
  await finished();
  expect([await textsOf("#terms td"), await isShown("#recurrence-panel")]).toEqual([["2", "20", "980"], false]);
});

test("Cancel keeps the terms so far", async () => {
  await open("terms=yes&last=36");
  await expect.poll(async () => (await textsOf("#terms td")).length).toBeGreaterThan(3);
  await click("#cancel");
  expect(String((await savedBy("#save-terms")).bytes)).toMatch(/^1 3\n2 24\n3 528\n/);
});

test("a dropped graph is counted, and its labels stay text", async () => {
  const label = "<img src=x>";
  await open();
  await drop(
    "<b>.json",
    JSON.stringify([
      [label, "b"],
      ["b", "c"],
      ["c", label],
    ]),
  );
  await expectCount("6");
  await finished();
  expect(await textOf("#title")).toBe("3-colorings of <b>.json");
  expect(await textsOf("#picture text")).toContain(label);
  expect(await textsOf("main img, #title *, #file-name *")).toEqual([]);
  await page.select("[name=count]", "mazes");
  await expectCount("3");
  await drop("<b>.json", "[[1, 2]]");
  await expectCount("1");
});

test("a model, a formula with weights and an exact cover are told from graphs", async () => {
  const folder = mkdtempSync(join(tmpdir(), "latticount-file-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const on = ["x", "y"];
  const model = {
    version: 1,
    variables: { x: [1, 2, 3], y: [1, 2, 3] },
    constraints: [{ on, allDifferent: true }],
    statistic: { name: "total", terms: [{ on, sum: {} }] },
  };
  writeFileSync(join(folder, "pair.json"), JSON.stringify(model));
  await visit("problem=file");
  await expectText("#message", "Choose a file");
  await (await page.$("#chooser")).uploadFile(join(folder, "pair.json"));
  await expectCount("6");
  await finished();
  expect([await textOf("#distribution-title"), await textsOf("#rows td")]).toEqual(["By total", ["2", "2", "2"]]);
  await drop("or.txt", "p cnf 2 1\nc p weight 1 0.25 0\nc p weight -1 0.75 0\n1 2 0\n");
  await expectCount("5 / 4");
  await drop("two.dlx", "a b\na\nb\na b\n");
  await expectCount("2");
});

test("a file is read as it says, and a doubt names the control that settles it", async () => {
  const edges = [
    [0, 1],
    [0, 1],
    [1, 2],
  ].map(([source, target]) => ({ source, target }));
  await open("problem=file&count=mazes");
  await drop("twice.json", JSON.stringify({ multigraph: true, nodes: [0, 1, 2].map((id) => ({ id })), edges }));
  await expectCount("2");
  await drop("twice.csv", "from,to\na,b\na,b\na,b\nb,c");
  await expectText(
    "#message",
    /count each \(Repeated edges: Each counts\), or count one \(Repeated edges: Count once\)\.$/,
  );
  await page.select("[name=multigraph]", "yes");
  await expectCount("3");
  await drop("arcs.dot", "digraph { a -> b -> c -> d -> a -> d }");
  await expectCount("5");
  await page.select("[name=undirected]", "yes");
  await expectCount("4");
});

test("a file may be UTF-16, or packed", async () => {
  await open("problem=file&count=mazes");
  await drop("wide.txt", [...Buffer.from("\uFEFF1 2\r\n2 3\r\n3 1\r\n", "utf16le")]);
  await expectCount("3");
  await drop("packed.txt.gz", [...gzipSync("1 2\n2 3\n3 4\n4 1\n")]);
  await expectCount("4");
  await drop("bomb.txt.gz", [...gzipSync("1 2\n".repeat(1e6))]);
  await expectText("#notice", /over the page's limit/);
});

test("a weight is not given as a number of solutions", async () => {
  const weighing = (weight) =>
    JSON.stringify({
      version: 1,
      variables: { x: [1, 2] },
      constraints: [{ on: ["x"], weights: [[[2], weight]], otherwise: 1 }],
      statistic: { name: "x", terms: [{ on: ["x"], sum: {} }] },
    });
  await open("problem=file&format=model&max=yes&heat=yes");
  await drop("five.json", weighing(5));
  await expectText("#max-verdict", "Maximum x: 2. Such solutions weigh 5 in all.");
  await finished();
  expect(await textOf("#heat-max-panel")).toContain("percent of the total weight of the largest");
  await drop("one.json", weighing(1));
  await expectText("#max-verdict", "Maximum x: 2. This is the only such solution.");
  await drop("minus.json", weighing(-1));
  await expectText("#reason", "or the weights cancel");
});

test("a model with no statistic is offered no best solution, and Back returns to the file before", async () => {
  await visit("problem=file&count=independent&min=yes");
  await drop("edge.json", "[[1, 2]]");
  await expectCount("3");
  await drop("path.json", "[[1, 2], [2, 3]]");
  await expectCount("5");
  await drop("or.cnf", "p cnf 3 1\n1 2 3 0\n");
  await expectCount("7");
  await finished();
  expect([await isShown("[name=min]"), await isShown("#min-panel")]).toEqual([false, false]);
  expect(await textOf("#command")).not.toContain("--min");
  await back();
  await expectCount("5");
  await back();
  await expectCount("3");
  expect(await isShown("[name=min]")).toBe(true);
});

test("neither a running count nor a term is begun again for another question", async () => {
  await visit("size=3&terms=yes&last=2");
  await finished();
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      window.asked.push(message);
      // This count lasts until the test lets it go.
      if (message.task === "triangleCount") window.release = () => postMessage.call(this, message);
      else postMessage.call(this, message);
    };
  });
  const asked = (task) =>
    page.evaluate((name) => window.asked.filter((own) => own.task === name).map((own) => own.input), task);
  await fill("[name=last]", "");
  await expect.poll(() => isShown("#terms-panel")).toBe(false);
  expect([await shownCount(), await textOf("#last-flaw")]).toEqual(["528", expect.stringMatching(/^Last n must/)]);
  expect(await link()).toContain("terms=yes&last=2");
  await fill("[name=last]", "1");
  await expect.poll(() => isShown("#terms-panel")).toBe(true);
  expect(await textsOf("#terms td")).toEqual(["3"]);
  await fill("[name=last]", "3");
  await expect.poll(() => textsOf("#terms td")).toEqual(["3", "24", "528"]);
  expect(await asked("triangleTerms")).toEqual([{ from: 3, last: 3 }]);

  await fill("[name=size]", "2");
  await expect.poll(() => asked("triangleCount")).toEqual(["2"]);
  await tick("heat");
  await expect.poll(() => isShown("#heat-panel")).toBe(true);
  await page.evaluate(() => window.release());
  await finished();
  expect([await shownCount(), await isShown("#heat svg"), await asked("triangleCount")]).toEqual(["24", true, ["2"]]);
});

test.each([
  ["large.txt", "1 2\n", 500_001, /over the page's limit of 2 MB/],
  ["model.mjs", "export default 1", 1, /is a program, and the page runs none/],
  ["empty.txt", "", 1, /^"empty.txt" is empty\.$/],
])("the file %s is not opened, and the results stay", async (name, text, copies, sentence) => {
  await open("size=2");
  await expectCount("24");
  await drop(name, text, copies);
  await expectText("#notice", sentence);
  expect(await shownCount()).toBe("24");
});

test.each([
  ["blank.txt", "\n", /^The input is empty.*say so \(Read as graph6\)\.$/],
  ["two.g6", "DQc\nDQc\n", /several graphs: read them one at a time\./],
  ["cut.col", "p edge 3 2\ne 1 2\ne 2\n", /^Line 3: /],
  ["either.txt", "3 2\n1 2\n2 3\n", /\(Read as counted\), or an edge list \(Read as edgelist\)\.$/],
  ["strip.json", '{"version": 1, "region": "kxn", "values": [0, 1]}', /takes a number or n for each side/],
  [
    "keys.json",
    '{"version": 1, "region": "2x2", "values": [[0]]}',
    /^In the model, values\[0\] must be a text in quotes, a number, or a boolean, not a list\./,
  ],
  [
    "comma.json",
    '{"version": 1,\n"region": "2x2"\n"values": [0]}',
    /^In the model, line 3: invalid JSON: expected ',' or '}' after property value( in object)?\. /i,
  ],
  ["page.html", "<html><p>A page</p></html>", /If the file is not a graph, change “Read as”\.$/],
  ["flags.txt", "p edge 2 1\ne 1 (--loops)\n", /\(--loops\)/],
])("the file %s is refused", async (name, text, sentence) => {
  await open("size=2");
  await expectCount("24");
  await drop(name, text);
  await expectText("#message", sentence);
  expect(await shownCount()).toBe("");
});
