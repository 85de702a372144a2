// A network with its weakest links shaded.

import type { Graph, Label } from "../lattices/graph.js";
import { directedFor } from "../lattices/graph-for.js";
import { edgeNames } from "../lattices/listed.js";
import { checkVertex, findVertices } from "../lattices/vertices.js";
import { compareFractions, type Fraction } from "../math/fractions.js";
import { fromFraction, showFloat, toFloat } from "../math/rounded.js";
import { openGraph } from "./graphs.js";
import { fillOf, heatOf } from "./palette.js";
import { listOf } from "./reading.js";
import { shareOf } from "./shades.js";
import { sheet } from "./sheet.js";
import { titled } from "./titles.js";

interface Weighed {
  edges: readonly { edge: string; value: Fraction }[];
}

/**
 * A network as an SVG document like that of {@link drawSvg}, with each edge shaded by what `importance` gave for it.
 * The most important edge has the full shade, and the title gives that edge's importance. `terminals` are marked in blue.
 *
 * @cost Linear in the graph, plus up to a second to lay out a listed one.
 * @throws A RangeError for the importance of another graph, or an unknown terminal.
 * @example
 * ```js
 * import { grid, importance } from "latticount";
 * import { drawImportance } from "latticount/draw";
 *
 * const network = grid(1, 3);
 * const svg = drawImportance(network, importance(network, 0.9));
 * console.log(svg.includes("full shade 0.9")); // true
 * ```
 */
export function drawImportance(graph: Graph, { edges }: Weighed, terminals: readonly Label[] = []): string {
  const { net, dots } = openGraph(directedFor(graph, "repeats"));
  const names = edgeNames(net, net.label);
  if (listOf(edges).length !== names.length || edges.some(({ edge }, i) => edge !== names[i][0]))
    throw new RangeError("this importance is that of another graph: the edges differ");
  const greatest = edges.map(({ value }) => value).reduce(greater, { numerator: 0n, denominator: 1n });
  // An importance may be too small for a double, so it is divided by the greatest first.
  const strokes = edges.map(({ value }) => heatOf(shareOf(value, greatest)));
  const fills: string[] = [];
  const checked = listOf(terminals).map((name) => checkVertex(graph, name));
  for (const vertex of findVertices(net, checked) ?? []) fills[vertex] = fillOf(2);
  const figure = dots({ fills, strokes, radius: 6.5 });
  return sheet([titled(figure, `full shade ${threeDigits(greatest)}`)], "The importance of each edge");
}

function greater(a: Fraction, b: Fraction): Fraction {
  return compareFractions(a, b) < 0 ? b : a;
}

function threeDigits(value: Fraction): string {
  const { significand, exponent } = toFloat(fromFraction(value));
  const rounded = Number(Number(significand).toPrecision(3));
  return showFloat(rounded < 10 ? { significand: rounded, exponent } : { significand: 1, exponent: exponent + 1 });
}
