// A condition as a decision diagram, for functions of more tuples than a table could list.

import type { AutomatonRule } from "../../systems/rules/automaton.js";
import { type Diagram, outcomeOf, type Reading, reread } from "../../systems/rules/diagram.js";
import type { Assembly, Effect } from "./assembly.js";
import type { Applied, ConditionKind } from "./kind.js";
import { BY_EFFECTS, verdictOf, type WithEffects } from "./table.js";

export interface Diagrammed extends WithEffects {
  kind: "diagram";
  diagram: Diagram;
  /** The order of the variables from this index on does not matter. */
  unordered?: number;
}

export const diagramKind: ConditionKind<Diagrammed> = {
  ...BY_EFFECTS,
  lower(applied, into) {
    const { diagram, effects, unordered } = applied.condition;
    addDiagram(applied, diagram, effects, { unordered }, into);
  },
  judge: ({ diagram, effects }, _values, numbers) => verdictOf(effects[outcomeOf(diagram, numbers)]),
};

/** The diagram has a level for each entry of `on`, with at least the values of that variable. */
export function addDiagram(
  { on, outside, anchor }: Omit<Applied, "condition">,
  whole: Diagram,
  effects: readonly Effect[],
  traits: Pick<AutomatonRule, "unordered" | "line">,
  into: Assembly,
): void {
  const columns = new Map<number, number[]>([[-1, []]]);
  for (const [column, site] of on.entries()) if (!columns.get(site)?.push(column)) columns.set(site, [column]);
  const sites = [...columns.keys()].slice(1);
  const plain = !outside && sites.length === on.length;
  const diagram = plain ? whole : restricted(whole, columns, outside?.number ?? 0, into);
  into.addOutcomes(
    { on: sites, anchor },
    effects,
    (row) => outcomeOf(diagram, row),
    (result): AutomatonRule => ({
      kind: "automaton",
      sites,
      diagram,
      result,
      ...(plain ? traits : { line: traits.line }),
    }),
  );
}

/** Over each variable once. The cells off the board are read first, as one variable of one value. */
function restricted(whole: Diagram, columnsOf: Map<number, number[]>, outside: number, into: Assembly): Diagram {
  const readings = [...columnsOf].map(([site, columns]): Reading => {
    const numbers = site < 0 ? [outside] : [...into.domains[site].keys()];
    return { columns, values: numbers.map((number) => columns.map(() => number)) };
  });
  return into.shared(whole, JSON.stringify(readings), () => {
    const { levels, outcomes } = reread(whole, readings);
    return { levels: levels.slice(1), outcomes };
  });
}
