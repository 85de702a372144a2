// Jobs for the planner, as commands. One that reads "-" comes with a function that gives its input.
import { edgeList, partialTree, regular, treeTimesPath } from "./graphs.js";
import { formula, langford, onLines, queens, randomCover, randomScopes, signMatrices, sudoku } from "./puzzles.js";

const SPARSE = "800000000003600000070090200050007000000045700000100030001000068008500010000000000";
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

/** These were written afterwards, and no rate was fitted to them. */
export const FRESH = [
  ["tile hexagon:30,30,30 --pieces lozenge"],
  ["tile 12x40 --pieces L3"],
  ["tile 9x9 --pieces monomino,domino,tromino --split"],
  ["tile 8x10 --pieces pentomino"],
  ["tile torus:10x10 --pieces domino"],
  ["tile 3x4x5 --pieces tromino"],
  ["color king:10x10 --colors 5"],
  ["color torus:8x8 --colors 4"],
  ["color grid:4x4x12 --colors 3"],
  ["tutte grid:7x8"],
  ["independent knight:12x12"],
  ["independent triangular:18x18 --maximal"],
  ["dominating king:11x11 --min"],
  ["dominating grid:9x9 --connected"],
  ["matchings triangular:70x70 --perfect"],
  ["matchings grid:13x13 --maximal"],
  ["edge-covers grid:15x15"],
  ["cycles triangular:11x11 --hamiltonian"],
  ["connected kagome:14x14"],
  ["partitions grid:8x8 --parts 3"],
  ["trees grid:10x10x10"],
  ["trees -", "a 4-regular graph of 700", on(() => regular(700, 4, 2))],
  ["matchings -", "a cubic graph of 120", on(() => regular(120, 3, 2))],
  ["color - --colors 4", "a cubic graph of 80", on(() => regular(80, 3, 3))],
  ["independent - --max", "a partial 12-tree", on(() => partialTree(2000, 12, 2))],
  ["model -", "7x7 of 0, 1 and 2 with line sums 7", () => onLines("7x7", 3, { sum: { equals: 7 } })],
  [
    "model -",
    "a CNF of the edges of a partial 8-tree",
    () => formula(partialTree(600, 8, 3).filter((_, i) => i % 5 === 0)),
  ],
  ["model -", "a random 3-CNF of 55", () => formula(randomScopes(55, 150, 2))],
  ["cover -", "450 random sets of 5 in 60", () => randomCover(60, 450, 5)],
  ["cover -", "a Sudoku with 19 clues", () => sudoku(SPARSE)],
];
