// The semirings other than plain counts, on each state space, against exact polynomials and counts.

import fc from "fast-check";
import { expect, test } from "vitest";
import * as twin from "../../src/async.js";
import { sharesOf } from "../../src/circuit/marginals.js";
import * as api from "../../src/index.js";
import { over, toBinary, toDouble } from "../../src/math/rounded.js";
import { hasNegativeWeight } from "../../src/methods/forms/forms.js";
import { ALONE } from "../../src/methods/method.js";
import { METHODS, methodOf } from "../../src/methods/methods.js";
import { dense } from "../../src/methods/sweep/dense/kind.js";
import { rank } from "../../src/planner/planner.js";
import { solve } from "../../src/planner/solve.js";
import { performSystem } from "../../src/planner/task.js";
import { lower } from "../../src/problems/kinds.js";
import { finish } from "../../src/questions/finish.js";
import { toTwelveDigits } from "../../src/semirings/floats.js";
import { semiringOf } from "../../src/semirings/semirings.js";
import { rescored, withoutCutOff } from "../../src/systems/statistic.js";
import { moduli, residue } from "../arbitraries.js";
import { slow } from "../slow.js";
import { latticeProblems, scoredLatticeProblems } from "./lattice-problems.js";

const settings = { maxMemory: 2 ** 30 };
const systemOf = (problem) => {
  const { system } = lower(problem);
  return system.kind === "choices" ? withoutCutOff(system) : system;
};

/** By hashing, and where blocks suit, on those from either end. */
function results(job, seen) {
  const [hashed, blocks] = ["hashed", "dense"].map(
    (engine) => finish(rank(METHODS, { ...job, settings: { ...job.settings, engines: [engine] } }))[0],
  );
  const plans = [hashed, blocks, blocks && finish(dense.variant(job, blocks, []))].filter(Boolean);
  return plans.map((plan) => {
    seen.add(plan.engine);
    const task = { ...job, system: { ...job.system, board: undefined }, how: { plan, settings: job.settings } };
    return semiringOf(job.semiring).read(finish(performSystem(structuredClone(task), { ...ALONE })));
  });
}

slow("the best score is the first term of the polynomial, and a sparse split has all its terms", () => {
  const seen = new Set();
  const modulus = fc.option(moduli, { nil: undefined, freq: 2 });
  fc.assert(
    fc.property(scoredLatticeProblems, fc.constantFrom(1n, 10n ** 12n), modulus, (problem, size, modulus) => {
      const plain = systemOf(problem);
      const { from, counts } = finish(solve(plain, "polynomials", settings));
      const terms = counts.map((count, i) => [size * BigInt(from + i), count]).filter(([, count]) => count !== 0n);
      const system = rescored(plain, (choice) => size * plain.choices[choice].score);
      expect([...finish(solve(system, "sparse", settings))].sort(([a], [b]) => (a < b ? -1 : 1))).toEqual(terms);
      fc.pre(!hasNegativeWeight(system));
      const reduced = (count) => (modulus ? residue(count, modulus) : count);
      for (const found of results({ system, semiring: "best", settings: { ...settings, modulus } }, seen))
        expect(found && [found.value, reduced(found.count)]).toEqual(terms[0] && [terms[0][0], reduced(terms[0][1])]);
    }),
  );
  expect([...seen].sort()).toEqual(["dense", "hashed"]);
});

slow("doubles and wide floats are within their bounds of the exact count", () => {
  const seen = new Set();
  fc.assert(
    fc.property(latticeProblems, fc.constantFrom(1n, 3n, 10n ** 17n + 1n), (problem, factor) => {
      const plain = systemOf(problem);
      const heavier = (choice, i) => ({ ...choice, weight: choice.weight * (i % 2 ? factor : 1n) });
      const system = plain.choices ? { ...plain, choices: plain.choices.map(heavier) } : plain;
      const exact = finish(solve(system, "integers", settings));
      for (const semiring of ["doubles", "wideFloats"]) {
        for (const found of results({ system, semiring, settings: { ...settings, method: "sweep" } }, seen).map(
          toTwelveDigits,
        )) {
          if (!found) expect(hasNegativeWeight(system) || (semiring === "doubles" && factor > 3n)).toBe(true);
          else if (exact === 0n) expect(found.digits).toBe(0n);
          else expect(Math.abs(toDouble(over(found, toBinary(exact))) - 1)).toBeLessThan(5e-13);
        }
      }
    }),
  );
  expect([...seen].sort()).toEqual(["dense", "hashed"]);
});

