// Slitherlink. Draw one closed loop along the grid lines, so that each digit counts the sides of its cell that the loop
// takes. Does a puzzle have just one solution?
//
// Technique: a variable for each edge, and `connected` with the edges' `ends`.
import { count, model } from "latticount";

function loops(clues) {
  const [rows, columns] = [clues.length, clues[0].length];
  const edges = new Map();
  const constraints = [];
  for (let r = 0; r <= rows; r++) {
    for (let c = 0; c <= columns; c++) {
      if (c < columns) edges.set(`across ${r},${c}`, [`${r},${c}`, `${r},${c + 1}`]);
      if (r < rows) edges.set(`down ${r},${c}`, [`${r},${c}`, `${r + 1},${c}`]);
      const around = [`across ${r},${c}`, `across ${r},${c - 1}`, `down ${r},${c}`, `down ${r - 1},${c}`];
      const degree = (...taken) => [0, 2].includes(taken.filter(Boolean).length);
      constraints.push({ on: around.filter((edge) => edges.has(edge)), test: degree });
      const sides = [`across ${r},${c}`, `across ${r + 1},${c}`, `down ${r},${c}`, `down ${r},${c + 1}`];
      if (/\d/.test(clues[r]?.[c])) constraints.push({ on: sides, sum: { equals: Number(clues[r][c]) } });
    }
  }
  const on = [...edges.keys()];
  constraints.push({ on, connected: { values: [1], ends: [...edges.values()], components: 1 } });
  return count(model({ variables: Object.fromEntries(on.map((edge) => [edge, [0, 1]])), constraints }));
}

const puzzle = ["..2.", "3.2.", "...3", ".223"];
console.log(`with no clue: ${loops(puzzle.map((row) => row.replace(/\d/g, ".")))}`);
console.log(`without the last row of clues: ${loops(puzzle.with(-1, "...."))}`);
console.log(`solutions: ${loops(puzzle)}`);
