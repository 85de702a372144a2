// The methods for the count of one long strip: sweeping all its rows, and a power modulo its recurrence.
import type { Limit } from "../../errors.js";
import { bitLength } from "../../math/integers.js";
import { termAt } from "../../math/term.js";
import type { Settings } from "../../options.js";
import type { Plan } from "../job.js";
import type { Method } from "../methods/method.js";
import { run } from "../task.js";
import type { PlannedStrip } from "./patterns.js";
import { stripRecurrence } from "./recurrence.js";

export interface LongStrip extends PlannedStrip {
  length: bigint;
  settings: Settings;
}

const MAX_STEPS = 30_000_000;

const allRows: Method<LongStrip> = {
  engine: "all rows",
  names: ({ plan }) => [plan.method],

  *estimate(strip) {
    const {
      length,
      shape,
      settings: { modulus },
    } = strip;
    const seconds = secondsFor(
      strip,
      Number(length),
      Math.min(Number(length) * shape.across, modulus ? 2 * bitLength(modulus) : Infinity),
    );
    const steps = Number(length) * stepsEach(strip);
    const reason = "a strip this long cannot be swept step by step";
    const refusal: Limit = {
      limit: "size",
      reason,
      needed: steps,
      allowed: MAX_STEPS,
      unit: "steps",
      advice: 'use the method "power"',
    };
    return {
      plans: [
        {
          ...planOf(strip),
          engine: "all rows",
          method: "sweep",
          seconds,
          refusal: steps > MAX_STEPS ? refusal : undefined,
        },
      ],
    };
  },

  perform({ shape, patterns, plan, length, settings }, { seconds }) {
    const beyond = Number(length) - shape.settled;
    const { system, order, insertion } = patterns[beyond % shape.period];
    const longer = { ...insertion, periods: Math.floor(beyond / shape.period) };
    return run({ system, semiring: "integers", settings, longer }, { ...plan, order, seconds });
  },
};

const power: Method<LongStrip> = {
  engine: "power",
  names: () => ["power"],

  *estimate(strip) {
    const { states } = strip.plan;
    const seconds = 0.02 + secondsFor(strip, 4 * states, 2 * states * strip.shape.across);
    return { plans: [{ ...planOf(strip), engine: "power", method: "power", seconds }] };
  },

  *perform(strip) {
    const { length, settings } = strip;
    return [0n, yield* termAt(yield* stripRecurrence(strip, 1, settings), length, settings.modulus)];
  },
};

export const STRIP_METHODS = [allRows, power];

function planOf({ plan, patterns }: LongStrip): Plan {
  return { ...plan, order: patterns[0].order, bounded: false, tight: false };
}

function stepsEach({ patterns, shape }: LongStrip): number {
  return patterns[0].insertion.period / shape.period;
}

function secondsFor(strip: LongStrip, rows: number, bits: number): number {
  return rows * stepsEach(strip) * (3e-6 + strip.plan.states * (3 + bits / 96) * 1e-9);
}
