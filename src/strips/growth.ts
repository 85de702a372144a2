// How fast a strip's counts grow, from how the count of each state does.

import { type Binary, fromDouble, over, times, toBinary, toDouble } from "../math/rounded.js";
import type { FloatKind } from "../methods/sweep/hashed/rounded-strip.js";
import { Doubles, type Floats, WideFloats } from "../methods/sweep/values/floats.js";
import type { Settings } from "../options.js";
import type { Work } from "../work.js";
import type { PlannedStrip } from "./patterns.js";
import { firstSettled, type Lengths, lengthAt } from "./recurrence.js";
import { Sequence } from "./sequence.js";

/** The terms between two looks. Counts that repeat their pattern every 2, 3, 4 or 6 terms do so after this many. */
export const GAP = 12;
const MAX_TERMS = 8192;
/** The ratios over GAP terms must agree in so many bits, which leaves the rate of one term within 10^-14. */
const AGREED = 43;
/** So many roundings of doubles in one term change its rate by under 2 * 10^-13. */
const MOST_ROUNDINGS = 1500;

const FAR = 2 ** 100;

type Vector = ReturnType<Floats["vector"]>;

/**
 * The factor by which the counts grow over GAP terms, or undefined if this does not settle it. With no negative weight,
 * if each state's count grows by at least a and at most b over those terms, it does so for ever. So the growth is at most
 * b, and where the strip has a solution, at least a. These are the bounds of Collatz and Wielandt. They hold for any
 * counts on the states that occur, so only the roundings within those terms matter.
 */
export function* settledGrowth(planned: PlannedStrip, lengths: Lengths, settings: Settings): Work<Binary | undefined> {
  if (planned.patterns.some(({ steps }) => steps.some(({ weights }) => weights.some((weight) => weight < 0n))))
    return undefined;
  const quick = yield* growthIn(Doubles, planned, lengths, settings);
  const found = quick === "lost" ? yield* growthIn(WideFloats, planned, lengths, settings) : quick;
  return found === "lost" ? undefined : found;
}

function* growthIn(
  Kind: FloatKind,
  planned: PlannedStrip,
  lengths: Lengths,
  settings: Settings,
): Work<Binary | "lost" | undefined> {
  const sequence = Sequence.rounded(planned, settings, Kind);
  function* look(n: number): Work<{ vector: Vector; solved: boolean }> {
    const strip = yield* sequence.stripAt(lengthAt(lengths, n));
    return { vector: strip.values.vector(), solved: (yield* strip.total()) > 0n };
  }
  const most = Kind === Doubles ? (MOST_ROUNDINGS * planned.shape.period) / lengths.stride : Number.MAX_VALUE;
  try {
    const first = firstSettled(planned, lengths);
    for (let [n, earlier] = [2 * GAP, 0]; n <= MAX_TERMS; n = Math.ceil(1.5 * n) + 2) {
      // Two terms in a row, as a lattice may have a matrix for each parity, or solutions at only one.
      const before = [yield* look(first + n), yield* look(first + n + 1)];
      const after = [yield* look(first + n + GAP), yield* look(first + n + GAP + 1)];
      if (sequence.strips.some((strip) => strip && strip.roundings > most)) return "lost";
      if (after.every(({ vector }) => vector.digits.every((value) => value === 0))) return toBinary(0n);
      const bounds = before.map(({ vector }, i) => ratios(vector, after[i].vector));
      const [upper] = bounds.map((bound) => bound.most).sort(falling);
      const [lower] = bounds.flatMap(({ least }, i) => (before[i].solved ? least : [])).sort(falling);
      const agreed = lower && !bounds.some(({ fresh }) => fresh) ? -Math.log2(Math.abs(1 - shareOf(lower, upper))) : 0;
      if (agreed >= AGREED) return times(upper, fromDouble((1 + shareOf(lower, upper)) / 2));
      // Where some states grow more slowly than others, the bounds never meet.
      if (n > 10 * planned.shape.breadth + 100 && agreed < earlier + 1) return undefined;
      earlier = agreed;
    }
    return undefined;
  } finally {
    sequence.release();
  }
}

function shareOf(part: Binary, whole: Binary): number {
  return whole.digits === 0n ? Number(part.digits === 0n) || Infinity : toDouble(over(part, whole));
}

function falling(a: Binary, b: Binary): number {
  return 1 - shareOf(a, b);
}

/** Bounds on after / before, over the states. The upper one does not hold while `fresh` states appear. */
function ratios(before: Vector, after: Vector): { least: Binary; most: Binary; fresh: boolean } {
  const powerAt = (state: number): number => (after.exponents?.[state] ?? 0) - (before.exponents?.[state] ?? 0);
  const common = after.digits.findIndex((value, state) => value > 0 && before.digits[state] > 0);
  const [unit, power] = [
    common < 0 ? 1 : after.digits[common] / before.digits[common],
    common < 0 ? 0 : powerAt(common),
  ];
  let [least, most, fresh] = [FAR, 0, false];
  after.digits.forEach((value, state) => {
    fresh ||= value > 0 && !before.digits[state];
    if (!before.digits[state]) return;
    // A ratio that is out of range is far from agreeing, and keeps the bounds apart.
    const ratio =
      value === 0
        ? 0
        : Math.min(Math.max((value / before.digits[state] / unit) * 2 ** (powerAt(state) - power) || 0, 1 / FAR), FAR);
    fresh ||= ratio === FAR;
    [least, most] = [Math.min(least, ratio === 1 / FAR ? 0 : ratio), Math.max(most, ratio)];
  });
  const scale =
    common < 0
      ? toBinary(0n)
      : times(
          over(fromDouble(after.digits[common], power), fromDouble(before.digits[common])),
          over(after.scale, before.scale),
        );
  return { least: times(scale, fromDouble(Math.min(least, most))), most: times(scale, fromDouble(most)), fresh };
}
