// The counts of a strip at all its lengths, from the steps of a short one.

import { type Course, type Goal, refuseHopeless } from "../engine/plan/course.js";
import { courses } from "../engine/plan/planner.js";
import type { Route } from "../engine/steps/route.js";
import type { Step } from "../engine/steps/step.js";
import { soloMachine } from "../engine/sweep/machine.js";
import { findInsertion, type Insertion, Strip } from "../engine/sweep/strip.js";
import { stepsOf } from "../engine/task.js";
import { checkSize } from "../errors.js";
import { showAmount } from "../math/figures.js";
import { reduce } from "../math/integers.js";
import { proveRecurrence, type Recurrence } from "../math/recurrence.js";
import type { Settings } from "../options.js";
import { lower } from "../problems/lower.js";
import type { StripShape } from "../problems/strips.js";
import { type System, withoutCutOff } from "../problems/system.js";
import type { Work } from "../work.js";
import { goalOf, total } from "./solve.js";

/** A short strip whose steps, with more rounds put in, are those of every longer one of its parity. */
export interface Pattern {
  length: number;
  system: System;
  route: Route;
  steps: Step[];
  insertion: Insertion;
}

/** A strip with the method to sweep it by. */
export interface PlannedStrip {
  shape: StripShape;
  course: Course;
  goal: Goal;
  /** One for each length modulo the period. */
  patterns: Pattern[];
}

const MAX_PROVED_STATES = 2_000_000;

/** Undefined if the strip has a defect, or the method gives no steps that repeat. */
export function* planStrip(shape: StripShape, settings: Settings): Work<PlannedStrip | undefined> {
  if (shape.defect) return undefined;
  const systemAt = (length: number): System => withoutCutOff(lower(shape.at(length)).system);
  // Long enough that the planner too goes along the strip.
  const sample = systemAt(Math.max(shape.settled, Math.ceil(1.5 * shape.breadth)));
  const asked = goalOf(
    sample,
    { ...settings, method: settings.method === "power" ? undefined : settings.method },
    false,
  );
  const goal = { ...asked, methods: asked.methods.filter((method) => method !== "search") };
  if (goal.methods.length === 0 || settings.method === "bigint") return undefined;
  const found = yield* courses(sample, goal);
  refuseHopeless(found, goal);
  const [course] = found;

  const patterns: Pattern[] = [];
  for (let length = shape.settled; patterns.length < shape.period; length++) {
    const [system, longer] = [systemAt(length), systemAt(length + shape.period)];
    const [route, longerRoute] = [system, longer].map(
      (it): Route => ({ method: course.method as Route["method"], order: alongStrip(it, shape) }),
    );
    const steps = yield* stepsOf(system, route, false);
    const insertion = findInsertion(steps, yield* stepsOf(longer, longerRoute, false));
    if (!insertion) return undefined;
    patterns.push({ length, system, route, steps, insertion });
  }
  return { shape, course, goal, patterns };
}

/** Row by row along the strip, and within a row along its shorter side first. */
function alongStrip(system: System, { axis }: StripShape): number[] {
  if (system.kind === "walks") return [];
  if (!system.board) return [...Array(system.sites).keys()];
  const { sides } = system.board;
  const orders = system.board.axisOrders().filter(({ nesting }) => nesting[0] === axis);
  return orders.sort((a, b) => sides[b.nesting[1]] - sides[a.nesting[1]])[0].order;
}

/** Gives the counts at rising lengths. Short strips are counted one by one, and all others in one sweep. */
export class Sequence {
  private readonly open: { strip: Strip; length: number }[] = [];

  constructor(
    private readonly planned: PlannedStrip,
    private readonly settings: Settings,
  ) {}

  *at(length: number): Work<bigint> {
    const { shape } = this.planned;
    if (length >= shape.settled) return reduce(yield* (yield* this.stripAt(length)).total(), this.settings.modulus);
    return yield* total(lower(shape.at(length)).system, { ...this.settings, method: undefined, verify: false });
  }

  *stripAt(length: number): Work<Strip> {
    const { shape, patterns } = this.planned;
    const { modulus, maxMemory } = this.settings;
    const parity = (length - shape.settled) % shape.period;
    const pattern = patterns[parity];
    this.open[parity] ??= {
      strip: yield* Strip.open(soloMachine(maxMemory / shape.period), pattern.steps, pattern.insertion, modulus),
      length: pattern.length,
    };
    const cursor = this.open[parity];
    for (; cursor.length < length; cursor.length += shape.period) yield* cursor.strip.advance();
    return cursor.strip;
  }

  /** The states of all its transfer matrices, once they are known. */
  get states(): number | undefined {
    const sizes = this.planned.patterns.map((_, parity) => this.open[parity]?.strip.states);
    return sizes.includes(undefined) ? undefined : (sizes as number[]).reduce((a, b) => a + b);
  }

  release(): void {
    for (const cursor of this.open.splice(0)) cursor?.strip.release();
  }
}

/**
 * The recurrence of the counts at lengths 0, stride, 2 stride, ... From the settled length on, each is u A^n v for a
 * matrix A over the strip's states, so the sequence's complexity is at most their number plus that lead-in.
 */
export function* stripRecurrence(planned: PlannedStrip, stride: number, given: Settings): Work<Recurrence> {
  const { shape, course } = planned;
  const settings = { ...given, modulus: undefined };
  const refuse = (states: number): void =>
    checkSize(states, "states", MAX_PROVED_STATES, {
      reason: `a recurrence is proved for up to ${showAmount(MAX_PROVED_STATES)} states, and this strip has about ${showAmount(states)}`,
      remedies: ["narrower"],
    });
  if (course.states > 3 * MAX_PROVED_STATES) refuse(course.states);
  const sequence = new Sequence(planned, settings);
  try {
    const early: bigint[] = [];
    while (sequence.states === undefined) {
      const length = early.length * stride;
      early.push(yield* sequence.at(length));
      // An even stride would never open the other parity.
      if (length >= shape.settled && shape.period > 1 && stride % 2 === 0) yield* sequence.stripAt(length + 1);
    }
    refuse(sequence.states);
    const leadIn = Math.ceil(shape.settled / stride);
    let given = 0;
    return yield* proveRecurrence({
      bound: Math.min(shape.period * sequence.states, shape.order) + leadIn,
      *next() {
        return early[given++] ?? (yield* sequence.at((given - 1) * stride));
      },
      *annihilates(candidate, from) {
        const first = from - candidate.length + 1;
        return (
          shape.period === 1 && first >= leadIn && (yield* annihilates(planned, settings, candidate, first, stride))
        );
      },
    });
  } finally {
    sequence.release();
  }
}

/** Whether the candidate holds for the count of every state, over the terms from `first` on. */
function* annihilates(
  planned: PlannedStrip,
  settings: Settings,
  candidate: bigint[],
  first: number,
  stride: number,
): Work<boolean> {
  const sequence = new Sequence(planned, settings);
  const sums: bigint[] = [];
  try {
    for (const [i, factor] of candidate.toReversed().entries()) {
      if (factor === 0n) continue;
      (yield* sequence.stripAt((first + i) * stride)).vector().forEach((count, state) => {
        sums[state] = (sums[state] ?? 0n) + factor * count;
      });
    }
  } finally {
    sequence.release();
  }
  return sums.every((sum) => sum === 0n);
}
