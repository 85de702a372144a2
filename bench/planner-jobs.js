// Jobs for the planner, as commands. One that reads "-" comes with a function that gives its input.
import { edgeList, partialTree, regular, treeTimesPath } from "./graphs.js";
import { formula, langford, onLines, queens, randomScopes, signMatrices } from "./puzzles.js";

const on = (make) => () => edgeList(make());

/** The planner's rates and rules were fitted to these. */
export const TUNED = [
  ["tile aztec:50 --pieces domino"],
  ["tile aztec:17 --pieces domino --split"],
  ["tile 8x8 --pieces rectangles"],
  ["tile 14x15 --pieces tromino"],
  ["tile 10x10 --pieces tetromino"],
  ["tile 6x10 --pieces pentomino --once"],
  ["tile 4x4x8 --pieces domino"],
  ["tile 15x15 --pieces squares --max"],
  ["color grid:22x22 --colors 3"],
  ["color triangular:12x12 --colors 5"],
  ["chromatic grid:11x11"],
  ["independent king:18x18 --split"],
  ["independent queen:10x10"],
  ["independent grid:19x19 --marginals"],
  ["dominating torus:7x7"],
  ["matchings knight:7x7"],
  ["cycles king:9x9"],
  ["paths grid:13x13 --from first --to last"],
  ["forests grid:10x10"],
  ["partitions grid:7x7 --size 7"],
  ["trees torus:60x60"],
  ["independent -", "a binary tree times a path", on(() => treeTimesPath(1023, 6))],
  ["dominating -", "a partial 5-tree", on(() => partialTree(1000, 5))],
  ["independent -", "a cubic graph of 160", on(() => regular(160, 3))],
  ["model -", "alternating sign matrices of order 7", () => signMatrices(7)],
  ["model -", "10x10 with line sums 5", () => onLines("10x10", 2, { sum: { equals: 5 } })],
  ["model -", "3x8 Latin rectangles", () => onLines("3x8", 8, { allDifferent: true })],
  ["model -", "a random 3-CNF of 40", () => formula(randomScopes(40, 70))],
  ["cover -", "13 queens", () => queens(13)],
  ["cover -", "Langford's pairs of 12", () => langford(12)],
];

/** These were written afterwards, and nothing was fitted to them. */
export const FRESH = [];
