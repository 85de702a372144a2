import { sum } from "../../math/integers.js";
import type { ChoiceSystem, Rule } from "../system.js";
import { choicesBySite } from "../system.js";
import { automaton, type Level } from "./automaton.js";
import { type Field, newField, type Reference, type RuleKind, type Scan, type Update } from "./kind.js";
import { mergeTables, tableDescriber } from "./table-symmetry.js";
import type { Table } from "./tuples.js";
import { FORBIDDEN } from "./tuples.js";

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
  compiler(scan) {
    const automata = new Automata(scan);
    return (rule) => automata.add(rule);
  },
  reference: referenceFor,
  quotient: mergeTables,
  describer: tableDescriber,
};

/** The memory has a digit for each variable's value, and a last one for the result's. */
function referenceFor(system: ChoiceSystem): (rule: TableRule) => Reference {
  const bySite = choicesBySite(system);
  const bits = BigInt(32 - Math.clz32(bySite.reduce((most, values) => Math.max(most, values.length), 0)));
  const digit = (value: number, column: number): bigint => BigInt(value) << (bits * BigInt(column));
  const indexes = new Map<Table, Map<bigint, number>>();
  return ({ sites, table, result }) => {
    const outcomes =
      indexes.get(table) ?? new Map(table.rows.map((row, i) => [sum(row.map(digit)), table.outcomes[i]]));
    indexes.set(table, outcomes);
    const read = result === undefined ? sites : [...sites, result];
    const digits = read.flatMap((site, column) => bySite[site].map((_, value) => digit(value, column)));
    const last = digit(1, sites.length);
    return {
      choices: read.flatMap((site) => bySite[site]),
      note: (memory, index) => memory + digits[index],
      holds(memory) {
        const outcome = outcomes.get(memory % last) ?? table.otherwise;
        return result === undefined ? outcome !== FORBIDDEN : outcome === Number(memory / last);
      },
    };
  };
}

/** Tables run as automata. Tables that have read the same so far share a field, so a hub costs one, not one an edge. */
class Automata {
  private readonly automata = new Map<Table, Map<string, Level[] | undefined>>();
  private readonly levels = new Map<string, Level>();
  private readonly valueOf: Int32Array;
  private readonly domain: Int32Array;

  constructor(private readonly scan: Scan) {
    this.domain = new Int32Array(scan.system.sites);
    this.valueOf = Int32Array.from(scan.system.choices, (choice) => this.domain[choice.sites[0]]++);
  }

  add({ sites, table, result }: TableRule): boolean {
    const { position } = this.scan;
    const columns = [...sites.keys()].sort((a, b) => position[sites[a]] - position[sites[b]]);
    const read = columns.map((column) => sites[column]);
    const sizes = read.map((site) => this.domain[site]);
    const levels = this.automatonOf(table, columns, sizes, result);
    if (!levels) return false;
    if (result !== undefined) read.push(result);
    let from: Field | undefined;
    levels.forEach((level, i) => {
      const step = position[read[i]];
      if (from) from.closes = Math.max(from.closes, step);
      from = this.updateFor(from, level, step).to;
    });
    return true;
  }

  private updateFor(from: Field | undefined, level: Level, step: number): Update {
    const updates: (Update & { level?: Level })[] = this.scan.updates[step];
    // Only the step's latest updates are compared: sharing is an economy, and a hub may have too many to search.
    const shared = updates.slice(-16).find((update) => update.level === level && update.from === from);
    if (shared) return shared;
    const to = level.states > 1 ? newField(level.states, step) : undefined;
    const change = (choice: number): number[] => level.next[this.valueOf[choice]];
    return updates[updates.push({ from, to, level, size: level.next[0].length, change }) - 1];
  }

  private automatonOf(table: Table, columns: number[], sizes: number[], result?: number): Level[] | undefined {
    const results = result === undefined ? undefined : this.domain[result];
    const known = this.automata.get(table) ?? new Map<string, Level[] | undefined>();
    const key = `${columns} ${sizes} ${results}`;
    if (!known.has(key)) {
      const levels = automaton(table, columns, sizes, results)?.map((level) => {
        const text = level.next.join(";");
        if (!this.levels.has(text)) this.levels.set(text, level);
        return this.levels.get(text) as Level;
      });
      this.automata.set(table, known.set(key, levels));
    }
    return known.get(key);
  }
}
