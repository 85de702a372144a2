// Spanning trees of any graph: the determinant of its Laplacian, less one row and column. On a connected graph that is
// positive definite, so every pivot is positive.

import { log2, product, sum } from "../../math/integers.js";
import type { Work } from "../../work.js";
import { type Matrix, NOTHING, type Theorem } from "./matrix.js";
import { type TreeGraph, treeGraphOf } from "./tree-graph.js";

export const kirchhoff: Theorem = (system, turned, statistic) => {
  const make = treeGraphOf(system, turned, statistic);
  return make && (() => laplacian(make()));
};

/** Each row is scaled to integers. */
function* laplacian(graph: TreeGraph | undefined): Work<Matrix> {
  if (!graph) return NOTHING;
  yield {};
  const { around, root, factor, score } = graph;
  const rows = around.toSpliced(root, 1).map((edges, row) => {
    const entries = [{ column: row, value: sum(edges.map(({ value }) => value)) }];
    for (const { other, value } of edges)
      if (other !== root) entries.push({ column: other - Number(other > root), value: -value });
    return entries;
  });
  // In a tree, each vertex but the root picks one of its edges.
  const bits = rows.reduce((total, [diagonal]) => total + log2(diagonal.value), 0);
  const scales = graph.scales.toSpliced(root, 1);
  return { rows, block: 1, bits, scales, factor: [factor, product(scales)], score };
}
