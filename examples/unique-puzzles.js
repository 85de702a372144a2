// Makes a binary puzzle with one solution and no clue to spare. Each row and column of 6 x 6 has three ones, and never
// three equal cells in a row.
//
// Technique: `sample` a solution, and drop each clue without which a compiled problem still has only that one.
import { box, compile, countAtMost, given, gridModel, sample } from "latticount";

const lines = ["rows", "columns"];
const rules = gridModel(box(6, 6), {
  values: [0, 1],
  constraints: lines.flatMap((on) => [
    { on, sum: { equals: 3 } },
    { on, runs: { max: 2 } },
  ]),
});
const grids = compile(rules);
console.log(`grids: ${grids.count()}`);

const without = (clues, cell) => Object.fromEntries(Object.entries(clues).filter(([other]) => other !== cell));
let clues = sample(rules, { seed: 1 });
for (const cell of Object.keys(clues)) if (grids.count(without(clues, cell)) === 1n) clues = without(clues, cell);

const sides = [0, 1, 2, 3, 4, 5];
for (const r of sides) console.log(`row ${r}: ${sides.map((c) => clues[`${r},${c}`] ?? ".").join(" ")}`);
const isUnique = (some) => countAtMost(given(rules, some), 2) === 1n;
console.log(`unique: ${isUnique(clues)}`);
console.log(`clues to spare: ${Object.keys(clues).filter((cell) => isUnique(without(clues, cell))).length}`);
