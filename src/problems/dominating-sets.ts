import { checkObject } from "../arguments.js";
import { componentsOf } from "../lattices/components.js";
import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { graphSize, type Network, neighborhoods, network, pairs } from "../lattices/network.js";
import { graphGroup } from "../lattices/symmetries.js";
import { choiceQuotient } from "../systems/quotient.js";
import type { AutomatonRule } from "../systems/rules/automaton.js";
import { connectivity } from "../systems/rules/connectivity.js";
import { type Diagram, minimal as least } from "../systems/rules/diagram.js";
import { unrolled } from "../systems/rules/line-automaton.js";
import { linear } from "../systems/rules/linear.js";
import { type ChoiceSystem, moveValues, type Rule, variables } from "../systems/system.js";
import { explored } from "./conditions/automaton.js";
import { type OnGraph, onGraph, type ProblemKind, verdict } from "./kind.js";
import { vertexMembers } from "./members.js";
import type { Problem } from "./problem.js";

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
 * Sets of vertices that hold, or are next to, every vertex. The statistic is the size, and a solution lists labels. On
 * a grid the states are about 2.4^width, and for minimal or connected sets about the square of that. Throws a
 * RangeError for sets that are both minimal and connected.
 */
export function dominatingSets(graph: Graph, options: DominatingOptions = {}): Problem<string[]> {
  const keys = { total: "boolean?", minimal: "boolean?", connected: "boolean?" } as const;
  checkObject(options, keys, "the options of dominatingSets");
  const { total = false, minimal = false, connected = false } = options;
  if (minimal && connected) {
    throw new RangeError(
      "minimal connected dominating sets cannot be counted: whether a vertex may go depends on cycles anywhere in the set",
    );
  }
  const seen = total ? graphFor(graph, "direction", "loops") : graphFor(graph, "direction");
  return { problem: "dominatingSets", graph: seen, total, minimal, connected } as Problem<string[]>;
}

export const dominatingSetsKind: ProblemKind<Dominating, string[]> = {
  drawing: "vertices",
  shape: onGraph(),
  alongStrip: () => ({ hops: 2 }),
  statistics: () => ({ own: "size" }),

  entries({ graph }) {
    const { vertices, edges } = graphSize(graph);
    return 12 * vertices + 4 * edges;
  },

  lower(problem) {
    const written = network(problem.graph);
    const system = systemOf(written, problem);
    const decode = (picks: number[]): string[] =>
      picks.filter((pick) => pick % 2 === 1).map((pick) => written.label(system.choices[pick].sites[0]));
    const taken = problem.minimal ? (vertex: number) => [4 * vertex + TAKEN, 4 * vertex + (TAKEN | ONCE)] : undefined;
    return { system, decode, variables: () => vertexMembers(written, taken) };
  },

  judge({ graph, total, minimal, connected }) {
    const { size, ends, label } = network(graph);
    const edges = pairs(ends).map((edge) => edge.map(label));
    return (solution) => {
      const set = new Set(solution);
      const by = new Map(total ? [] : solution.map((vertex) => [vertex, new Set([vertex])]));
      for (const [u, v] of [...edges, ...edges.map((edge) => edge.toReversed())])
        if (set.has(u)) by.set(v, (by.get(v) ?? new Set<string>()).add(u));
      const needed = new Set([...by.values()].flatMap((own) => (own.size === 1 ? [...own] : [])));
      const valid = by.size === size && (!minimal || needed.size === set.size);
      // A minimal set's variables say more than the set does, so a changed one may stand for a valid set and be ruled
      // out.
      if (valid && minimal) return undefined;
      return verdict(valid && (!connected || componentsOf(solution, edges).length === 1), set.size);
    };
  },

  *action(problem) {
    const written = network(problem.graph);
    const whole = systemOf(written, problem);
    const values = problem.minimal ? VALUES : [0, 1];
    const classes = yield* graphGroup(problem.graph, written);
    return { whole, classes, fixed: ({ cells }) => choiceQuotient(whole, cells, moveValues(cells, values)) };
  },
};

/** The bits of a vertex's value: it is in the set; and for minimal sets, just one vertex of the set dominates it. */
const [TAKEN, ONCE] = [1, 2];
const VALUES = [0, TAKEN, ONCE, TAKEN | ONCE];

function systemOf(written: Network, { total, minimal, connected }: Dominating): ChoiceSystem {
  const { size, ends, board } = written;
  const around = neighborhoods(written).map((others, vertex) => (total ? others : [...new Set([vertex, ...others])]));
  const rules: Rule[] = minimal
    ? minimalRules(around)
    : around.map((list) =>
        linear(
          list.map((v) => 2 * v + TAKEN),
          1,
        ),
      );
  if (connected) {
    const switches = around.map((_, site) => ({ site, choices: [2 * site + TAKEN] }));
    rules.push(connectivity({ over: "nodes", switches, nodes: size, ends, components: [1, 1] }));
  }
  const choices = variables(size, minimal ? [0n, 1n, 0n, 1n] : [0n, 1n]);
  return { kind: "choices", sites: size, choices, rules, board };
}

/** Each vertex is dominated as often as its value says, and if it is taken, it alone dominates some vertex. */
function minimalRules(around: number[][]): AutomatonRule[] {
  const diagrams = new Map<string, Diagram>();
  return around.map((list, vertex) => {
    const sites = [...new Set([vertex, ...list])];
    const itself = list.length === sites.length;
    const key = `${sites.length} ${itself}`;
    if (!diagrams.has(key)) diagrams.set(key, minimalDiagram(sites.length, itself));
    return { kind: "automaton", sites, diagram: diagrams.get(key) as Diagram, unordered: 1 };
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
  return least(unrolled(automaton, new Array(length).fill(VALUES)));
}
