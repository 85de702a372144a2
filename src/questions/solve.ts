// From a system to its numbers: reductions, plan, run and check.

import { oneOf } from "../arguments.js";
import { countByLeaps } from "../engine/leaps.js";
import { type Course, type Goal, refuseHopeless } from "../engine/plan/course.js";
import { courses } from "../engine/plan/planner.js";
import { type Reduced, reduceGraph } from "../engine/reductions.js";
import { referenceCount } from "../engine/reference.js";
import { searchable } from "../engine/search/search.js";
import type { Spectrum } from "../engine/sweep/sweep.js";
import { systemTask, toSpectrum } from "../engine/task.js";
import { CheckError, LimitError } from "../errors.js";
import { bitLength, power, product, reduce, sum } from "../math/integers.js";
import { evaluate, trim } from "../math/polynomials.js";
import type { Settings } from "../options.js";
import type { GraphSystem, System } from "../problems/system.js";
import { spread, type Work } from "../work.js";

const METHODS = ["sweep", "deltas", "search", "bigint", "power"] as const;

/** How many successors the BigInt sweep may make: as a check, and when asked for by name. */
const QUICK_REFERENCE = 100_000;
const FULL_REFERENCE = 20_000_000;
/** With more colors than this, a count is larger than the whole chromatic polynomial, and is taken from it. */
const MAX_COLOR_BITS = 80;
/** A second route counts modulo this prime, so that its arithmetic differs too. */
export const CHECK_MODULUS = 2n ** 79n - 67n;

/** What the planner is to aim at. A cut-off needs the statistic even where nobody asks for it. */
export function goalOf(system: System, { method, modulus, maxMemory }: Settings, split: boolean): Goal {
  const scored = system.kind === "choices" && (split || system.cutOff !== undefined);
  const goal: Goal = { methods: ["sweep", "deltas", "search"], scored, modulus, maxMemory };
  if (method === undefined) return goal;
  const name = oneOf(method, "the method", METHODS);
  if (name === "bigint") return { ...goal, methods: ["sweep"] };
  const numeric = system.kind !== "graph" || (system.colors ?? -1n) >= 0n;
  const serves = { sweep: numeric, deltas: system.kind === "graph", search: searchable(system), power: false };
  if (name === "power" || !serves[name]) {
    const uses = {
      sweep: "counts",
      deltas: "colorings",
      search: "tilings and covers",
      power: "plain counts of long strips",
    };
    throw new RangeError(`the method "${name}" is for ${uses[name]}, and cannot do this job`);
  }
  return { ...goal, methods: [name] };
}

/**
 * The counts by statistic. With a modulus they are congruent to the true ones but not reduced, and zero only where
 * those are, unless a weight is negative.
 */
export function* solve(system: System, settings: Settings, split: boolean): Work<Spectrum> {
  const goal = goalOf(system, settings, split);
  const plain = system.kind === "choices" && !goal.scored && settings.method === undefined && !settings.verify;
  const quick = plain ? yield* countByLeaps(system, goal.maxMemory) : undefined;
  if (quick !== undefined) return { from: 0, counts: [quick] };
  const found = yield* courses(system, goal);
  const [course] = found;
  const byReference = settings.method === "bigint";
  // Naming a method overrules the estimate: the run then goes on until it meets the limit.
  if (!byReference && (settings.method !== "sweep" || course.obstacle)) refuseHopeless(found, goal);
  const spectrum = byReference
    ? dense(yield* referenceCount(system, course.order, goal.scored, FULL_REFERENCE))
    : toSpectrum((yield* spread([systemTask(system, course, goal)]))[0]);
  if (settings.verify) yield* verify(system, spectrum, byReference ? undefined : course, found, goal);
  return spectrum;
}

