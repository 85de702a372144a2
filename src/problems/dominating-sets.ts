import { checkObject } from "../arguments.js";
import { componentsOf } from "../lattices/components.js";
import type { Graph } from "../lattices/graph.js";
import { directedFor, graphFor, isDirected } from "../lattices/graph-for.js";
import { graphSize } from "../lattices/graph-size.js";
import { labeledEdges, type Network, neighborhoods, network } from "../lattices/network.js";
import type { Feature } from "../lattices/reading.js";
import { memo } from "../memo.js";
import type { AutomatonRule } from "../systems/rules/automaton.js";
import { type Diagram, minimal as least } from "../systems/rules/diagram.js";
import { unrolled } from "../systems/rules/line-automaton.js";
import { linear } from "../systems/rules/linear.js";
import type { Rule } from "../systems/system.js";
import { combined } from "./combined.js";
import { explored } from "./conditions/automaton.js";
import { connectedRule } from "./connected.js";
import { graphEntries, type OnGraph, type ProblemKind, verdict } from "./kind.js";
import type { Problem } from "./problem.js";
import { taking, vertexSets } from "./vertex-sets.js";

/** The options of `dominatingSets`. */
export interface DominatingOptions {
  /** The set's own vertices need a neighbor in it too. */
  total?: boolean;
  /** No vertex can be left out. */
  minimal?: boolean;
  /** The set is not empty, and induces a connected graph. */
  connected?: boolean;
}

type Dominating = OnGraph & Required<DominatingOptions>;

/**
 * Sets of vertices such that every other vertex has an edge or an arc from the set. The statistic is the size, and a
 * solution lists labels.
 *
 * @cost On a grid, a count has about 2.4^width states, and for minimal or connected sets about the square of that.
 * @throws A TypeError if the argument is no graph, and a RangeError for connected sets of a directed graph.
 * @example
 * ```js
 * import { count, dominatingSets, grid } from "latticount";
 *
 * console.log(count(dominatingSets(grid(4, 4)))); // 28661n
 * ```
 * @group Problems
 */
export function dominatingSets(graph: Graph, options: DominatingOptions = {}): Problem<string[]> {
  const keys = { total: "boolean?", minimal: "boolean?", connected: "boolean?" } as const;
  checkObject(options, keys, "the options of dominatingSets");
  const { total = false, minimal = false, connected = false } = options;
  const features: Feature[] = total ? ["loops"] : [];
  const seen = connected ? graphFor(graph, "direction", ...features) : directedFor(graph, ...features);
  const all: Dominating = { problem: "dominatingSets", graph: seen, total, minimal: false, connected };
  return (minimal ? (leastOf(all) ?? combined("minimal", all)) : all) as Problem<string[]>;
}

/** The rule for minimal sets says that each member dominates some vertex alone. That needs no arcs and no connectivity. */
function leastOf(problem: Dominating): Dominating | undefined {
  return problem.connected || isDirected(problem.graph) ? undefined : { ...problem, minimal: true };
}

/** On a small graph with so many edges a vertex, a decision diagram beats the rule: 400 times over on `queen:5x5`. */
const [DENSE_EDGES, MOST_DENSE] = [3.5, 40];

export const dominatingSetsKind: ProblemKind<Dominating, string[]> = {
  ...vertexSets(rulesOf, ({ minimal }) => (minimal ? VALUES : [0, TAKEN])),
  alongStrip: () => ({ hops: 2 }),
  extreme: (problem, which) => (which === "minimal" ? leastOf(problem) : undefined),
  quicker(problem) {
    const { vertices, edges } = graphSize(problem.graph);
    const isDense = vertices <= MOST_DENSE && edges >= DENSE_EDGES * vertices;
    return problem.minimal && isDense ? combined("minimal", { ...problem, minimal: false } as Problem) : undefined;
  },
  entries: ({ graph }) => graphEntries(graph, 12, 4),

  judge({ graph, total, minimal, connected }) {
    const written = network(graph);
    const edges = labeledEdges(written);
    return (solution) => {
      const set = new Set(solution);
      const by = new Map(total ? [] : solution.map((vertex) => [vertex, new Set([vertex])]));
      for (const [u, v] of [
        ...edges,
        ...edges.filter((_, edge) => !written.oneWay?.[edge]).map((edge) => edge.toReversed()),
      ])
        if (set.has(u)) by.set(v, (by.get(v) ?? new Set<string>()).add(u));
      const needed = new Set([...by.values()].flatMap((own) => (own.size === 1 ? [...own] : [])));
      const valid = by.size === written.size && (!minimal || needed.size === set.size);
      // No verdict: the variables also hold the bit ONCE, so a valid set with a wrong bit is rightly ruled out.
      if (valid && minimal) return undefined;
      return verdict(valid && (!connected || componentsOf(solution, edges).length === 1), set.size);
    };
  },
};

/** The bits of a vertex's value: it is in the set; and for minimal sets, just one vertex of the set dominates it. */
const [TAKEN, ONCE] = [1, 2];
const VALUES = [0, TAKEN, ONCE, TAKEN | ONCE];

function rulesOf({ total, minimal, connected }: Dominating, written: Network): Rule[] {
  const around = neighborhoods(written, "in").map((others, vertex) =>
    total ? others : [...new Set([vertex, ...others])],
  );
  if (minimal) return minimalRules(around);
  const rules = around.map((list) => linear(taking(list), 1));
  return connected ? [...rules, connectedRule(written)] : rules;
}

/** Each vertex is dominated as often as its value says, and if it is taken, it alone dominates some vertex. */
function minimalRules(around: number[][]): AutomatonRule[] {
  const once = memo<Diagram>();
  return around.map((list, vertex) => {
    const sites = [...new Set([vertex, ...list])];
    const itself = list.length === sites.length;
    const diagram = once(around, `${sites.length} ${itself}`, () => minimalDiagram(sites.length, itself));
    return { kind: "automaton", sites, diagram, unordered: 1 };
  });
}

/** It reads a vertex, which may dominate `itself`, and then its other neighbors. */
function minimalDiagram(length: number, itself: boolean): Diagram {
  type State = [own: number, takers: number, seen: number];
  const step = ([own, takers, seen]: State, given: unknown): State => {
    const value = given as number;
    if (own < 0 && !itself) return [value, 0, 0];
    return [own < 0 ? value : own, Math.min(takers + (value & TAKEN), 2), seen | (value & ONCE)];
  };
  const accept = ([own, takers, seen]: State): boolean =>
    takers === (own & ONCE ? 1 : 2) && (seen > 0 || !(own & TAKEN));
  const automaton = explored<State>([-1, 0, 0], step, accept, { domains: [VALUES], where: "minimal sets" });
  return { ...least(unrolled(automaton, new Array(length).fill(VALUES))), sums: minimalSums(length, itself) };
}

/** The same as sums, from which a search draws far more conclusions than from the diagram. */
function minimalSums(length: number, itself: boolean): Diagram["sums"] {
  /** Counts the bit `around` over the vertex's dominators, and adds `times` if the vertex has the bit `self`. */
  const amounts = (around: number, self: number, times: number): number[][] =>
    Array.from({ length }, (_, i) =>
      VALUES.map((value) => Number((i > 0 || itself) && (value & around) > 0) + (i === 0 && value & self ? times : 0)),
    );
  return [
    { amounts: amounts(TAKEN, ONCE, 1), min: 2 },
    { amounts: amounts(TAKEN, ONCE, length), max: length + 1 },
    { amounts: amounts(ONCE, TAKEN, -1), min: 0 },
  ];
}
