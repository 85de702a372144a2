// A strip in any semiring, by squaring its transfer matrix. Integers have a quicker way, by their recurrence.

import type { Circuit } from "../circuit/circuit.js";
import { evaluatePower, type Stretch } from "../circuit/power.js";
import { checkAnswer, type Limit } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { showAmount } from "../math/figures.js";
import { bitLength, reduce } from "../math/integers.js";
import { tableBytes } from "../methods/job.js";
import type { Method } from "../methods/method.js";
import { RATES } from "../methods/rates.js";
import { chainOf } from "../methods/sweep/hashed/circuit.js";
import { HashedSpace } from "../methods/sweep/hashed/space.js";
import { cachesAfter } from "../methods/sweep/hashed/strip.js";
import type { Transitions } from "../methods/sweep/hashed/transitions.js";
import { sweep } from "../methods/sweep/space.js";
import type { Settings } from "../options.js";
import { USES } from "../planner/planner.js";
import type { Semiring } from "../semirings/semiring.js";
import { SEMIRINGS, type SemiringName, semiringOf } from "../semirings/semirings.js";
import { soloMachine } from "../wasm/machine.js";
import type { Work } from "../work.js";
import { cellsOf, type LongStrip, planAlong, solveWritten } from "./patterns.js";

/** A squaring takes the cube of this many products. */
const MAX_STATES = 500;
/** The counts in all entries of a matrix are cut off at so many bits together. */
const MATRIX_BITS = 2 ** 24;
/** Longer counts are quicker by a sweep of all rows, where there is one. */
const SHORT_BITS = 256;

export const bySquaring: Method<LongStrip> = {
  engine: "squaring",
  names: { power: USES.power },
  serves: [],
  semirings: (Object.keys(SEMIRINGS) as SemiringName[]).filter((name) => name !== "integers"),
  takes: () => true,

  *estimate(strip) {
    const { states, refusal } = strip.plan;
    const guessed = refusal || states > 100 * MAX_STATES || strip.length < strip.shape.settled;
    const needed = guessed ? states : yield* withChain(strip, statesOf);
    const seconds = needed ** 3 * bitLength(strip.length) * RATES.plain.term;
    const plan = { ...planAlong(strip, "squaring", "power", seconds), states: needed, tentative: true };
    const reason = `a transfer matrix is squared for up to ${MAX_STATES} states, and this strip has about ${showAmount(needed)}`;
    const limit: Limit = { limit: "size", reason, needed, allowed: MAX_STATES, unit: "states", remedies: ["narrower"] };
    return { plans: [{ ...plan, refusal: needed > MAX_STATES ? limit : undefined }] };
  },

  /** With no negative weight, min(count, cap) respects sums and products. So only an answer that reaches the cap is an error. */
  *perform(strip) {
    const { shape, length, settings } = strip;
    const [semiring, { modulus }]: [Semiring, Settings] = [semiringOf(strip.semiring), settings];
    if (length < shape.settled) return semiring.write(yield* solveWritten(strip, length));
    return yield* withChain(strip, function* (chain, stretch) {
      const canSweep = !settings.method && cellsOf(strip) <= MAX_SITES;
      const bits = canSweep ? SHORT_BITS : Math.ceil(MATRIX_BITS / Math.max(chain.sizeOf(stretch.first), 4) ** 2) + 64;
      const cap = 1n << BigInt(bits);
      const shorten = (count: bigint): bigint => (modulus ? reduce(count, modulus) : count < cap ? count : cap);
      const value = yield* evaluatePower(chain, semiring, stretch, shorten);
      const checked = (count: bigint): bigint => {
        checkAnswer(modulus ? 0 : bitLength(count), bits);
        return count;
      };
      return semiring.write(semiring.mapCounts(value, checked));
    });
  },
};

function* statesOf(chain: Circuit, { first }: Stretch): Work<number> {
  return chain.sizeOf(first);
}

/** The strip's first steps, its period over every state that some length reaches, and its last steps, as one circuit. */
function* withChain<Result>(strip: LongStrip, use: (chain: Circuit, stretch: Stretch) => Work<Result>): Work<Result> {
  const { shape, patterns, length, settings } = strip;
  const [added, rows] = [length - BigInt(shape.settled), BigInt(shape.period)];
  const { steps, insertion } = patterns[Number(added % rows)];
  const machine = soloMachine(tableBytes(settings));
  try {
    const head: Transitions[] = [];
    const space = new HashedSpace(machine, steps.slice(0, insertion.at - insertion.period), { keep: true });
    yield* sweep(space, {
      *cross(transitions) {
        head.push(transitions);
      },
    });
    const [middle, tail] = cachesAfter(machine, space, steps, insertion);
    do
      yield* sweep(middle.pass(), {
        *cross() {
          yield {};
        },
      });
    while (!middle.closed);
    yield* sweep(tail.pass(), { *cross() {} });
    const layers = [...head, ...middle.cached, ...tail.cached];
    const chain = chainOf(machine, layers) as Circuit;
    const first = tail.cached.length + 1;
    return yield* use(chain, { first, end: first + insertion.period, times: added / rows + 1n });
  } finally {
    machine.release();
  }
}
