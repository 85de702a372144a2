// The questions other than a count: marginals, optima, floats, joint splits and compiled problems.
import { compile, count, dominatingSets, given, grid, optimum, verticesOf, withScores } from "latticount";
import { minesweeper } from "../examples/minesweeper.js";
import { brief, callRow, command, commandRow, race } from "./measure.js";
import { withRival } from "./rival.js";

const bonds = [0, 1].map((down) => ({
  on: [
    [0, 0],
    [down, 1 - down],
  ],
  scores: [-1, 1].flatMap((a) => [-1, 1].map((b) => [[a, b], -a * b])),
}));
const ISING = JSON.stringify({
  version: 1,
  region: "8x8",
  values: [-1, 1],
  statistics: { energy: { terms: bonds }, magnetization: { terms: [{ on: "all", sum: {} }] } },
});
const lastColumn = (output) => output.split("\n").map((line) => BigInt(line.split(/\s/).at(-1)));

/** Counts of about 100 digits. */
const FLOATS = ["tile 28x28 --pieces domino --method sweep", "color grid:23x23 --colors 3", "connected grid:12x31"];

/** An expert's board after so many safe clicks, by a fixed sequence of random numbers. */
function expertBoard(clicks) {
  let state = 189;
  const random = () => {
    state = (state * 48271) % (2 ** 31 - 1);
    return state % 480;
  };
  const [mines, open] = [new Set(), new Map()];
  while (mines.size < 99) mines.add(random());
  const around = (cell) =>
    [...Array(480).keys()].filter(
      (other) =>
        Math.abs(Math.floor(other / 30) - Math.floor(cell / 30)) <= 1 && Math.abs((other % 30) - (cell % 30)) <= 1,
    );
  const clue = (cell) => around(cell).filter((other) => mines.has(other)).length;
  const reveal = (cell) => {
    if (open.has(cell)) return;
    if (open.set(cell, clue(cell)).get(cell) === 0) around(cell).forEach(reveal);
  };
  for (let left = clicks; left > 0; ) {
    const cell = random();
    if (mines.has(cell) || clue(cell) > 0) continue;
    reveal(cell);
    left--;
  }
  return Array.from({ length: 16 }, (_, r) =>
    Array.from({ length: 30 }, (_, c) => open.get(30 * r + c) ?? "#").join(""),
  );
}

async function compiledRows(clicks) {
  const problem = minesweeper(expertBoard(clicks), 99);
  const board = compile(problem);
  const all = board.marginals();
  const { variable } = all.marginals.find((mine) => mine.count > 0n && mine.count < all.count);
  const values = { [variable]: 1 };
  const [name, expected] = [`Minesweeper, ${all.marginals.length / 2} covered`, count(given(problem, values))];
  return [
    await callRow(`${name}: compile`, () => compile(problem) && expected, expected),
    await callRow(`${name}: a count`, () => board.count(values), expected),
    await callRow(`${name}: all marginals`, () => board.marginals(values).count, expected),
  ];
}

async function scoreRow(side, expected) {
  const sets = dominatingSets(grid(side, side));
  const withAll = (score) => () => {
    const { value, count } = optimum(
      withScores(sets, Object.fromEntries(verticesOf(grid(side, side)).map((vertex) => [vertex, score]))),
      "min",
    );
    return `${value / score} ${count}`;
  };
  const times = await race({ one: withAll(1n), large: withAll(10n ** 12n + 39n) }, expected, { rounds: 5, warmUp: 1 });
  return {
    job: `least dominating sets, ${side} x ${side}`,
    "scores of 1, ms": times.one.ms,
    "of 10^12 + 39, ms": times.large.ms,
  };
}

async function floatRow(line) {
  const rounded = (...flags) =>
    Number(command([...line.split(" "), "--threads", "1", ...flags]).output).toPrecision(12);
  const expected = rounded("--float");
  const jobs = {
    exact: () => rounded(),
    float: () => rounded("--float"),
    start: () => command(["--version"]) && expected,
  };
  const { start, ...times } = await race(jobs, expected, { rounds: 3, warmUp: 0 });
  const [exact, float] = [times.exact.ms - start.ms, times.float.ms - start.ms];
  return { job: line, "exact, less start": exact, "float, less start": float, ratio: (exact / float).toFixed(2) };
}

export default async function () {
  const corner = brief(command("independent grid:20x20 --given first=1".split(" ")).output);
  const commands = await withRival(async (rival) => [
    await commandRow("independent grid:20x20 --marginals", corner, {
      rounds: 3,
      pick: (output) => brief(String(lastColumn(output).at(-1))),
      rivals: rival && { "C++ color3 24": () => rival("color3 24") && corner },
    }),
    await commandRow("dominating grid:12x12 --min", "35 21600"),
    await commandRow("model - --split --by energy,magnetization", 2n ** 64n, {
      name: "Ising on 8 x 8, by energy and magnetization",
      input: ISING,
      pick: (output) => lastColumn(output).reduce((a, b) => a + b),
    }),
  ]);
  const floats = [];
  for (const line of FLOATS) floats.push(await floatRow(line));
  return [
    { title: "Other questions", rows: commands },
    { title: "The size of the scores", rows: [await scoreRow(10, "24 4"), await scoreRow(15, "53 34528")] },
    { title: "Floats", rows: floats },
    { title: "A compiled problem", rows: [...(await compiledRows(2)), ...(await compiledRows(8))] },
  ];
}
