// The stored description of a task: see docs/stored-formats.md. A checkpoint's files are named by its digest, so the
// description must never change, whatever becomes of the engine's own objects. Each field is spelled out, in order.

import { compact } from "../../arguments.js";
import { isChoiceSystem } from "../../methods/forms/choices.js";
import type { Plan } from "../../methods/job.js";
import type { SystemTask } from "../../planner/task.js";
import type { Algebra } from "../../systems/rules/algebra.js";
import type { AutomatonRule } from "../../systems/rules/automaton.js";
import type { Agreement, Connectivity, Linear, TableRule } from "../../systems/rules/data.js";
import type { Reach } from "../../systems/rules/reach.js";
import type { ChoiceSystem, GraphSystem, ShapeSystem, System, WalkSystem } from "../../systems/system.js";
import type { CornerTask } from "../../triangle/corner.js";
import type { Task } from "../../work.js";
import { digest } from "./digest.js";

/** What the format calls things is in these two tables. A kind of rule that they lack is stored as it is. */
const RULES: Record<string, (rule: never) => object> = {
  linear: ({ choices, amounts, min, max }: Linear) => ({
    kind: "tally",
    choices,
    amounts: amounts.map(compact),
    min: min === undefined ? -Infinity : compact(min),
    max: max === undefined ? Infinity : compact(max),
  }),
  agreement: ({ kind, choices, colors }: Agreement) => ({ kind, choices, colors }),
  table: ({ kind, sites, table: { rows, outcomes, otherwise }, result }: TableRule) => ({
    kind,
    sites,
    table: { rows, outcomes, otherwise },
    result,
  }),
  automaton: ({ kind, sites, diagram: { levels, outcomes }, result }: AutomatonRule) => ({
    kind,
    sites,
    diagram: { levels, outcomes },
    result,
  }),
  connectivity: (rule: Connectivity) => {
    const { kind, over, nodes, ends, components, size, acyclic, joined, apart, spanning, induced, degrees } = rule;
    const switches = rule.switches.map(({ site, choices }) => ({ site, choices }));
    const each = rule.each && { weight: rule.each.weight, score: compact(rule.each.score) };
    return {
      kind,
      over,
      switches,
      nodes,
      ends,
      components,
      size,
      acyclic,
      joined,
      apart,
      spanning,
      induced,
      degrees,
      each,
      directed: rule.directed,
      root: rule.root,
      sizes: rule.sizes,
      rank: rule.rank,
    };
  },
  reach: ({ kind, nodes, ends, switches, source, terminals }: Reach) => ({
    kind,
    nodes,
    ends,
    switches: switches.map(({ site, choices }) => ({ site, choices })),
    source,
    terminals,
  }),
  algebra: ({ kind, operation, operands }: Algebra) => ({
    kind,
    operation,
    operands: operands.map(({ system, taking }) => ({ system: SYSTEMS.choices(system as never), taking })),
  }),
};

const SYSTEMS: Record<System["kind"], (system: never) => object> = {
  choices: ({ kind, sites, choices, rules, cutOff, neighbors }: ChoiceSystem) => ({
    kind,
    sites,
    choices: choices.map(({ sites, weight, score }) => ({ sites, weight, score: compact(score) })),
    rules: rules.map((rule) => RULES[rule.kind]?.(rule as never) ?? rule),
    cutOff: cutOff === undefined ? undefined : compact(cutOff),
    escapes: neighbors,
  }),
  graph: ({ kind, sites, ends, colors, potts, rooted }: GraphSystem) => ({ kind, sites, ends, colors, potts, rooted }),
  shapes: ({ kind, shape, lattice, sites, turns }: ShapeSystem) => ({ kind, shape, lattice, sites, turns }),
  walks: ({ kind, arcs: { starts, targets, weights }, accept, length, loop }: WalkSystem) => ({
    kind,
    arcs: { starts, targets, weights },
    accept,
    length,
    loop,
  }),
};

/** The digest of each system that is run in pieces, as all of a run's pieces share one system. */
const digests = new WeakMap<System, string>();

/** Pieces add up only if they are of one division. The division's number goes up with any change to where a method divides a job. */
export function divisionOf({ engine, order }: Plan): string {
  return `${engine} 1${order.backward ? " backward" : ""}`;
}

/** One description, but for the triangle one a prime: how primes are grouped depends on the memory of the day. */
export function storedTasks(task: Task): object[] {
  if (task.engine === "corner") {
    const { engine, n, primes } = task as CornerTask;
    return primes.map((prime) => ({ engine, n, primes: [prime] }));
  }
  const { engine, system, semiring, modulus, check, longer, piece, how } = task as SystemTask;
  if (piece) {
    if (!digests.has(system)) digests.set(system, digest(SYSTEMS[system.kind](system as never)));
    const { index, count } = piece;
    const [division, whole] = [divisionOf(how.plan), digests.get(system)];
    return [{ engine: "piece", division, index, count, system: whole, semiring, modulus, check }];
  }
  return [
    {
      engine,
      system: SYSTEMS[system.kind](system as never),
      // A graph says itself whether its colors are a variable.
      scored: semiring === "polynomials" && isChoiceSystem(system),
      modulus,
      check,
      longer: longer && { at: longer.at, period: longer.period, rounds: longer.periods },
      semiring: semiring === "integers" || semiring === "polynomials" ? undefined : semiring,
    },
  ];
}
