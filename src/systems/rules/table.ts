import { volume } from "../../lattices/board.js";
import { memo } from "../../memo.js";
import { type ChoiceSystem, choicesBySite, valueNumbers } from "../system.js";
import { Chains, type Link } from "./chains.js";
import type { Linear, TableRule } from "./data.js";
import type { Diagram } from "./diagram.js";
import type { Factored, RuleKind, Scan } from "./kind.js";
import { linear } from "./linear.js";
import { tableDiagram } from "./table-diagram.js";
import { mergeTables, tableDescriber } from "./table-symmetry.js";
import { digitReference } from "./tuple-reference.js";
import { FORBIDDEN, lookUp, type Table, tuples } from "./tuples.js";

export function tableRule(sites: number[], table: Table, result?: number): TableRule {
  return { kind: "table", sites, table, result };
}

const SHORT_CLAUSE = 4;
const MOST_SUMS = 256;
const NO_CHOICES: number[] = [];
const noBits = (): number => 0;

export const tableKind: RuleKind<TableRule> = {
  scope: ({ sites, result }) => ({ variables: sites, result, choices: NO_CHOICES, bits: noBits }),
  compiler,
  reference: (system) => digitReference(system, ({ table }: TableRule, row) => lookUp(table, row)),
  asSums,
  factored,
  quotient: mergeTables,
  describer: tableDescriber,
};

/**
 * A sum for each forbidden tuple says that not all its values are chosen. With a result, a sum for each allowed tuple
 * says that choosing all its values chooses its outcome.
 */
function asSums(system: ChoiceSystem): (rule: TableRule) => Linear[] | undefined {
  const bySite = choicesBySite(system);
  return ({ sites, table, result }) => {
    const sizes = sites.map((site) => bySite[site].length);
    const listed = table.otherwise !== FORBIDDEN && result === undefined;
    if ((listed ? table.rows.length : volume(sizes)) > MOST_SUMS) return undefined;
    return (listed ? table.rows : [...tuples(sizes)]).flatMap((row) => {
      const [outcome, choices] = [lookUp(table, row), row.map((value, column) => bySite[sites[column]][value])];
      if (outcome === FORBIDDEN) return linear(choices, undefined, sites.length - 1);
      if (result === undefined) return [];
      const amounts = [...choices.map(() => 1n), -1n];
      return linear([...choices, bySite[result][outcome]], undefined, sites.length - 1, amounts);
    });
  };
}

/** A diagram has an order, which a long clause need not keep. */
function factored(system: ChoiceSystem): (rule: TableRule) => Factored {
  const [{ sizes: values }, sumsOf, once] = [valueNumbers(system), asSums(system), memo<Diagram>()];
  return (rule) => {
    const { sites, table, result } = rule;
    const sizes = sites.map((site) => values[site]);
    if (sizes.includes(0)) return { sum: linear([], 1) };
    const sums =
      sites.length > SHORT_CLAUSE && table.rows.length === 1 && result === undefined ? sumsOf(rule) : undefined;
    if (sums?.length === 1) return { sum: sums[0] };
    const told = result !== undefined;
    const diagram = once(table, `${sizes} ${told}`, () => tableDiagram(table, [...sites.keys()], sizes, told));
    return { sites, diagram, result };
  };
}

/** A table runs as its least diagram in scan order. */
function compiler(scan: Scan): (rule: TableRule) => boolean {
  const { position } = scan;
  const chains = new Chains(scan);
  const once = memo<Link[] | undefined>();
  return ({ sites, table, result }) => {
    const columns = [...sites.keys()].sort((a, b) => position[sites[a]] - position[sites[b]]);
    const read = columns.map((column) => sites[column]);
    const sizes = read.map((site) => chains.sizes[site]);
    const results = result === undefined ? undefined : chains.sizes[result];
    const links = once(table, `${columns} ${sizes} ${results}`, () => {
      const diagram = sizes.includes(0) ? undefined : tableDiagram(table, columns, sizes, results !== undefined);
      return diagram && chains.linksOf(diagram, results);
    });
    if (result !== undefined) read.push(result);
    if (links) chains.add(read, links);
    return links !== undefined;
  };
}
