// The values of a graph's vertices and edges.

import type { Value } from "../problems/conditions/values.js";
import type { GraphModel, Labeling } from "../problems/graph-system.js";
import { openGraph } from "./graphs.js";
import { fillsOf } from "./grid-model.js";
import { PAPER } from "./palette.js";
import { entryOf, listOf, misfit } from "./reading.js";
import type { Figure } from "./svg.js";
import { EMPTY, show } from "./text.js";

export function graphModelArtist({ graph, values }: GraphModel) {
  const { net, names, dots, text } = openGraph(graph);
  const [vertexFills, edgeFills] = [values.vertex, values.edge].map((domain = []) => fillsOf(domain));
  const known = (value: Value, fills: Map<Value, string>): Value =>
    fills.has(value) ? value : misfit(`${show(value)} is not among the values`);
  const read = (solution: Labeling): Value[][] => {
    const edges = listOf(solution?.edges).map((edge) => known(listOf(edge)[2], edgeFills));
    if (edges.length !== (values.edge ? net.ends.length / 2 : 0)) misfit(`it has ${edges.length} edges`);
    return [values.vertex ? names.map((name) => known(entryOf(solution.vertices, name), vertexFills)) : [], edges];
  };
  return {
    text(solution: Labeling): string {
      const [vertices] = read(solution).map((list) => list.map(show));
      const drawn = vertices.length > 0 ? text(vertices) : undefined;
      const listed = vertices.map((value, vertex) => `${show(names[vertex])}=${value}`).join(" ");
      const edges = solution.edges.map(([from, to, value]) => `${show(from)}--${show(to)}=${show(value)}`).join(" ");
      return [drawn ?? listed, edges].filter(Boolean).join("\n") || EMPTY;
    },
    figure(solution: Labeling): Figure {
      const [vertices, edges] = read(solution);
      return dots({
        fills: vertices.map((value) => vertexFills.get(value)),
        texts: vertices.map(String),
        strokes: edges.map((value) => (edgeFills.get(value) === PAPER ? undefined : edgeFills.get(value))),
      });
    },
  };
}
