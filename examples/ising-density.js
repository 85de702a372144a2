// The density of states of the Ising model: how many ways to give each cell a spin of 1 or -1 have each energy and
// magnetization.
//
// Technique: two `statistics`, and their `jointDistribution`.
import { gridModel, jointDistribution, region } from "latticount";

const bonds = [0, 1].map((down) => ({
  on: [
    [0, 0],
    [down, 1 - down],
  ],
  score: (a, b) => -a * b,
}));
const statistics = { energy: { terms: bonds }, magnetization: { terms: [{ on: "all", sum: {} }] } };
const density = (shape, by) => jointDistribution(gridModel(region(shape), { values: [-1, 1], statistics }), by);
const listed = (entries) => entries.map(({ values, count }) => `${count} at ${values}`).join("; ");

console.log(`torus of 4 x 4: ${listed(density("torus:4x4", ["energy"]).slice(0, 5))}`);
const both = density("8x8", ["energy", "magnetization"]);
console.log(`8 x 8, lowest: ${listed(both.slice(0, 4))}`);
console.log(`8 x 8, in all: ${both.reduce((all, { count }) => all + count, 0n)}`);
console.log(
  `8 x 8, with no magnetization: ${both.reduce((all, { values, count }) => (values[1] === 0n ? all + count : all), 0n)}`,
);
