// What the tests of growth, the search and connectivity on trees share.
import fc from "fast-check";
import { expect, vi } from "vitest";
import { everySolution } from "../../src/circuit/list.js";
import { sharesOf } from "../../src/circuit/marginals.js";
import { samples } from "../../src/circuit/sample.js";
import { graph } from "../../src/index.js";
import { ALONE, namesFor } from "../../src/methods/method.js";
import { methodOf } from "../../src/methods/methods.js";
import { Cells } from "../../src/methods/stream/cells.js";
import { withCircuit } from "../../src/planner/circuits.js";
import { finish, items } from "../../src/questions/finish.js";
import { SEMIRINGS } from "../../src/semirings/semirings.js";
import { range, residue, small } from "../arbitraries.js";

const settings = { maxMemory: 2 ** 28 };

function planned(engine, system, more = {}) {
  const [method, job] = [methodOf({ engine }), { system, semiring: "integers", settings, ...more }];
  return { method, job, plan: namesFor(method, job).length > 0 && finish(method.estimate(job, Infinity)).plans[0] };
}

/** The sum of a system by one engine, as the semiring holds it. */
export function sumBy(engine, system, more = {}) {
  const { method, job, plan } = planned(engine, system, more);
  return SEMIRINGS[job.semiring].read(finish(method.perform(job, plan, ALONE)));
}

/** The pauses that have a forecast, up to so many seconds by the engine's own measure. */
export function pausesOf(engine, system, seconds = Infinity) {
  const [{ method, job, plan }, pauses] = [planned(engine, system), []];
  for (const pause of method.perform(job, plan, ALONE)) {
    if (pause.forecast) pauses.push(pause);
    if (pause.forecast?.spent > seconds) break;
  }
  return pauses;
}

/** What `run` gives where a cache holds only a handful of states. */
export function withSmallCache(run) {
  const spy = vi.spyOn(Cells.prototype, "openCache").mockImplementation(function () {
    this.kernels.openCache(this.zeros(4096), 1500);
  });
  try {
    return run();
  } finally {
    spy.mockRestore();
  }
}

/** Each vertex of a small graph is blown up into a clique or an independent set, and then a few edges are changed. */
export const twinGraphs = (most) =>
  fc
    .tuple(
      fc.array(small(0, 4), { minLength: 2, maxLength: most, size: "max" }),
      fc.array(fc.boolean(), { minLength: 25, maxLength: 25 }),
      fc.array(fc.tuple(fc.nat(most), fc.nat(most)), { maxLength: 4 }),
    )
    .map(([classes, joined, changed]) => {
      const pairs = range(classes.length).flatMap((v) => range(v).map((u) => [u, v]));
      const isEdge = ([u, v]) =>
        joined[5 * Math.min(classes[u], classes[v]) + Math.max(classes[u], classes[v])] !==
        changed.some(([a, b]) => a === u && b === v);
      return graph(pairs.filter(isEdge), { vertices: classes.length });
    });

const sumOf = (solutions, semiring = SEMIRINGS.integers) =>
  solutions.reduce((sum, { weight, score }) => semiring.add(sum, semiring.of(weight, score)), semiring.zero);

/**
 * Holds an engine against all solutions of a system, each with its `picks`, `weight` and `score`: in each semiring, under
 * a modulus, in pieces, and through its circuit. False if it does not take the system.
 */
export function expectEveryQuestion(engine, system, solutions) {
  const { method, job, plan } = planned(engine, system);
  if (!plan) return false;
  const [total, isSigned] = [sumOf(solutions), system.choices.some(({ weight }) => weight < 0n)];
  const signed = isSigned || system.rules.some(({ each }) => each?.weight < 0n);
  for (const name of ["integers", "polynomials", "sparse", ...(signed ? [] : ["best"])]) {
    const { write, mapCounts } = SEMIRINGS[name];
    const [found, expected] = [sumBy(engine, system, { semiring: name }), sumOf(solutions, SEMIRINGS[name])];
    expect(write(mapCounts(found, BigInt)), name).toEqual(write(mapCounts(expected, BigInt)));
  }
  for (const semiring of signed ? ["wideFloats"] : ["doubles", "wideFloats"]) {
    const { digits, error, exponent } = sumBy(engine, system, { semiring });
    const [scale, miss] = [BigInt(Math.abs(exponent)), (a, b) => (a > b ? a - b : b - a)];
    expect(exponent < 0 ? miss(digits, total << scale) : miss(digits, total >> scale)).toBeLessThanOrEqual(error);
  }
  expect(residue(sumBy(engine, system, { settings: { ...settings, modulus: 6n } }), 6n)).toBe(residue(total, 6n));
  expect(withSmallCache(() => sumBy(engine, system))).toBe(total);
  if (method.divides) {
    const variant = finish(method.variant(job, plan, []));
    expect(SEMIRINGS.integers.read(finish(method.perform(job, variant, ALONE)))).toBe(total);
    const pieces = range(3).map((index) => sumBy(engine, system, { piece: { index, count: 3, token: -1 } }));
    method.release();
    expect(pieces.reduce((a, b) => a + b)).toBe(total * (plan.repeats ?? 1n));
  }
  if (method.serves.includes("marginals")) expectCircuit(engine, system, solutions, signed);
  return true;
}

function expectCircuit(engine, system, solutions, signed) {
  const through = (asked, more, use) => {
    const { job, plan } = planned(engine, asked, more);
    return plan && withCircuit(job, plan, use);
  };
  const all = [...system.choices.keys()];
  const { method, job, plan } = planned(engine, system, { marginals: true });
  if (plan) {
    const { open, release } = finish(method.compile(job, plan));
    for (const barred of [[], all.slice(-1), all.slice(0, 2), all.filter((choice) => choice % 5 === 3)]) {
      const [circuit, kept] = [
        open(new Set(barred)),
        solutions.filter(({ picks }) => !picks.some((pick) => barred.includes(pick))),
      ];
      const { total, each } = finish(sharesOf(circuit, new Set(all), settings));
      circuit.close();
      const expected = all.map((choice) => sumOf(kept.filter(({ picks }) => picks.includes(choice))));
      expect([total, all.map((choice) => each.get(choice) ?? 0n)]).toEqual([sumOf(kept), expected]);
    }
    release();
  }
  if (signed || system.rules.some(({ each }) => each && each.weight !== 1n)) return;
  const plain = {
    ...system,
    choices: system.choices.map((choice) => ({ ...choice, weight: BigInt(choice.weight > 0n) })),
  };
  const live = solutions.filter(({ weight }) => weight > 0n);
  const texts = (list) => list.map(({ picks }) => String(picks)).sort();
  const listed = (more, use) => [...items(through(plain, { solutions: true, ...more }, use))].map(String).sort();
  expect(listed({}, everySolution)).toEqual(texts(live));
  expect(listed({}, (circuit) => samples(circuit, (total) => range(Number(total)).map(BigInt)))).toEqual(texts(live));
  const least = sumOf(live, SEMIRINGS.tropical);
  expect(listed({ semiring: "best" }, everySolution)).toEqual(texts(live.filter(({ score }) => score === least)));
}
