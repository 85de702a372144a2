// Draws the README's chart from the tables of docs/benchmarks.md: node bench/chart.js
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** Each with the start of its row, in which the rival's seconds follow ours and the memory. */
const JOBS = [
  ["3-colorings, 24x24", "color grid:24x24"],
  ["Dominoes, 26x26, by the sweep", "tile 26x26"],
  ["Independent sets, 31x31", "independent grid:31x31"],
  ["Corner-to-corner paths, 16x16", "paths grid:16x16"],
  ["Cycles, 15x15", "cycles grid:15x15"],
  ["Hamiltonian cycles, 16x16", "cycles grid:16x16"],
];
const SERIES = [
  ["latticount", "#0072B2"],
  ["C++", "#E69F00"],
];
const [LEFT, WIDTH, TOP, PITCH] = [200, 380, 34, 40];

export function speedChart(page) {
  const pairs = JOBS.map(([, command]) => {
    const cells = page
      .split("\n")
      .find((line) => line.startsWith(`| \`${command}`))
      .split("|");
    return [cells[2], cells[4]].map(Number);
  });
  const scale = WIDTH / Math.max(...pairs.flat());
  const text = (x, y, words, anchor = "start") => `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;
  const bar = (x, y, width, fill) => `<rect x="${x}" y="${y}" width="${width}" height="14" fill="${fill}"/>`;
  const legend = SERIES.map(
    ([name, fill], i) => bar(LEFT + 110 * i, 8, 14, fill) + text(LEFT + 110 * i + 20, 20, name),
  );
  const rows = pairs.map((pair, row) => {
    const bars = pair.map((seconds, i) => {
      const [y, width] = [TOP + PITCH * row + 16 * i, Math.round(scale * seconds)];
      return bar(LEFT, y, width, SERIES[i][1]) + text(LEFT + width + 6, y + 12, `${seconds} s`);
    });
    return text(LEFT - 8, TOP + PITCH * row + 20, JOBS[row][0], "end") + bars.join("");
  });
  const size = `width="${LEFT + WIDTH + 60}" height="${TOP + PITCH * JOBS.length}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" fill="#222" role="img">
<title>Seconds on one core, for latticount and for C++</title><rect ${size} fill="#fff"/>
${[...legend, ...rows].join("\n")}
</svg>
`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const inDocs = (path) => new URL(`../docs/${path}`, import.meta.url);
  writeFileSync(inDocs("images/speed.svg"), speedChart(readFileSync(inDocs("benchmarks.md"), "utf8")));
}
