// Rules that are stated in other ways: dominating sets, chess graphs, borders, automata and graph models.
import { commandRow } from "./measure.js";

const cells = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));
const json = (name, spec) => ({ name, input: JSON.stringify({ version: 1, ...spec }) });
const inLines = (rule) => ["rows", "columns"].map((on) => ({ on, ...rule }));

const DOMINATING = "299624906403253780837722041979448648614417149864627538623";
const SETS = "80217502820732251559...40587483067121789402 (172)";
const CROSS = cells("0,0 0,1 1,0 0,-1 -1,0");

const JOBS = [
  ["dominating grid:14x14", DOMINATING],
  [
    "model -",
    DOMINATING,
    json("the same by a clipped window", {
      region: "14x14",
      values: [0, 1],
      constraints: [{ on: CROSS, border: "clip", sum: { min: 1 } }],
    }),
  ],
  [
    "model -",
    DOMINATING,
    json("the same as a graph model", {
      graph: "grid:14x14",
      vertexValues: [0, 1],
      constraints: [{ on: "neighborhood", sum: { min: 1 } }],
    }),
  ],
  ["independent grid:31x31", SETS],
  [
    "model -",
    SETS,
    json("the same by runs", {
      region: "31x31",
      values: [0, 1],
      constraints: inLines({ runs: { values: [1], max: 1 } }),
    }),
  ],
  [
    "model -",
    SETS,
    json("the same as a graph model", {
      graph: "grid:31x31",
      vertexValues: [0, 1],
      constraints: [{ on: "edge", forbidden: [[1, 1]] }],
    }),
  ],
  ["independent queen:8x8", "118969"],
  ["independent rook:9x9", "17572114"],
];

export default async function () {
  const rows = [];
  for (const [line, expected, options] of JOBS) rows.push(await commandRow(line, expected, { rounds: 3, ...options }));
  return [{ title: "Ways to state a rule", rows }];
}
