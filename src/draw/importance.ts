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

export function drawImportance(
  graph: Graph,
  { edges }: { edges: readonly { edge: string; value: Fraction }[] },
): string {
  const { net, dots } = openGraph(directedFor(graph, "repeats"));
  const names = edgeNames(net, net.label);
  if (listOf(edges).length !== names.length || edges.some(({ edge }, i) => !edge.startsWith(names[i][0])))
    throw new RangeError("this importance is that of another graph: the edges differ");
  const values = edges.map(({ value }) => shareOf(value, 1n));
  const greatest = values.reduce((most, value) => Math.max(most, value), 0);
  const figure = dots({ fills: [], strokes: heatsOf(values) });
  return sheet([titled(figure, `full shade ${Number(greatest.toPrecision(3))}`)], "The importance of each edge");
}
