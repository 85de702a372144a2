// Colorings and partitions of a graph, and sets of its vertices or edges.

import type { Integer } from "../arguments.js";
import type { Board, Point } from "../lattices/board.js";
import type { Graph } from "../lattices/graph.js";
import { type Network, network, pairs } from "../lattices/network.js";
import type { Colorings } from "../problems/colorings.js";
import type { OnGraph } from "../problems/kind.js";
import { type CellMarks, cellFigure } from "./cells.js";
import { type DiagramMarks, diagram, SLANTED, stepOf } from "./diagram.js";
import { plus } from "./geometry.js";
import { CHOSEN, fillOf, PALETTE_SIZE } from "./palette.js";
import { entryOf, listOf, misfit } from "./reading.js";
import type { Figure } from "./svg.js";
import { boardText, EMPTY, show, staggered, table } from "./text.js";

/** Lattices whose vertices are neighbors just where their cells touch. */
const OF_CELLS: Graph["kind"][] = ["grid", "king", "cylinder", "torus", "triangle-cells"];
/** Lattices whose edges run along rows and columns. */
const OF_ROWS: Graph["kind"][] = ["grid", "cylinder", "torus", "honeycomb", "cycle", "path"];

export function coloringArtist({ graph, colors }: Colorings) {
  const { names, painted, text } = openGraph(graph);
  const read = (solution: Record<string, number>): number[] =>
    names.map((name) => {
      const color = entryOf(solution, name);
      return Number.isInteger(color) && color >= 0 && color < colors ? color : misfit(`${show(color)} is no color`);
    });
  return {
    text(solution: Record<string, number>): string {
      const texts = read(solution).map(String);
      return text(texts) ?? (names.map((name, vertex) => `${show(name)}=${texts[vertex]}`).join(" ") || EMPTY);
    },
    figure: (solution: Record<string, number>): Figure => painted(read(solution), colors),
  };
}

export function partitionArtist({ graph }: OnGraph) {
  const { names, vertexOf, painted, text } = openGraph(graph);
  const read = (solution: string[][]): number[] => {
    const partOf = new Map(
      listOf(solution).flatMap((part, number) => listOf(part).map((name) => [vertexOf(name), number])),
    );
    return names.map((name, vertex) => partOf.get(vertex) ?? misfit(`${show(name)} is in no part`));
  };
  return {
    text: (solution: string[][]): string =>
      text(read(solution).map(String)) ?? (solution.map((part) => part.map(show).join(" ")).join("\n") || EMPTY),
    figure: (solution: string[][]): Figure => painted(read(solution), solution.length),
  };
}

export function vertexSetArtist({ graph }: OnGraph) {
  const { names, vertexOf, dots, text } = openGraph(graph);
  const read = (solution: string[]): boolean[] => {
    const taken = new Set(listOf(solution).map(vertexOf));
    return names.map((_, vertex) => taken.has(vertex));
  };
  return {
    text: (solution: string[]): string =>
      text(read(solution).map((taken) => (taken ? "#" : "."))) ?? (solution.map(show).join(" ") || EMPTY),
    figure: (solution: string[]): Figure =>
      dots({ fills: read(solution).map((taken) => (taken ? CHOSEN : undefined)) }),
  };
}

export function edgeSetArtist({ graph }: OnGraph) {
  const { net, names, vertexOf, dots, text } = openGraph(graph);
  const edges = pairs(net.ends);
  const numbers = new Map(edges.map(([u, v], edge) => [u * net.size + v, edge]));
  // The order of the ends tells apart the two edges across a wrapped side of 2.
  const read = (solution: [string, string][]): number[] =>
    listOf(solution).map((edge) => {
      const [u, v] = listOf(edge).map(vertexOf);
      return numbers.get(u * net.size + v) ?? numbers.get(v * net.size + u) ?? misfit(`${show(edge)} is no edge`);
    });
  /** Each end of a chosen edge gets the number of that edge, from 1. */
  const partners = (chosen: number[]): (number | undefined)[] => {
    const found = names.map((): number | undefined => undefined);
    chosen.forEach((edge, i) => {
      for (const end of edges[edge]) found[end] = i + 1;
    });
    return found;
  };
  return {
    text(solution: [string, string][]): string {
      const chosen = read(solution);
      if (net.board?.sides.length === 2 && OF_ROWS.includes(graph.kind)) {
        const matched = chosen.map((edge) => edges[edge]);
        return linked(net.board, matched);
      }
      const disjoint = new Set(chosen.flatMap((edge) => edges[edge])).size === 2 * chosen.length;
      const drawn = disjoint ? text(partners(chosen).map((pair) => String(pair ?? "."))) : undefined;
      return drawn ?? (solution.map((edge) => edge.map(show).join("--")).join(" ") || EMPTY);
    },
    figure(solution: [string, string][]): Figure {
      const chosen = read(solution);
      return dots({ fills: partners(chosen).map((pair) => (pair ? CHOSEN : undefined)), chosen, radius: 6.5 });
    },
  };
}

/** What the drawings need of a graph. */
export function openGraph(graph: Graph) {
  const net: Network = network(graph);
  const names = Array.from({ length: net.size }, (_, vertex) => net.label(vertex));
  const numbers = new Map(names.map((name, vertex) => [name, vertex]));
  let draw: ReturnType<typeof diagram> | undefined;
  const dots = (marks: DiagramMarks): Figure => {
    // Text needs no layout, so it waits for the first figure.
    draw ??= diagram(graph.kind, net);
    return draw(marks);
  };
  const filled = (marks: CellMarks & DiagramMarks): Figure =>
    net.board && OF_CELLS.includes(graph.kind) ? cellFigure(net.board, marks) : dots(marks);
  return {
    net,
    names,
    vertexOf: (name: string): number => numbers.get(String(name)) ?? misfit(`${show(name)} is no vertex`),
    dots,
    filled,
    /** Each vertex in one of so many colors. */
    painted(picked: number[], colors: Integer): Figure {
      const marks = { fills: picked.map(fillOf), texts: colors > PALETTE_SIZE ? picked.map(String) : undefined };
      return filled(marks);
    },
    /** A text at each vertex of a lattice; undefined for a listed graph. */
    text(texts: string[]): string | undefined {
      if (!net.board) return undefined;
      return (SLANTED.includes(graph.kind) ? staggered : boardText)(net.board, texts);
    },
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
