// Colorings and partitions of a graph, and sets of its vertices or edges.

import type { Integer } from "../arguments.js";
import type { Board, Point } from "../lattices/board.js";
import type { Graph } from "../lattices/graph.js";
import { labelsOf, type Network, network, pairs } from "../lattices/network.js";
import type { Colorings } from "../problems/colorings.js";
import type { OnGraph } from "../problems/kind.js";
import { type CellMarks, cellFigure } from "./cells.js";
import { type DiagramMarks, diagram, stepOf } from "./diagram.js";
import { plus } from "./geometry.js";
import { CHOSEN, fillOf, PALETTE_SIZE } from "./palette.js";
import { entryOf, listOf, misfit } from "./reading.js";
import type { Artist, Figure } from "./svg.js";
import { boardText, EMPTY, show, staggered, table } from "./text.js";

export function coloringArtist({ graph, colors }: Colorings): Artist<Record<string, number>> {
  const { names, painted, valuesText } = openGraph(graph);
  return (solution) => {
    const picked = names.map((name) => {
      const color = entryOf(solution, name);
      return Number.isInteger(color) && color >= 0 && color < colors ? color : misfit(`${show(color)} is no color`);
    });
    return { text: () => valuesText(picked.map(String)) || EMPTY, figure: () => painted(picked, colors) };
  };
}

export function partitionArtist({ graph }: OnGraph): Artist<string[][]> {
  const { net, names, vertexOf, painted, text } = openGraph(graph);
  const shown = names.map(show);
  return (solution) => {
    const [members, partOf] = [listOf(solution).map((part) => listOf(part).map(vertexOf)), [] as number[]];
    for (const [part, vertices] of members.entries()) for (const vertex of vertices) partOf[vertex] = part;
    const parts = shown.map((name, vertex) => partOf[vertex] ?? misfit(`${name} is in no part`));
    const listed = (): string => members.map((part) => part.map((vertex) => shown[vertex]).join(" ")).join("\n");
    return {
      text: () => (net.board && text(parts.map(String))) ?? (listed() || EMPTY),
      figure: () => painted(parts, solution.length),
    };
  };
}

export function vertexSetArtist({ graph }: OnGraph): Artist<string[]> {
  const { names, vertexOf, dots, text } = openGraph(graph);
  return (solution) => {
    const taken = new Set(listOf(solution).map(vertexOf));
    return {
      text: () => text(names.map((_, v) => (taken.has(v) ? "#" : "."))) ?? (solution.map(show).join(" ") || EMPTY),
      figure: () => dots({ fills: names.map((_, v) => (taken.has(v) ? CHOSEN : undefined)) }),
    };
  };
}

/** The vertex `start` gets a color of its own. */
export function edgeSetArtist({ graph }: OnGraph, start?: string): Artist<[string, string][]> {
  const { net, names, vertexOf, dots, text } = openGraph(graph);
  const edges = pairs(net.ends);
  const numbers = new Map(edges.map(([u, v], edge) => [u * net.size + v, edge]));
  return (solution) => {
    // The order of the ends tells apart the two edges across a wrapped side of 2.
    const chosen = listOf(solution).map((edge) => {
      const [u, v] = listOf(edge).map(vertexOf);
      const found = numbers.get(u * net.size + v) ?? numbers.get(v * net.size + u) ?? -1;
      return found < 0 || (net.oneWay?.[found] && edges[found][0] !== u) ? misfit(`${show(edge)} is no edge`) : found;
    });
    const taken = chosen.map((edge) => edges[edge]);
    // Each end of a chosen edge gets the number of that edge, from 1.
    const marks = names.map(() => 0);
    for (const [i, [u, v]] of taken.entries()) marks[u] = marks[v] = i + 1;
    return {
      text() {
        if (net.board?.sides.length === 2 && net.look?.straight) return linked(net.board, taken);
        const disjoint = new Set(taken.flat()).size === 2 * taken.length;
        const drawn = disjoint ? text(marks.map((mark) => String(mark || "."))) : undefined;
        return drawn ?? (solution.map((edge, i) => edge.map(show).join(linkOf(net, chosen[i]))).join(" ") || EMPTY);
      },
      figure: () =>
        dots({
          fills: marks.map((mark, v) => (names[v] === start ? fillOf(2) : mark ? CHOSEN : undefined)),
          chosen,
          radius: 6.5,
        }),
    };
  };
}

/** What stands between the names of an edge's ends. */
export function linkOf({ oneWay }: Network, edge: number): string {
  return oneWay?.[edge] ? "->" : "--";
}

/** What the drawings need of a graph. */
export function openGraph(graph: Graph) {
  const written = network(graph);
  const net = { ...written, board: written.look && written.board };
  const names = labelsOf(net);
  const numbers = new Map(names.map((name, vertex) => [name, vertex]));
  let draw: ReturnType<typeof diagram> | undefined;
  const dots = (marks: DiagramMarks): Figure => {
    // Text needs no layout, so it waits for the first figure.
    draw ??= diagram(net);
    return draw(marks);
  };
  const filled = (marks: CellMarks & DiagramMarks): Figure =>
    net.board && net.look?.cells ? cellFigure(net.board, marks) : dots(marks);
  /** A text at each vertex of a lattice; undefined for any other graph. */
  const text = (texts: string[]): string | undefined =>
    net.board && (net.look?.mesh === "triangles" ? staggered : boardText)(net.board, texts);
  return {
    net,
    names,
    vertexOf: (name: string): number => numbers.get(String(name)) ?? misfit(`${show(name)} is no vertex`),
    dots,
    filled,
    /** Each vertex in one of so many colors. */
    painted: (picked: number[], colors: Integer): Figure =>
      filled({ fills: picked.map(fillOf), texts: colors > PALETTE_SIZE ? picked.map(String) : undefined }),
    text,
    /** The same, or else name=value for each vertex. */
    valuesText: (texts: string[]): string =>
      text(texts) ?? names.map((name, v) => `${show(name)}=${texts[v]}`).join(" "),
  };
}

/** Dots joined by dashes and bars. An edge that goes around sticks out at both sides. */
function linked(board: Board, edges: [number, number][]): string {
  const twice = (vertex: number): Point => board.points[vertex].map((x) => 2 * x);
  const entries = board.points.map((_, vertex): [Point, string] => [twice(vertex), "."]);
  for (const [from, to] of edges) {
    const [down, right] = stepOf(board, from, to);
    const sign = down ? "|" : "-";
    entries.push([twice(from), "o"], [twice(to), "o"]);
    entries.push([plus(twice(from), [down, right]), sign], [plus(twice(to), [-down, -right]), sign]);
  }
  return table(entries, "");
}
