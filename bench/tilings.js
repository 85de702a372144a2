// Tilings and exact covers, with the npm package dancing-links as a rival.
import { DancingLinks } from "dancing-links";
import { box, count, pieces, sample, tilings } from "../dist/index.js";
import { callRow, commandRow, race } from "./measure.js";
import { queens, sudoku } from "./puzzles.js";

const range = (length) => [...Array(length).keys()];
const cells = (rows, columns) => range(rows).flatMap((r) => range(columns).map((c) => [r, c]));
/** Each placement of a pentomino on 6x10, as the numbers of its five cells and of its piece. */
function pentominoRows() {
  const shapes = [
    ".##/##./.#.",
    "#####",
    "####/#...",
    "###./..##",
    "###/##.",
    "###/.#./.#.",
    "#.#/###",
    "#../#../###",
    "#../##./.##",
    ".#./###/.#.",
    "####/.#..",
    "##./.#./.##",
  ];
  return shapes.flatMap((drawn, piece) => {
    let shape = drawn.split("/").flatMap((line, r) => [...line].flatMap((mark, c) => (mark === "#" ? [[r, c]] : [])));
    const rows = new Map();
    for (const turn of range(8)) {
      shape = shape.map(([r, c]) => (turn === 4 ? [c, r] : [c, -r]));
      for (const [top, left] of cells(16, 20)) {
        const placed = shape.map(([r, c]) => [r + top - 5, c + left - 5]);
        const row = [...placed.map(([r, c]) => 6 * c + r).sort((a, b) => a - b), 60 + piece];
        if (placed.every(([r, c]) => r >= 0 && r < 6 && c >= 0 && c < 10)) rows.set(String(row), row);
      }
    }
    return [...rows.values()];
  });
}

export default async function ({ slow }) {
  const inkala = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
  const rows = [
    await commandRow("tile 20x20 --pieces domino --method sweep", "1269984011256235834242602753102293934298576249856"),
    await commandRow("tile 12x12 --pieces tromino", "17735061025562799941630"),
    await commandRow("tile 8x10 --pieces tetromino", "14571957312254"),
    await commandRow("tile 10x12 --pieces tetromino", "384821695402098361211"),
    await commandRow("tile 6x10 --pieces pentomino --once", "9356"),
    await commandRow("tile 33x40 --pieces domino --tatami", "0", { rounds: 3 }),
    await commandRow("cover -", "1", { name: "cover, Inkala's Sudoku", input: sudoku(inkala) }),
    await commandRow("cover -", "724", { name: "cover, 10 queens", input: queens(10) }),
    await callRow(
      "trominoes 9x12, in process",
      () => count(tilings(box(9, 12), pieces("tromino"))),
      20574308184277971n,
    ),
  ];
  const draws = () =>
    sample(tilings(box(16, 16), pieces("domino")), 1000, { seed: 1 }).filter((tiling) => tiling.length === 128).length;
  rows.push({
    job: "1,000 samples of dominoes 16x16",
    ...(await race({ draws }, 1000, { rounds: 3, warmUp: 0 })).draws,
  });
  if (!slow) return [{ title: "Tilings and covers", rows }];

  rows.push(await commandRow("tile 11x12 --pieces tetromino", "72435387626867257283117", { rounds: 1 }));
  rows.push(await commandRow("tile 12x12 --pieces tetromino", "13664822582333502156627512", { rounds: 1 }));
  return [{ title: "Tilings and covers", rows }, await againstDancingLinks()];
}

export async function againstDancingLinks() {
  const constraints = pentominoRows().map((columnIndices, data) => ({ data, columnIndices }));
  const ours = { latticount: () => Number(count(tilings(box(6, 10), pieces("pentomino"), { once: true }))) };
  const rival = () =>
    new DancingLinks().createSolver({ columns: 72 }).addSparseConstraints(constraints).findAll().length;
  const times = {
    ...(await race(ours, 9356)),
    ...(await race({ "dancing-links": rival }, 9356, { rounds: 1, warmUp: 0 })),
  };
  const rows = Object.entries(times).map(([job, time]) => ({
    job,
    ...time,
    times: (time.ms / times.latticount.ms).toFixed(1),
  }));
  return { title: "Twelve pentominoes on 6x10, in process", rows };
}
