// Random constraints, each with its plain meaning for a list of values. A cell that is left out is undefined there.
import fc from "fast-check";
import { range, small } from "../arbitraries.js";

const total = (list) => list.reduce((a, b) => a + b, 0);
const present = (list) => list.filter((value) => value !== undefined);
const hash = (seed, list) => list.reduce((h, value) => Math.imul(h ^ (value + 3), 0x2c1b3c6d) >>> 7, seed * 7919 + 1);

/** `weigh` gives the weight of a list, and `score` what it adds to the statistic. */
const stated = (written, holds) => ({ written, weigh: (list) => BigInt(holds(list)) });

export const sums = fc.tuple(small(0, 3), small(0, 3), fc.boolean()).map(([min, more, counts]) => {
  const own = (list) => (counts ? list.filter((value) => value === 1).length : total(present(list)));
  const bounds = more === 3 ? { min } : { min: min - 1, max: min + more };
  const written = counts ? { count: { values: [1], ...bounds } } : { sum: bounds };
  return stated(written, (list) => own(list) >= bounds.min && own(list) <= (bounds.max ?? Infinity));
});

export const unlike = fc.constant(
  stated({ allDifferent: true }, (list) => new Set(present(list)).size === present(list).length),
);

export const automata = fc.tuple(fc.nat(999), small(1, 4)).map(([seed, states]) => {
  const step = (state, value) =>
    hash(seed, [state, value]) % 7 === 0 ? undefined : hash(seed + 1, [state, value]) % states;
  const accept = (state) => state === 0 || hash(seed, [state]) % 3 > 0;
  return stated({ automaton: { start: 0, step, accept } }, (list) => {
    const last = present(list).reduce((state, value) => (state === undefined ? state : step(state, value)), 0);
    return last !== undefined && accept(last);
  });
});

export const runs = fc
  .tuple(
    fc.constantFrom(undefined, [1], [0, 1]),
    fc.constantFrom(
      { max: 1 },
      { max: 2 },
      { min: 2 },
      { min: 2, max: 3 },
      { lengths: [1] },
      { lengths: [2, 1] },
      { lengths: [] },
    ),
  )
  .map(([values, pattern]) =>
    stated({ runs: { values, ...pattern } }, (list) => {
      const text = present(list).map((value) => (values ? (values.includes(value) ? "#" : " ") : "abcde"[value + 1]));
      const found = (text.join("").match(/(\S)\1*/g) ?? []).map((run) => run.length);
      const { lengths, min = 0, max = Infinity } = pattern;
      return lengths ? String(found) === String(lengths) : found.every((run) => run >= min && run <= max);
    }),
  );

/** `view` says what of its values a function may look at. */
export const functions = (view = (list) => list) =>
  fc.tuple(fc.nat(999), fc.boolean()).map(([seed, weighted]) => {
    const weight = (...list) =>
      (weighted ? [1, 1, 2, 0, 3, 1] : [1, 1, 1, 0])[hash(seed, view(list)) % (weighted ? 6 : 4)];
    const written = weighted ? { weight } : { test: (...list) => weight(...list) > 0 };
    return { written, weigh: (list) => BigInt(weight(...list)) };
  });

export const scores = (view = (list) => list) =>
  fc.nat(999).map((seed) => {
    if (seed % 3 === 0) return { written: { sum: {} }, score: (list) => total(present(list)) };
    const score = (...list) => hash(seed, view(list)) % 3;
    return { written: { score }, score: (list) => score(...list) };
  });

export const permutations = (size) =>
  size === 0 ? [[]] : permutations(size - 1).flatMap((rest) => range(size).map((i) => rest.toSpliced(i, 0, size - 1)));

/** The total weight of [assignment, weight] pairs, with one for each orbit under some maps of assignments. */
export function orbitTotal(weighted, maps) {
  const orbits = new Map(weighted.map(([own, weight]) => [maps.map((map) => String(map(own))).sort()[0], weight]));
  return [...orbits.values()].reduce((a, b) => a + b, 0n);
}
