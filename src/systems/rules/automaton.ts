import { memo } from "../../memo.js";
import { type ChoiceSystem, choicesBySite, type Rule } from "../system.js";
import { Chains, type Link } from "./chains.js";
import type { Linear } from "./data.js";
import { type Diagram, outcomeOf, plainReading, type Reading, reread } from "./diagram.js";
import type { Description, Orbits, Renaming, RuleKind, Scan, Scope } from "./kind.js";
import { linear } from "./linear.js";
import { effectTexts, orbitNumbers } from "./table-symmetry.js";
import { digitReference } from "./tuple-reference.js";

/** A decision diagram over distinct variables. As in a table, the outcome may be the value of a `result`. */
export interface AutomatonRule extends Rule {
  kind: "automaton";
  sites: number[];
  diagram: Diagram;
  result?: number;
  /** The order of the sites from this index on does not matter. */
  unordered?: number;
  /** The sites are a line: read in their order, they leave far fewer states than they have values. */
  line?: boolean;
}

export const automatonKind: RuleKind<AutomatonRule> = {
  scope,
  compiler,
  reference: (system) => digitReference(system, ({ diagram }: AutomatonRule, row) => outcomeOf(diagram, row)),
  asSums,
  factored: () => (rule) => rule,
  quotient,
  describer,
};

function asSums(system: ChoiceSystem): (rule: AutomatonRule) => Linear[] | undefined {
  const bySite = choicesBySite(system);
  return ({ sites, diagram }) =>
    diagram.sums?.map(({ amounts, min, max }) => {
      const [choices, all] = [sites.flatMap((site) => bySite[site]), amounts.flat()];
      return linear(
        choices.filter((_, i) => all[i] !== 0),
        min,
        max,
        all.filter(Boolean).map(BigInt),
      );
    });
}

function scope({ sites, diagram, result, line }: AutomatonRule): Scope {
  const none = { variables: [], choices: [], bits: () => 0 };
  if (!line) return { ...none, variables: sites, result };
  const states = diagram.levels.reduce((most, [next]) => Math.max(most, next.length), 1);
  return { ...none, line: { sites, bits: Math.log2(states) } };
}

/** The sites by their ranks, and the column of each. Those whose order does not matter keep their columns in order. */
function arranged({ sites, unordered = sites.length }: AutomatonRule, rank: ArrayLike<number>) {
  const byRank = (a: number, b: number): number => rank[a] - rank[b];
  const placed = [...sites.slice(0, unordered), ...sites.slice(unordered).sort(byRank)];
  const columns = [...placed.keys()].sort((a, b) => byRank(placed[a], placed[b]));
  return { columns, read: columns.map((column) => placed[column]) };
}

function compiler(scan: Scan): (rule: AutomatonRule) => boolean {
  const [chains, once] = [new Chains(scan), memo<Link[] | undefined>()];
  return (rule) => {
    const { diagram, result } = rule;
    const { columns, read } = arranged(rule, scan.position);
    const results = result === undefined ? undefined : chains.sizes[result];
    const links = once(diagram, `${columns} ${results}`, () => {
      if (columns.every((column, i) => column === i)) return chains.linksOf(diagram, results);
      const readings = columns.map((column) => plainReading(diagram, column));
      return chains.linksOf(reread(diagram, readings), results);
    });
    if (links) chains.add(result === undefined ? read : [...read, result], links);
    return links !== undefined;
  };
}

/** Each variable is read off its cycle's. A rule with a result is kept as often as it occurs, for its weight. */
function quotient(rules: AutomatonRule[], orbits: Orbits): Rule[] {
  const { cycleOf } = orbits;
  const renumbered = orbitNumbers(orbits);
  const [once, numbers] = [memo<Diagram>(), new Map<string, Diagram>()];
  const kept = new Map<Diagram, Map<string, AutomatonRule>>();
  for (const rule of rules) {
    const byCycle = new Map<number, number[]>();
    rule.sites.forEach((site, column) => {
      if (!byCycle.get(cycleOf[site])?.push(column)) byCycle.set(cycleOf[site], [column]);
    });
    const sites = [...byCycle.keys()].sort((a, b) => a - b);
    const readings = sites.map((site): Reading => {
      const columns = byCycle.get(site) as number[];
      const maps = columns.map((column) => renumbered[rule.sites[column]]);
      const size = maps[0].filter((number) => number >= 0).length;
      return { columns, values: Array.from({ length: size }, (_, value) => maps.map((map) => map.indexOf(value))) };
    });
    const diagram = once(rule.diagram, JSON.stringify(readings), () => {
      const made = reread(rule.diagram, readings);
      const text = JSON.stringify(made);
      if (!numbers.has(text)) numbers.set(text, made);
      return numbers.get(text) as Diagram;
    });
    const result = rule.result === undefined ? undefined : cycleOf[rule.result];
    const own = kept.get(diagram) ?? new Map<string, AutomatonRule>();
    kept.set(diagram, own.set(`${sites} ${result}`, { kind: "automaton", sites, diagram, result, line: rule.line }));
  }
  return [...kept.values()].flatMap((own) => [...own.values()]);
}

/** The least diagram in the order of the moved sites is the same just for rules that mean the same. */
function describer(system: ChoiceSystem): (rule: AutomatonRule, symmetry: Renaming) => Description | undefined {
  const bySite = choicesBySite(system);
  const [once, forms] = [memo<number>(), new Map<string, number>()];
  return (rule, { cells, values }) => {
    const { diagram, result } = rule;
    const { columns, read } = arranged(rule, cells);
    const effects = result === undefined ? undefined : effectTexts(system, bySite[result]);
    const form = once(diagram, `${columns} ${values} ${effects}`, () => {
      const before = (value: number): number => (value < values.length ? values.indexOf(value) : value);
      const readings = columns.map((column) => ({
        columns: [column],
        values: diagram.levels[column].map((_, value) => [before(value)]),
      }));
      const plain = effects ? diagram.outcomes : diagram.outcomes.map((outcome) => Math.min(outcome, 0));
      const { levels, outcomes } = reread({ levels: diagram.levels, outcomes: plain }, readings);
      const allows = levels.every((level) => level.every((next) => !next.includes(-1)));
      if (!effects && allows && outcomes.length > 0) return -1;
      const text = JSON.stringify([levels, outcomes.map((outcome) => effects?.[outcome])]);
      if (!forms.has(text)) forms.set(text, forms.size);
      return forms.get(text) as number;
    });
    return form < 0 ? undefined : { text: `${read.map((site) => cells[site])} ${form}`, counted: result !== undefined };
  };
}
