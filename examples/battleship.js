// Where should the first shot at Battleship go? Ships of 5, 4, 3, 3 and 2 cells lie on 10 x 10, and may touch.
//
// Technique: a tiling in which water is a piece too, and its `marginals`. With a file name, it writes the heat map.
import { writeFileSync } from "node:fs";
import { box, marginals, pieces, tilings } from "latticount";
import { drawHeatMap } from "latticount/draw";

const ships = [pieces("1x5:1"), pieces("1x4:1"), pieces("1x3:2"), pieces("1x2:1")];
const fleets = tilings(box(10, 10), [...ships, pieces("monomino", { name: "water" })]);
const found = marginals(fleets);
// Equal pieces are not told apart, but the game's two ships of 3 are.
console.log(`fleets: ${2n * found.count}`);

const water = new Map(found.marginals.map(({ variable, count }) => [variable, count]));
const chance = (r, c) => (100 - (100 * Number(water.get(`water ${r},${c}`))) / Number(found.count)).toFixed(1);
for (const r of [0, 1, 2, 3, 4]) console.log(`row ${r}: ${[0, 1, 2, 3, 4].map((c) => chance(r, c)).join(" ")}`);
if (process.argv[2]) writeFileSync(process.argv[2], drawHeatMap(fleets, found));
