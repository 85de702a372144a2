import type { Integer } from "../arguments.js";
import { checkObject, compact, integer } from "../arguments.js";
import type { Graph, Label } from "../lattices/graph.js";
import { checkGraph } from "../lattices/graph.js";
import { checkVertex } from "../lattices/vertices.js";
import { product } from "../math/integers.js";
import { END, IDLE, THROUGH } from "../systems/rules/connectivity.js";
import type { Edges, WithTerminals } from "./edge-sets.js";
import { edgeSets } from "./edge-sets.js";
import type { ProblemKind } from "./kind.js";
import { verdict } from "./kind.js";
import type { Problem } from "./problem.js";
import { subgraphsOf } from "./subgraph.js";

export interface CycleOptions {
  /** Only those through every vertex. */
  hamiltonian?: boolean;
  /** The most edges. */
  maxLength?: Integer;
}

export interface PathOptions extends CycleOptions {
  /** Its ends: a label, or on a lattice "first" or "last". An end that is left out may be anywhere. */
  from?: Label;
  to?: Label;
}

/** The terminals are the ends of a path. */
interface Route extends WithTerminals, CycleOptions {}

/**
 * Simple paths, as sets of edges, so with no direction. A path has an edge, but for the one from a vertex to itself.
 * The statistic is the length, and a solution lists edges. The states are about 3^width on a planar graph. Throws a
 * RangeError for an unknown vertex or a negative length.
 */
export function paths(graph: Graph, options: PathOptions = {}): Problem<[string, string][]> {
  checkObject(options, { from: "any?", to: "any?", ...ROUTE_KEYS }, "the options of paths");
  const ends = [options.from, options.to].filter((end) => end !== undefined);
  const terminals = ends.map((end) => checkVertex(checkGraph(graph), end));
  return { problem: "paths", graph: checkGraph(graph), terminals, ...routeOptions(options) } as Problem<Edges>;
}

/** Simple cycles, as sets of edges. A loop and two parallel edges are cycles. All else is as for `paths`. */
export function cycles(graph: Graph, options: CycleOptions = {}): Problem<[string, string][]> {
  checkObject(options, ROUTE_KEYS, "the options of cycles");
  return { problem: "cycles", graph: checkGraph(graph), ...routeOptions(options) } as Problem<Edges>;
}

const ROUTE_KEYS = { hamiltonian: "boolean?", maxLength: "any?" } as const;

function routeOptions({ hamiltonian = false, maxLength }: CycleOptions): CycleOptions {
  return { hamiltonian, maxLength: maxLength === undefined ? undefined : compact(integer(maxLength, "maxLength", 0)) };
}

const lengthBound = ({ maxLength = 0 }: Route): Integer[] => [maxLength];

export const pathsKind: ProblemKind<Route, Edges> = {
  ...edgeSets<Route>(({ hamiltonian, maxLength }, { size }, ends) => {
    if (ends.length === 2 && ends[0] === ends[1])
      return hamiltonian && size > 1 ? undefined : { degrees: new Array(size).fill(IDLE) };
    const degrees = new Array<number>(size).fill((hamiltonian ? 0 : IDLE) | (ends.length < 2 ? END : 0) | THROUGH);
    for (const end of ends) degrees[end] = END;
    return { degrees, components: [1, 1], acyclic: true, cutOff: maxLength };
  }, lengthBound),

  judge(problem) {
    const subgraphOf = subgraphsOf(problem);
    return (edges) => {
      const { vertices, terminals, degrees, pieces } = subgraphOf(edges);
      const isPath =
        terminals.length === 2 && terminals[0] === terminals[1]
          ? edges.length === 0
          : pieces.length === 1 &&
            edges.length === degrees.size - 1 &&
            [...degrees.values()].every((degree) => degree <= 2) &&
            terminals.every((end) => degrees.get(end) === 1);
      return verdict(isPath && suits(problem, edges.length, vertices.length - 1), edges.length);
    };
  },
};

export const cyclesKind: ProblemKind<Route, Edges> = {
  ...edgeSets<Route>(
    ({ hamiltonian, maxLength }, { size }) => ({
      degrees: new Array(size).fill(hamiltonian ? THROUGH : IDLE | THROUGH),
      components: [1, 1],
      cutOff: maxLength,
    }),
    lengthBound,
  ),

  obstacle({ graph: { kind, sides }, hamiltonian }) {
    const even = ["grid", "knight", "honeycomb"].includes(kind) && sides.every((side) => typeof side === "bigint");
    return hamiltonian && even && product(sides as bigint[]) % 2n === 1n
      ? "the number of vertices is odd, and every cycle of this lattice is even"
      : undefined;
  },

  judge(problem) {
    const subgraphOf = subgraphsOf(problem);
    return (edges) => {
      const { vertices, degrees, pieces } = subgraphOf(edges);
      const isCycle = pieces.length === 1 && [...degrees.values()].every((degree) => degree === 2);
      return verdict(isCycle && suits(problem, edges.length, vertices.length), edges.length);
    };
  },
};

function suits({ hamiltonian, maxLength = Infinity }: Route, length: number, fullLength: number): boolean {
  return length <= maxLength && (!hamiltonian || length === fullLength);
}
