// Where a condition of a graph model stands.

import { stars } from "../lattices/listed.js";
import { directedStars, type Network, neighborhoods, pairs, type Way } from "../lattices/network.js";

/**
 * The variables that a constraint of a `graphModel` is on.
 *
 * - "vertex": each vertex alone.
 * - "edge": each edge's two ends and then the edge, as far as those have values.
 * - "neighbors": the neighbors of each vertex.
 * - "neighborhood": each vertex, and then its neighbors.
 * - "star": each vertex if it has a value, and then its edges.
 * - "flow": at each vertex, the edges that start there less those that end there.
 * - "vertices", "edges": all of them at once.
 *
 * With "in-" or "out-" before it, "neighbors", "neighborhood" or "star" keeps to the arcs that enter or leave the
 * vertex.
 *
 * @useDeclaredType
 */
export type GraphScope = "vertex" | "edge" | `${"" | `${Way}-`}${Around}` | "flow" | "vertices" | "edges";

type Around = "neighbors" | "neighborhood" | "star";

export type Part = "vertex" | "edge";

/** The variable of each vertex or edge, in a list that is empty where those have none. */
export type Sites = Record<Part, (index: number) => number[]>;

export interface Place {
  /** The vertex, or the two ends, by which `at` names it. */
  at: number[];
  on: number[];
  signs?: number[];
}

export interface ScopeKind {
  /** What must have values. */
  needs?: Part;
  /** Its first variables, in order. */
  head: Part[];
  /** Then any number of these, in no order. */
  rest?: Part;
  /** There is one place, which spans the graph. */
  whole?: boolean;
  /** Its places have signs, so it is for sums, and no symmetry need keep it. */
  signed?: boolean;
  places(written: Network, sites: Sites): Place[];
}

const upTo = (count: number): number[] => [...Array(count).keys()];

/** The scopes round a vertex, under names with this prefix. */
function around<Prefix extends string>(prefix: Prefix, way?: Way): Record<`${Prefix}${Around}`, ScopeKind> {
  const scopes: Record<Around, ScopeKind> = {
    neighbors: {
      needs: "vertex",
      head: [],
      rest: "vertex",
      places: (written, { vertex }) =>
        neighborhoods(written, way).map((others, v) => ({ at: [v], on: others.flatMap(vertex) })),
    },
    neighborhood: {
      needs: "vertex",
      head: ["vertex"],
      rest: "vertex",
      places: (written, { vertex }) =>
        neighborhoods(written, way).map((others, v) => ({
          at: [v],
          on: [v, ...others.filter((u) => u !== v)].flatMap(vertex),
        })),
    },
    star: {
      needs: "edge",
      head: ["vertex"],
      rest: "edge",
      places: (written, { vertex, edge }) =>
        directedStars(written, way).map((star, v) => ({
          at: [v],
          on: [...vertex(v), ...star.flatMap((end) => edge(end >> 1))],
        })),
    },
  };
  return Object.fromEntries(Object.entries(scopes).map(([name, scope]) => [prefix + name, scope])) as ReturnType<
    typeof around<Prefix>
  >;
}

export const SCOPES: Record<GraphScope, ScopeKind> = {
  vertex: {
    needs: "vertex",
    head: ["vertex"],
    places: ({ size }, { vertex }) => upTo(size).map((v) => ({ at: [v], on: vertex(v) })),
  },
  edge: {
    head: ["vertex", "vertex", "edge"],
    places: ({ ends }, { vertex, edge }) =>
      pairs(ends).map((at, e) => ({ at, on: [...at.flatMap(vertex), ...edge(e)] })),
  },
  ...around(""),
  ...around("in-", "in"),
  ...around("out-", "out"),
  flow: {
    signed: true,
    needs: "edge",
    head: [],
    rest: "edge",
    places: (written, { edge }) =>
      stars(written.size, written.ends).map((ends, v) => ({
        at: [v],
        on: ends.flatMap((end) => edge(end >> 1)),
        signs: ends.map((end) => (end % 2 === 0 ? 1 : -1)),
      })),
  },
  vertices: {
    needs: "vertex",
    head: [],
    rest: "vertex",
    whole: true,
    places: ({ size }, { vertex }) => [{ at: [], on: upTo(size).flatMap(vertex) }],
  },
  edges: {
    needs: "edge",
    head: [],
    rest: "edge",
    whole: true,
    places: ({ ends }, { edge }) => [{ at: [], on: upTo(ends.length / 2).flatMap(edge) }],
  },
};
