// Each semiring in the list obeys the laws, and gives the same sum by every method.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { namesFor } from "../../src/methods/method.js";
import { METHODS } from "../../src/methods/methods.js";
import { solve } from "../../src/planner/solve.js";
import { lower } from "../../src/problems/kinds.js";
import { finish } from "../../src/questions/finish.js";
import { SEMIRINGS } from "../../src/semirings/semirings.js";
import { withoutCutOff } from "../../src/systems/statistic.js";
import { everySolution, scored } from "../questions/every-kind.js";

describe.each(Object.entries(SEMIRINGS))("%s", (name, semiring) => {
  const { zero, one, add, multiply, of, mapCounts, read, write } = semiring;
  const weights = fc.bigInt(semiring.statistic === "least" ? 0n : -(10n ** 45n), 10n ** 45n);
  const scores = fc.bigInt(-4n, 4n);
  const values = fc
    .array(fc.tuple(fc.oneof(weights, fc.bigInt(0n, 2n)), scores), { maxLength: 3 })
    .map((terms) => terms.reduce((sum, term) => add(sum, of(...term)), zero));

  /** Two rounded numbers are the same if their errors allow one true value. */
  function expectSame(a, b) {
    if (a?.error === undefined) return expect(write(mapCounts(a, BigInt))).toEqual(write(mapCounts(b, BigInt)));
    const unit = Math.min(a.exponent, b.exponent);
    const [[x, dx], [y, dy]] = [a, b].map(({ digits, error, exponent }) =>
      [digits, error].map((part) => part << BigInt(exponent - unit)),
    );
    expect(x > y ? x - y : y - x).toBeLessThanOrEqual(dx + dy);
  }

  test("obeys the laws", () => {
    fc.assert(
      fc.property(values, values, values, (a, b, c) => {
        for (const operation of [add, multiply]) {
          expectSame(operation(a, b), operation(b, a));
          expectSame(operation(operation(a, b), c), operation(a, operation(b, c)));
        }
        expectSame(multiply(a, add(b, c)), add(multiply(a, b), multiply(a, c)));
        expectSame(add(a, zero), a);
        expectSame(multiply(a, one), a);
        expectSame(multiply(a, zero), zero);
        expectSame(read(write(a)), a);
      }),
    );
  });

  test("takes weights and scores as solutions combine them", () => {
    fc.assert(
      fc.property(weights, weights, scores, scores, (v, w, s, t) => {
        expectSame(add(of(v, s), of(w, s)), of(v + w, s));
        expectSame(multiply(of(v, s), of(w, t)), of(v * w, s + t));
      }),
    );
    expectSame(of(1n, 0n), one);
    expectSame(of(0n, 3n), zero);
  });

  test("has the sum of all solutions by every method", () => {
    const used = new Set();
    fc.assert(
      fc.property(scored, (problem) => {
        const { system } = lower(problem);
        const expected = everySolution(problem).reduce((sum, { weight, score }) => add(sum, of(weight, score)), zero);
        for (const { engine, ...rest } of METHODS) {
          const [method] = namesFor(rest, { system: withoutCutOff(system), semiring: name, settings: {} });
          if (!method || ["dense", "ranked", "first free cell"].includes(engine)) continue;
          used.add(engine);
          expectSame(finish(solve(system, name, { maxMemory: 2 ** 30, method, engines: [engine] })), expected);
        }
      }),
      { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) },
    );
    expect([...used]).toEqual(expect.arrayContaining(["hashed", "tree", "search", "connectivity tree", "reference"]));
  });
});
