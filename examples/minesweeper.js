// What is the chance of a mine under each covered cell? The total matters: a way to place few mines beside the clues
// leaves more ways for the rest.
//
// Technique: `marginals`, and `compile` to ask again under `given` values.
import { compile, model } from "latticount";

/** Rows of clues, with # for a covered cell. */
export function minesweeper(rows, mines) {
  const cells = rows.flatMap((row, r) => [...row].map((sign, c) => ({ r, c, sign })));
  const covered = cells.filter(({ sign }) => sign === "#");
  const names = (list) => list.map(({ r, c }) => `${r},${c}`);
  const clues = cells
    .filter(({ sign }) => sign !== "#")
    .map(({ r, c, sign }) => ({
      on: names(covered.filter((cell) => Math.abs(cell.r - r) <= 1 && Math.abs(cell.c - c) <= 1)),
      sum: { equals: Number(sign) },
    }));
  return model({
    variables: Object.fromEntries(names(covered).map((name) => [name, [0, 1]])),
    constraints: [...clues, { on: names(covered), sum: { equals: mines } }],
  });
}

if (import.meta.filename === process.argv[1]) {
  const rows = ["1####", "#2###", "##1##", "#####", "####0"];
  const board = compile(minesweeper(rows, 5));
  const { count, marginals } = board.marginals();
  console.log(`layouts: ${count}`);
  const percent = new Map(
    marginals.filter(({ value }) => value === 1).map((mine) => [mine.variable, (100n * mine.count) / count]),
  );
  for (const [r, row] of rows.entries())
    console.log(`row ${r}: ${[...row].map((_, c) => percent.get(`${r},${c}`) ?? "-").join(" ")}`);
  console.log(`layouts if 0,4 is a mine: ${board.count({ "0,4": 1 })}`);
}
