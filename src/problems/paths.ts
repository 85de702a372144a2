import { checkObject, compact, type Integer, integer } from "../arguments.js";
import { checkGraph, type Graph, type Label } from "../lattices/graph.js";
import { arcsFor, isDirected } from "../lattices/graph-for.js";
import { adjacency, distancesFrom } from "../lattices/network.js";
import { checkVertex } from "../lattices/vertices.js";
import { product, sum } from "../math/integers.js";
import { flag, phrase } from "../phrase.js";
import { END, IDLE, THROUGH } from "../systems/rules/degrees.js";
import { type Edges, edgeSets, type WithTerminals } from "./edge-sets.js";
import { type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";
import { leadsAway, type Subgraph, subgraphsOf } from "./subgraph.js";

/** The options of `cycles`, which `paths` takes too. */
export interface CycleOptions {
  /** Only those through every vertex. */
  hamiltonian?: boolean;
  /** The most edges. */
  maxLength?: Integer;
  /** Only those with no chord: no further edge, loop or arc joins their vertices. */
  induced?: boolean;
}

/** The options of `paths`. */
export interface PathOptions extends CycleOptions {
  /** The first end: a label, or on a lattice "first" or "last" for the opposite corners. Default: anywhere. */
  from?: Label;
  /** The other end, in the same way. */
  to?: Label;
}

/** The terminals are the ends of a path. */
interface Strand extends WithTerminals, CycleOptions {
  /** Along arcs: its one terminal is its last vertex. */
  reversed?: true;
}

/**
 * Simple paths, as sets of edges. In a directed graph, they follow the arcs. A path has at least one edge, except for
 * the one path from a vertex to itself. The statistic is the length, and a solution lists edges as pairs of labels.
 *
 * If the graph was read from a DIMACS file that gives ends or a length, those are the defaults of the options.
 *
 * @cost On a planar graph, a count has about 3^width states.
 * @throws A RangeError for an unknown vertex or a negative length. Also for a graph with both arcs and undirected
 * edges, if no end is given or the paths are `induced`.
 * @example
 * ```js
 * import { count, grid, paths } from "latticount";
 *
 * console.log(count(paths(grid(4, 4), { from: "first", to: "last" }))); // 184n
 * ```
 * @group Problems
 */
export function paths(graph: Graph, options: PathOptions = {}): Problem<[string, string][]> {
  checkObject(options, { from: "any?", to: "any?", ...STRAND_KEYS }, "the options of paths");
  const stated = checkGraph(graph).notes?.path;
  checkNotDerived(graph, options);
  const { from = stated?.from, to = stated?.to, maxLength = stated?.maxLength } = options;
  const start = (from ?? to) === undefined ? phrase`an end${flag("--from, --to")}` : undefined;
  const seen = options.induced ? arcsFor(graph, [], "repeats", "loops") : arcsFor(graph, start, "repeats");
  const reversed = from === undefined && to !== undefined && isDirected(seen) && { reversed: true };
  const terminals = [from, to].filter((end) => end !== undefined).map((end) => checkVertex(seen, end));
  return {
    problem: "paths",
    graph: seen,
    terminals,
    ...strandOptions({ ...options, maxLength }),
    ...reversed,
  } as Problem<Edges>;
}

/** The ends and the length in a DIMACS file are those of its own graph. */
function checkNotDerived({ operands = [] }: Graph, options: PathOptions): void {
  for (const operand of operands) {
    const stated = Object.entries(operand.notes?.path ?? {}).filter(([, value]) => value !== undefined);
    if (stated.some(([key]) => options[key as keyof PathOptions] === undefined))
      throw new RangeError(
        "the file gives ends or a length for its own graph, and this one is made from it: give them anew (--from, --to, --max-length)",
      );
    checkNotDerived(operand, options);
  }
}

/**
 * Simple cycles, as sets of edges. In a directed graph, they follow the arcs. A loop is a cycle, and so are two
 * parallel edges, and two opposite arcs. The statistic is the length, and a solution lists edges as pairs of labels.
 *
 * @cost On a planar graph, a count has about 3^width states.
 * @throws A RangeError for a negative length, or a graph with both arcs and undirected edges.
 * @example
 * ```js
 * import { count, cycles, grid } from "latticount";
 *
 * console.log(count(cycles(grid(6, 6), { hamiltonian: true }))); // 1072n
 * ```
 * @group Problems
 */
export function cycles(graph: Graph, options: CycleOptions = {}): Problem<[string, string][]> {
  checkObject(options, STRAND_KEYS, "the options of cycles");
  const seen = arcsFor(graph, [], "repeats", "loops");
  return { problem: "cycles", graph: seen, ...strandOptions(options) } as Problem<Edges>;
}

const STRAND_KEYS = { hamiltonian: "boolean?", maxLength: "any?", induced: "boolean?" } as const;

function strandOptions({ hamiltonian = false, maxLength, induced }: CycleOptions): CycleOptions {
  return {
    hamiltonian,
    maxLength: maxLength === undefined ? undefined : compact(integer(maxLength, "maxLength", 0)),
    ...(induced && { induced }),
  };
}

const lengthBound = ({ maxLength = 0 }: Strand): Integer[] => [maxLength];

export const pathsKind: ProblemKind<Strand, Edges> = {
  ...edgeSets<Strand>(({ hamiltonian, maxLength, induced, reversed }, written, ends) => {
    const { size } = written;
    if (ends.length === 2 && ends[0] === ends[1])
      return hamiltonian && size > 1 ? undefined : { degrees: new Array(size).fill(IDLE) };
    const degrees = new Array<number>(size).fill((hamiltonian ? 0 : IDLE) | (ends.length < 2 ? END : 0) | THROUGH);
    for (const end of ends) degrees[end] = END;
    // A short path stays near its ends.
    const distances =
      maxLength === undefined ? [] : ends.map((end) => distancesFrom(adjacency(size, written.ends), [end]));
    for (let vertex = 0; vertex < size && distances.length > 0; vertex++)
      if (distances.reduce((all, own) => all + own[vertex], 0) > Number(maxLength)) degrees[vertex] &= IDLE;
    if (degrees.includes(0)) return undefined;
    return {
      degrees,
      components: [1, 1],
      acyclic: true,
      cutOff: maxLength,
      induced,
      ...(written.oneWay && { directed: true, root: ends[0], reversed }),
    };
  }, lengthBound),

  /** A path through all of a grid takes the two colors of a checkerboard in turns. */
  obstacle({ graph: { kind, sides }, hamiltonian, terminals = [] }) {
    const plain = sides as bigint[];
    if (!hamiltonian || kind !== "grid" || plain.some((side) => typeof side !== "bigint" || side === 0n))
      return undefined;
    const pointOf = (name: string): bigint[] =>
      name === "first" ? [] : name === "last" ? plain.map((side) => side - 1n) : name.split(",").map(BigInt);
    const odd = terminals.filter((name) => sum(pointOf(name)) % 2n === 1n).length;
    const fits = product(plain) % 2n === 1n ? odd === 0 : terminals.length < 2 || odd === 1;
    return fits ? undefined : "on a checkerboard, a path through every vertex has ends of other colors than these";
  },

  judge(problem) {
    const subgraphOf = subgraphsOf(problem);
    return (edges) => {
      const subgraph = subgraphOf(edges);
      const { vertices, terminals, degrees, pieces } = subgraph;
      const isPath =
        terminals.length === 2 && terminals[0] === terminals[1]
          ? edges.length === 0
          : pieces.length === 1 &&
            edges.length === degrees.size - 1 &&
            [...degrees.values()].every((degree) => degree <= 2) &&
            terminals.every((end) => degrees.get(end) === 1);
      return verdict(isPath && suits(problem, subgraph, edges.length, vertices.length - 1), edges.length);
    };
  },
};

export const cyclesKind: ProblemKind<Strand, Edges> = {
  ...edgeSets<Strand>(
    ({ hamiltonian, maxLength, induced }, { size, oneWay }) => ({
      degrees: new Array(size).fill(hamiltonian ? THROUGH : IDLE | THROUGH),
      components: [1, 1],
      cutOff: maxLength,
      induced,
      directed: oneWay && true,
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
      const subgraph = subgraphOf(edges);
      const { vertices, degrees, pieces } = subgraph;
      const isCycle = pieces.length === 1 && [...degrees.values()].every((degree) => degree === 2);
      return verdict(isCycle && suits(problem, subgraph, edges.length, vertices.length), edges.length);
    };
  },
};

function suits(
  problem: Strand,
  { heads, tails, terminals, hasChord }: Subgraph,
  length: number,
  fullLength: number,
): boolean {
  const { hamiltonian, maxLength = Infinity, induced, reversed } = problem;
  const [start, end] = reversed ? [undefined, terminals[0]] : terminals;
  const isFollowed = leadsAway(heads, start) && leadsAway(tails, end);
  return length <= maxLength && (!hamiltonian || length === fullLength) && isFollowed && !(induced && hasChord());
}
