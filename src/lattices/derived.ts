// Graphs that are made from others. Nothing is built until they are counted, so a side may be huge or n.

import { checkGraph, type Graph } from "./graph.js";
import type { OperationName } from "./operations.js";

/**
 * The Cartesian product of two graphs, with vertices labeled "a,b". Arcs keep their direction, and attributes are lost.
 * A fixed graph times "path:n" or "cycle:n" is a strip, so it has recurrences.
 *
 * @cost Nothing is built until a question is asked. Then it is linear in the size of the product.
 * @throws A TypeError if an argument is no graph.
 * @example
 * ```js
 * import { count, lattice, product, trees } from "latticount";
 *
 * const cube = product(lattice("cycle:4"), lattice("path:2"));
 * console.log(count(trees(cube))); // 384n
 * ```
 * @group Graphs
 */
export function product(a: Graph, b: Graph): Graph {
  return derived("product", a, b);
}

/**
 * The line graph. Its vertices are the edges of the given graph, with their names and attributes. Two are joined if the
 * edges share an end. In a directed graph, an arc leads to the arcs that follow it.
 *
 * @cost Nothing is built until a question is asked. Then it takes about the sum of the squares of the degrees.
 * @throws A TypeError if the argument is no graph.
 * @example
 * ```js
 * import { edgesOf, lattice, lineGraph } from "latticount";
 *
 * console.log(edgesOf(lineGraph(lattice("path:3")))); // [ [ '0--1', '1--2' ] ]
 * ```
 * @group Graphs
 */
export function lineGraph(graph: Graph): Graph {
  return derived("line", graph);
}

/**
 * The graph on the same vertices that has just the edges, or arcs, that this one lacks. It has no loops.
 *
 * @cost Nothing is built until a question is asked. Then it is quadratic in the number of vertices.
 * @throws A TypeError if the argument is no graph.
 * @example
 * ```js
 * import { complement, edgesOf, lattice } from "latticount";
 *
 * console.log(edgesOf(complement(lattice("path:3")))); // [ [ '0', '2' ] ]
 * ```
 * @group Graphs
 */
export function complement(graph: Graph): Graph {
  return derived("complement", graph);
}

function derived(kind: OperationName, ...operands: Graph[]): Graph {
  return { shape: "graph", kind, sides: operands.flatMap((operand) => checkGraph(operand).sides), operands };
}

/** @internal The graphs that one is made from, with its sides dealt out to them, as those may have been changed. */
export function operandsOf({ operands = [], sides }: Graph): Graph[] {
  const left = [...sides];
  return operands.map((operand) => ({ ...operand, sides: left.splice(0, operand.sides.length) }));
}
