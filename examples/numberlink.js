// Numberlink. Join each pair of equal letters by a path, so that no two paths meet, and every cell is used.
//
// Technique: `connected` with terminals that are `joined` in pairs, and the pairs kept `apart`.
import { count, model, sample } from "latticount";

const puzzle = ["A...B", ".....", ".DC..", "..DA.", "CB..."];

const edges = new Map();
const pairs = new Map();
const constraints = [];
puzzle.forEach((row, r) => {
  [...row].forEach((letter, c) => {
    if (c + 1 < row.length) edges.set(`across ${r},${c}`, [`${r},${c}`, `${r},${c + 1}`]);
    if (r + 1 < puzzle.length) edges.set(`down ${r},${c}`, [`${r},${c}`, `${r + 1},${c}`]);
    if (letter !== ".") pairs.set(letter, [...(pairs.get(letter) ?? []), `${r},${c}`]);
    const around = [`across ${r},${c}`, `across ${r},${c - 1}`, `down ${r},${c}`, `down ${r - 1},${c}`];
    constraints.push({ on: around.filter((edge) => edges.has(edge)), sum: { equals: letter === "." ? 2 : 1 } });
  });
});

const on = [...edges.keys()];
const joined = [...pairs.values()];
const apart = [joined.map(([first]) => first)];
// With one component for each pair, no cell is left on a loop of its own.
constraints.push({ on, connected: { values: [1], ends: [...edges.values()], joined, apart, components: pairs.size } });
const problem = model({ variables: Object.fromEntries(on.map((edge) => [edge, [0, 1]])), constraints });
console.log(`solutions: ${count(problem)}`);

const solution = sample(problem, { seed: 1 });
const letters = new Map([...pairs].map(([letter, [first]]) => [first, letter]));
for (const [cell, letter] of letters) {
  for (const [edge, ends] of edges)
    if (solution[edge] && ends.includes(cell)) for (const end of ends) letters.set(end, letter);
}
for (const [r, row] of puzzle.entries())
  console.log(`row ${r}: ${[...row].map((_, c) => letters.get(`${r},${c}`)).join("")}`);
