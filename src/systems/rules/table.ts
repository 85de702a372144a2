import { memo } from "../../memo.js";
import type { ChoiceSystem, Rule } from "../system.js";
import { Chains, type Link } from "./chains.js";
import type { Reference, RuleKind, Scan } from "./kind.js";
import { tableDiagram } from "./table-diagram.js";
import { mergeTables, tableDescriber } from "./table-symmetry.js";
import { digitReference } from "./tuple-reference.js";
import type { Table } from "./tuples.js";
import { lookUp } from "./tuples.js";

/** A table over distinct sites that are variables: their choices cover nothing else, and are their values in order. */
export interface TableRule extends Rule {
  kind: "table";
  sites: number[];
  table: Table;
  /** A variable whose value must be the outcome. Its choices carry the outcomes' weights and scores. */
  result?: number;
}

export function tableRule(sites: number[], table: Table, result?: number): TableRule {
  return { kind: "table", sites, table, result };
}

const NO_CHOICES: number[] = [];
const noBits = (): number => 0;

export const tableKind: RuleKind<TableRule> = {
  scope: ({ sites, result }) => ({ variables: sites, result, choices: NO_CHOICES, bits: noBits }),
  compiler,
  reference,
  quotient: mergeTables,
  describer: tableDescriber,
};

function reference(system: ChoiceSystem): (rule: TableRule) => Reference {
  const referenceOf = digitReference(system);
  return ({ sites, table, result }) => referenceOf(sites, result, (row) => lookUp(table, row));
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
