// Tree decompositions, determinants and the first solutions, on jobs that no sweep can do.
import { readCover } from "../dist/formats.js";
import { count } from "../dist/index.js";
import { edgeList, partialTree, range, regular, treeTimesPath } from "./graphs.js";
import { brief, callRow, command, commandRow } from "./measure.js";
import { sudoku } from "./puzzles.js";

const EASY = "003020600900305001001806400008102900700000008006708200002609500800203009005010300";

/** MacMahon's formula. */
function planePartitions(n) {
  const sums = range(n * n).map((i) => BigInt((i % n) + Math.floor(i / n) + 1));
  return sums.reduce((all, sum) => all * (sum + BigInt(n)), 1n) / sums.reduce((all, sum) => all * sum);
}

/** With no formula at hand, the answer to expect is a verified one. */
function row(line, { expected, name, input } = {}) {
  const answer = expected ?? command([...line.split(" "), "--verify"], { input }).output;
  return commandRow(line, brief(String(answer)), { name, input, rounds: 3 });
}

export default async function () {
  const sets = (name, edges) => row("independent -", { name: `independent, ${name}`, input: edgeList(edges) });
  const [easy, input] = [readCover(sudoku(EASY)), sudoku("0".repeat(81))];
  const rows = [
    await sets("a binary tree of 1,023 times a path of 6", treeTimesPath(1023, 6)),
    await sets("a partial 5-tree of 1,000", partialTree(1000, 5)),
    await sets("a cubic graph of 160", regular(160, 3)),
    await row("tile aztec:50 --pieces domino", { expected: 2n ** 1275n }),
    await row("tile 100x100 --pieces domino"),
    await row("tile hexagon:20,20,20 --pieces lozenge", { expected: planePartitions(20) }),
    await row("trees grid:50x50"),
    await callRow("an easy Sudoku, in process", () => count(easy), 1n),
    await row("cover - --at-most 2", { expected: 2, name: "the empty Sudoku, --at-most 2", input }),
    await commandRow("cover - --list 1", 81, { name: "and --list 1", input, pick: (text) => text.split("\n").length }),
  ];
  const edges = (text) => JSON.parse(text).solution.length;
  rows.push(
    await commandRow("trees grid:300x300 --float", "5.5314315062e+45353", { rounds: 1 }),
    await commandRow("trees grid:300x300 --mod 1000000007", "90278157", { rounds: 1 }),
    await commandRow("trees grid:100x100 --sample 1 --json", 9999, { pick: edges }),
  );
  return [{ title: "Other methods than the sweep", rows }];
}
