// What a sweep over ranked states takes. Its states are known, and the lengths of its numbers are guessed.

import { RATES } from "../../rates.js";
import type { Course } from "./course.js";
import { countWords } from "./words.js";

export interface Cost {
  states: number;
  bytes: number;
  seconds: number;
  /** The bytes of the states at one number each. */
  leastBytes: number;
}

/** `planesFor` gives the planes of one term, whose count has so many bits. With `split`, each score is a term. */
export function costOf(course: Course, planesFor: (bits: number) => number, split: boolean): Cost {
  const { language, steps, bits } = course;
  const sizes = [0, 1, 2].map((sector) => countWords(language, sector));
  const sizeOf = ([first, last]: number[]): number => sizes.slice(first, last + 1).reduce((a, b) => a + b);
  const cost = { states: 0, bytes: 0, seconds: RATES.ranked.start };
  const terms = new Terms();
  let before = sizeOf(course.sectors);
  steps.slice(0, -1).forEach(({ sectors, edits }, step) => {
    if (split) terms.add(edits.map(({ score = 0 }) => score));
    const [states, planes] = [sizeOf(sectors), terms.count * planesFor((bits * step) / steps.length)];
    cost.states = Math.max(cost.states, states);
    cost.seconds += planes * (states * RATES.ranked.number + edits.length * RATES.ranked.edit);
    // New sectors take a new plane, and transposing takes a block.
    cost.bytes = Math.max(cost.bytes, 8 * (states * planes + (states === before ? states / 3 : before)));
    before = states;
  });
  return { ...cost, leastBytes: 8 * cost.states };
}

/** A guess at the number of scores that occur, from how often each can be added. */
class Terms {
  private readonly times = new Map<number, number>();
  count = 1;

  add(scores: readonly number[]): void {
    for (const score of new Set(scores)) if (score !== 0) this.times.set(score, (this.times.get(score) ?? 0) + 1);
    let [range, unit, product] = [0, 0, 1];
    for (const [score, times] of this.times) {
      range += Math.abs(score) * times;
      for (let other = Math.abs(score); other > 0; ) [unit, other] = [other, unit % other];
      // Seldom can more than three quarters of them be added together.
      product *= 1 + 0.75 * times;
    }
    this.count = Math.ceil(Math.min(product, 1 + (0.75 * range) / (unit || 1)));
  }
}
