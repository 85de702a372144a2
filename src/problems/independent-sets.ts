import type { Graph } from "../lattices/graph.js";
import { checkGraph } from "../lattices/graph.js";
import type { Network } from "../lattices/network.js";
import { graphSize, network, pairs } from "../lattices/network.js";
import { graphGroup } from "../lattices/symmetries.js";
import { choiceQuotient } from "../systems/quotient.js";
import { tableRule } from "../systems/rules/table.js";
import type { Table } from "../systems/rules/tuples.js";
import { FORBIDDEN } from "../systems/rules/tuples.js";
import type { ChoiceSystem } from "../systems/system.js";
import { moveValues, variables } from "../systems/system.js";
import type { OnGraph, ProblemKind } from "./kind.js";
import { localRules, onGraph, verdict } from "./kind.js";
import type { Problem } from "./problem.js";

/** Independent sets, the empty one included. The statistic is the size; a solution lists labels. */
export function independentSets(graph: Graph): Problem<string[]> {
  return { problem: "independentSets", graph: checkGraph(graph) } as Problem<string[]>;
}

export const independentSetsKind: ProblemKind<OnGraph, string[]> = {
  drawing: "vertices",
  shape: onGraph(),
  alongStrip: localRules,
  hasStatistic: () => true,

  entries({ graph }) {
    const { vertices, edges } = graphSize(graph);
    return 5 * vertices + 2 * edges;
  },

  lower({ graph }) {
    const written = network(graph);
    return {
      system: systemOf(written),
      decode: (picks) => picks.filter((pick) => pick % 2 === 1).map((pick) => written.label(pick >> 1)),
    };
  },

  judge({ graph }) {
    const { ends, label } = network(graph);
    return (solution) => {
      const taken = new Set(solution);
      return verdict(!pairs(ends).some(([u, v]) => taken.has(label(u)) && taken.has(label(v))), solution.length);
    };
  },

  *action({ graph }) {
    const written = network(graph);
    const whole = systemOf(written);
    const classes = yield* graphGroup(graph, written);
    return { whole, classes, fixed: ({ cells }) => choiceQuotient(whole, cells, moveValues(cells, [0, 1])) };
  },
};

/** Choice 2v leaves vertex v out, and 2v + 1 takes it. */
function systemOf({ size, ends, board }: Network): ChoiceSystem {
  const notBoth: Table = { rows: [[1, 1]], outcomes: [FORBIDDEN], otherwise: 0 };
  const never: Table = { ...notBoth, rows: [[1]] };
  const rules = pairs(ends).map((edge) =>
    edge[0] === edge[1] ? tableRule([edge[0]], never) : tableRule(edge, notBoth),
  );
  return { kind: "choices", sites: size, choices: variables(size, [0n, 1n]), rules, board };
}
