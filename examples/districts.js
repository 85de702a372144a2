// A town is 5 x 5 blocks, and each block votes A or B. Cut it into five connected districts of five blocks. In how many
// of those plans does A, with ten blocks, win a majority of the districts?
//
// Technique: count `partitions`, and go through their `solutions`. On a larger map, `sample` stands in for that.
import { count, grid, partitions, solutions } from "latticount";

const votes = ["BBBAB", "ABBAB", "AABBA", "BABBA", "BABAB"];

const plans = partitions(grid(5, 5), { size: 5 });
console.log(`plans: ${count(plans)}`);

const votesForA = (district) =>
  district.map((block) => block.split(",")).filter(([row, column]) => votes[row][column] === "A").length;
const bySeats = [0, 0, 0, 0];
for (const districts of solutions(plans)) bySeats[districts.filter((district) => votesForA(district) > 2).length]++;
console.log(`by the seats of A: ${bySeats.join(" ")}`);

console.log(`plans of 6 x 6: ${count(partitions(grid(6, 6), { parts: 6, size: 6 }))}`);
