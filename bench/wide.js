// Graphs and formulas off the lattice, which have no narrow scan order. The files are in the folder `wide`.
import { edgeList, randomGraph } from "./graphs.js";
import { brief, command, commandRow } from "./measure.js";

const FOLDER = new URL("wide/", import.meta.url).pathname;

/** Each with its answer, where a program of another kind has given that. */
const FILES = [
  ["independent random-100.col", "34113679"],
  ["independent random-100.col --max", "15 18"],
  ["independent random-100.col --maximal", "404182"],
  ["model random-75.cnf", "2367820"],
  ["cycles random-20.col", "60545453912"],
  ["cycles random-20.col --hamiltonian", "3778690130"],
  ["cycles random-1000.col --max-length 5", "4012"],
  ["paths grid:41x41 --from 20,20 --max-length 16", "27432768"],
  ["reliability branching.col --p 0.9 --float", "0.0427321286938"],
  ["forests branching.col"],
  ["connected branching.col"],
  ["chromatic branching.col"],
];

/** Each with the vertices and edges of a random graph. */
const RANDOM = [
  ["independent - --max", 200, 10_000],
  ["dominating - --min", 40, 230],
  ["dominating - --connected", 26, 100],
  ["matchings - --perfect", 30, 220],
  ["color - --colors 3", 100, 220],
  ["chromatic -", 16, 60],
  ["reliability - --p 0.9", 16, 60],
  ["connected - --max-size 6", 300, 1300],
  ["paths - --from 1 --to 2 --max-length 9", 2000, 8000],
];

function row(line, expected, options) {
  const full = line.replace(/\S+\.(col|cnf)/, (name) => FOLDER + name);
  const answer = expected ?? command([...full.split(" "), "--verify"], options).output;
  return commandRow(full, brief(answer), { name: line, rounds: 3, ...options });
}

export default async function () {
  const rows = [];
  for (const [line, expected] of FILES) rows.push(await row(line, expected));
  for (const [line, size, edges] of RANDOM) {
    const name = `${line.replace(" -", "")}, ${size} vertices and ${edges} edges`;
    rows.push(await row(line, undefined, { name, input: edgeList(randomGraph(size, edges)) }));
  }
  return [{ title: "Off the lattice", rows }];
}
