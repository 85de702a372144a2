// A shape with no board: an animal as its cells, and a walk or polygon on the least finite lattice that holds it.

import { Board, extent, type Point } from "../lattices/board.js";
import { lattice } from "../lattices/graph.js";
import { INFINITE_LATTICES, translatedHome } from "../lattices/infinite.js";
import type { OnGraph } from "../problems/kind.js";
import type { Shapes } from "../problems/shapes.js";
import { cellFigure } from "./cells.js";
import { edgeSetArtist, vertexSetArtist } from "./graphs.js";
import { fillOf } from "./palette.js";
import { listOf, misfit } from "./reading.js";
import type { Artist, Figure } from "./svg.js";

export function shapeArtist({ problem, lattice: name }: Shapes): Artist<Point[]> {
  const infinite = INFINITE_LATTICES[name];
  const isPoint = (point: readonly number[]): boolean =>
    point.length === infinite.steps[0][0].length && point.every(Number.isInteger);
  return (solution) => {
    if (listOf(solution).length === 0 || !solution.map(listOf).every(isPoint)) misfit("it is no list of points");
    const points = translatedHome(infinite, solution);
    const [board, labels] = [
      { graph: lattice(`${infinite.finite}:${extent(points).join("x")}`) } as OnGraph,
      points.map(String),
    ];
    if (problem === "animals") {
      const cells = new Board(points, extent(points), 0, name === "honeycomb" ? 0 : undefined, name === "triangular");
      const figure = (): Figure => cellFigure(cells, { fills: points.map(() => fillOf(1)) });
      return { ...vertexSetArtist(board)(labels), figure };
    }
    const edges = labels.map((label, i): [string, string] => [labels.at(i - 1) as string, label]);
    return problem === "walks" ? edgeSetArtist(board, labels[0])(edges.slice(1)) : edgeSetArtist(board)(edges);
  };
}
