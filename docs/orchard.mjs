import { box, gridModel } from "latticount";

export function orchard(rows, columns) {
  return gridModel(box(rows, columns), {
    values: [0, 1], // 1 is a tree
    constraints: [
      { on: [[0, 0], [0, 1], [0, 2]], sum: { max: 2 } },
      { on: [[0, 0], [1, 0], [2, 0]], sum: { max: 2 } },
    ],
    statistic: { name: "trees", terms: [{ on: "all", sum: {} }] },
  });
}

export default (n) => orchard(n, n);