test("counts of the best that take several limbs are carried on blocks, in passes too", () => {
  const system = rescored(systemOf(api.independentSets(api.grid(12, 24))), (choice) => BigInt(choice === 1));
  const job = { system, semiring: "best", settings };
  const expected = { value: 0n, count: api.count(api.given(api.independentSets(api.grid(12, 24)), { first: 0 })) };
  expect(results(job, new Set())).toEqual([expected, expected, expected]);
  const [plan] = finish(rank(METHODS, { ...job, settings: { ...settings, engines: ["dense"] } }));
  const how = { plan: { ...plan, details: { ...plan.details, passLimbs: 1 } }, settings };
  expect(finish(performSystem({ ...job, how }, { ...ALONE }))).toEqual([expected.value, expected.count]);
});

slow("each goes on from any snapshot, in each state space", () => {
  const seen = new Set();
  const semirings = fc.constantFrom("best", "sparse", "doubles", "wideFloats");
  fc.assert(
    fc.property(
      scoredLatticeProblems,
      semirings,
      fc.constantFrom("hashed", "dense"),
      fc.nat(),
      (problem, semiring, engine, at) => {
        const job = { system: systemOf(problem), semiring, settings };
        const [plan] = finish(rank(METHODS, { ...job, settings: { ...settings, engines: [engine] } }));
        fc.pre(plan !== undefined && !hasNegativeWeight(job.system));
        const task = { ...job, how: { plan, settings } };
        const [work, snapshots] = [performSystem(task, { ...ALONE }), []];
        let next = work.next();
        for (; !next.done; next = work.next()) {
          const { position, tables } = next.value.save?.() ?? {};
          if (tables)
            snapshots.push({
              position: JSON.parse(JSON.stringify(position)),
              tables: tables.map((table) => table.slice()),
            });
        }
        fc.pre(snapshots.length > 1);
        const index = at % (snapshots.length - 1);
        const rest = performSystem(task, { ...ALONE, snapshot: snapshots[index] });
        let [again, left] = [rest.next(), 0];
        for (; !again.done; again = rest.next()) left += again.value.save ? 1 : 0;
        const { read } = semiringOf(semiring);
        const [first, second] = [next, again].map(({ value }) =>
          ["doubles", "wideFloats"].includes(semiring) ? toTwelveDigits(read(value)) : read(value),
        );
        // The states may come in another order, and so be rounded otherwise.
        if (first?.digits) expect(toDouble(over(first, second))).toBeCloseTo(1, 12);
        else expect(second).toEqual(first);
        if (left < snapshots.length) seen.add(`${semiring} ${engine}`);
      },
    ),
  );
  expect(seen.size).toBe(6);
});

slow("marginals on blocks are those of the hashed sweep", () => {
  let compared = 0;
  fc.assert(
    fc.property(scoredLatticeProblems, fc.array(fc.nat(), { maxLength: 3 }), (problem, picks) => {
      const job = { system: systemOf(problem), semiring: "integers", settings, marginals: true };
      const { choices } = job.system;
      const [barred, wanted] = [new Set(picks.map((pick) => pick % choices.length)), new Set(choices.keys())];
      const [hashed, blocks] = ["hashed", "dense"].map((engine) => {
        const [plan] = finish(rank(METHODS, { ...job, settings: { ...settings, engines: [engine] } }));
        const found =
          plan && finish(sharesOf(finish(methodOf(plan).compile(job, plan)).open(barred), wanted, settings));
        return found && [found.total, ...choices.map((_, choice) => found.each.get(choice) ?? 0n)];
      });
      fc.pre(blocks !== undefined);
      expect(blocks).toEqual(hashed);
      if (hashed[0] !== 0n) compared++;
    }),
  );
  expect(compared).toBeGreaterThan(20);
});

slow("threads give the same", async () => {
  const options = { threads: 2 };
  for (const problem of [
    api.dominatingSets(api.grid(16, 16)),
    api.connected(api.grid(11, 11), { terminals: ["first", "last"] }),
  ]) {
    expect(await twin.optimum(problem, "min", options)).toEqual(api.optimum(problem, "min"));
    expect(await twin.floatCount(problem, options)).toEqual(api.floatCount(problem));
  }
});