/** The BigInt sweep where it is quick, and otherwise another method or scan order. */
function* verify(system: System, first: Spectrum, used: Course | undefined, found: Course[], goal: Goal): Work<void> {
  let second: Spectrum | undefined;
  let { modulus } = goal;
  let way = "the BigInt sweep";
  try {
    const budget = system.kind === "walks" ? FULL_REFERENCE : QUICK_REFERENCE;
    if (used && used.states < budget / 20)
      second = dense(yield* referenceCount(system, used.order, goal.scored, budget));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
  }
  if (!second) {
    const rivals = used?.method === "search" ? yield* courses(system, { ...goal, methods: ["sweep"] }) : found;
    const other = used ? otherCourse(used, rivals) : found[0];
    modulus ??= CHECK_MODULUS;
    way = `a second run (${other.method}, ${other.orderName})`;
    second = toSpectrum((yield* spread([systemTask(system, other, { ...goal, modulus }, true)]))[0]);
  }
  const low = Math.min(first.from, second.from);
  const [a, b] = [first, second].map(({ from, counts }) =>
    trim([...new Array(from - low).fill(0n), ...counts], modulus),
  );
  const wrong = Array.from(a.length > b.length ? a : b, (_, i) => a[i] === b[i]).indexOf(false);
  if (wrong >= 0) {
    throw new CheckError(`${way} gives ${b[wrong] ?? 0}, not ${a[wrong] ?? 0}${modulus ? `, modulo ${modulus}` : ""}`);
  }
}

/** The runner-up if it is not far slower, or else the same order backward. */
function otherCourse(used: Course, found: Course[]): Course {
  const rival = found.find(
    (course) =>
      course !== used &&
      !course.obstacle &&
      course.seconds < 4 * used.seconds + 10 &&
      course.bytes < 2 * used.bytes + 2 ** 28,
  );
  if (rival) return rival;
  if (used.method === "search") {
    throw new LimitError("only the search can do this job, so nothing can verify it: leave out verify (--verify)");
  }
  return { ...used, order: used.order.toReversed(), orderName: `${used.orderName}, backward` };
}

/** The total weight of a system's solutions, reduced. */
export function* total(system: System, settings: Settings): Work<bigint> {
  const { modulus } = settings;
  if (system.kind !== "graph") return reduce(sum((yield* solve(system, settings, false)).counts), modulus);
  const { powers, core } = reducedFor(system, settings);
  const colors = system.colors as bigint;
  const factors = powers.map((times, degree) => power(colors - BigInt(degree), BigInt(times), modulus));
  const outside = product(factors, modulus);
  if (outside === 0n || core.sites === 0)
    return settings.verify ? yield* checkedWhole(system, settings, outside) : outside;
  const symbolic =
    bitLength(colors) > MAX_COLOR_BITS && modulus === undefined && (settings.method ?? "deltas") === "deltas";
  const { from, counts } = yield* solve(symbolic ? { ...core, colors: undefined } : core, settings, false);
  return reduce(outside * colors ** BigInt(from) * evaluate(counts, colors), modulus);
}

/** The BigInt sweep takes the graph as it is, so that it checks the reductions too. */
export function reducedFor(system: GraphSystem, { method }: Settings): Reduced {
  return method === "bigint" ? { powers: [], core: system } : reduceGraph(system);
}

/** Where the reductions alone gave the count, a sweep of the whole graph is the second way. */
function* checkedWhole(system: GraphSystem, settings: Settings, expected: bigint): Work<bigint> {
  const swept = reduce(sum((yield* solve(system, { ...settings, verify: false }, false)).counts), settings.modulus);
  if (swept !== expected) throw new CheckError(`the reductions give ${expected}, but a sweep gives ${swept}`);
  return expected;
}

function dense(totals: Map<bigint, bigint>): Spectrum {
  const from = [...totals.keys()].reduce((least, score) => Math.min(least, Number(score)), 0);
  const counts: bigint[] = [];
  for (const [score, count] of totals) counts[Number(score) - from] = count;
  return { from, counts: Array.from(counts, (count) => count ?? 0n) };
}
