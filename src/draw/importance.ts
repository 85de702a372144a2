// A network with its weakest links shaded.

import type { Graph } from "../lattices/graph.js";
import { directedFor } from "../lattices/graph-for.js";
import { edgeNames } from "../lattices/listed.js";
import type { Fraction } from "../math/fractions.js";
import { openGraph } from "./graphs.js";
import { listOf } from "./reading.js";
import { heatsOf, shareOf } from "./shades.js";
import { sheet } from "./sheet.js";
import { titled } from "./titles.js";

interface Weighed {
  edges: readonly { edge: string; value: Fraction }[];
}

/**
 * A network as an SVG document like that of {@link drawSvg}, with each edge shaded by what `importance` gave for it.
 * The most important edge has the full shade, and the title gives that edge's importance.
 *
 * @cost Linear in the graph, plus up to a second to lay out a listed one.
 * @throws A RangeError for the importance of another graph.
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
export function drawImportance(graph: Graph, { edges }: Weighed): string {
  const { net, dots } = openGraph(directedFor(graph, "repeats"));
  const names = edgeNames(net, net.label);
  if (listOf(edges).length !== names.length || edges.some(({ edge }, i) => !edge.startsWith(names[i][0])))
    throw new RangeError("this importance is that of another graph: the edges differ");
  const values = edges.map(({ value }) => shareOf(value, 1n));
  const greatest = values.reduce((most, value) => Math.max(most, value), 0);
  const figure = dots({ fills: [], strokes: heatsOf(values) });
  return sheet([titled(figure, `full shade ${Number(greatest.toPrecision(3))}`)], "The importance of each edge");
}
