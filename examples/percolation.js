// Each cell of an n x n array is 0 or 1, by the toss of a coin. What is the chance of a path of ones from the top row to
// the bottom row?
//
// Technique: `connected` on vertices, with two more that are always there, and are `joined`.
import { count, model } from "latticount";

function percolating(n) {
  const variables = { top: [1], bottom: [1] };
  const neighbors = [];
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      variables[`${r},${c}`] = [0, 1];
      neighbors.push([`${r},${c}`, r > 0 ? `${r - 1},${c}` : "top"]);
      if (c > 0) neighbors.push([`${r},${c}`, `${r},${c - 1}`]);
      if (r === n - 1) neighbors.push([`${r},${c}`, "bottom"]);
    }
  }
  const connected = { values: [1], neighbors, joined: [["top", "bottom"]], components: "any" };
  return count(model({ variables, constraints: [{ on: Object.keys(variables), connected }] }));
}

for (const n of [2, 3, 4]) console.log(`${n} x ${n}: ${percolating(n)} of ${2 ** (n * n)}`);
