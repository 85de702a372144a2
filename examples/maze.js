// A perfect maze has exactly one way between any two cells. Draw one, each with the same chance, as SVG:
//   node examples/maze.js maze.svg
//
// Technique: its passages are a spanning tree of the grid, and `sample` is exactly uniform.
import { writeFileSync } from "node:fs";
import { count, grid, sample, trees } from "latticount";

const [rows, columns] = [8, 16];
const mazes = trees(grid(rows, columns));
const passages = new Set(sample(mazes).map((edge) => edge.join(" ")));

// The top and the left side, with a way in. Each cell then has its own walls to the right and below.
const walls = [`M1 0H${columns}`, `M0 0V${rows}`];
for (let r = 0; r < rows; r++) {
  for (let c = 0; c < columns; c++) {
    const wayOut = r === rows - 1 && c === columns - 1;
    if (!passages.has(`${r},${c} ${r},${c + 1}`)) walls.push(`M${c + 1} ${r}v1`);
    if (!passages.has(`${r},${c} ${r + 1},${c}`) && !wayOut) walls.push(`M${c} ${r + 1}h1`);
  }
}
const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 ${columns + 2} ${rows + 2}">
<path d="${walls.join("")}" fill="none" stroke="gray" stroke-width="0.15" stroke-linecap="square"/>
</svg>
`;

console.log(`mazes of 10 x 10: ${count(trees(grid(10, 10)))}`);
console.log(`passages: ${passages.size}`);
console.log(`walls: ${walls.length - 2}`);
if (process.argv[2]) writeFileSync(process.argv[2], svg);
