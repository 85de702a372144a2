// @module-tag slow
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as api from "../../src/index.js";
import { trim } from "../../src/math/polynomials.js";
import { ALONE } from "../../src/methods/method.js";
import { METHODS } from "../../src/methods/methods.js";
import { folded } from "../../src/methods/sweep/dense/folded.js";
import { dense } from "../../src/methods/sweep/dense/kind.js";
import { foundFor, planOf, runsOf } from "../../src/methods/sweep/dense/plan.js";
import { LEAST_MODULUS_BITS, moduliOf, modulusBits } from "../../src/methods/sweep/dense/planes.js";
import { DenseStrip } from "../../src/methods/sweep/dense/strip.js";
import { rank } from "../../src/planner/planner.js";
import { solve } from "../../src/planner/solve.js";
import { performSystem } from "../../src/planner/task.js";
import { lower } from "../../src/problems/kinds.js";
import { stripShape } from "../../src/problems/strips.js";
import { countWork } from "../../src/questions/count.js";
import { finish } from "../../src/questions/finish.js";
import { countLong, longStrip } from "../../src/strips/long.js";
import { planStrip } from "../../src/strips/patterns.js";
import { Sequence } from "../../src/strips/sequence.js";
import { withoutCutOff } from "../../src/systems/statistic.js";
import { moduli, range, residue, small } from "../arbitraries.js";
import { latticeProblems, scoredLatticeProblems } from "./lattice-problems.js";

const { box, colorings, count, grid, gridModel, independentSets, lattice, pieces, plan, region, tilings } = api;
const maxMemory = 2 ** 30;
const runs = (times) => ({ numRuns: Math.ceil(times * fc.readConfigureGlobal().numRuns) });

function jobOf(problem, semiring = "integers", settings = {}) {
  const { system } = lower(problem);
  const plain = semiring === "integers" && system.kind === "choices" ? withoutCutOff(system) : system;
  return { system: plain, semiring, settings: { maxMemory, ...settings } };
}

const densePlan = (job) => finish(rank(METHODS, { ...job, settings: { ...job.settings, engines: ["dense"] } }))[0];

/** As a worker would get it: plain data, with no board. */
function performed(job, plan, snapshot?) {
  const task = { ...job, system: { ...job.system, board: undefined }, how: { plan, settings: job.settings } };
  return performSystem(structuredClone(task), { ...ALONE, snapshot });
}

const termsOf = ([from, ...counts], modulus?) =>
  trim(counts, modulus).flatMap((count, i) => (count === 0n ? [] : [[Number(from) + i, count]]));

function by(way, { system, semiring, settings }) {
  const result = finish(solve(system, semiring, { ...settings, ...way, modulus: undefined }));
  return termsOf(semiring === "integers" ? [0, result] : [result.from, ...result.counts], settings.modulus);
}

const hashed = (job) => by({ engines: ["hashed"] }, job);
/** In passes of so many limbs, or one more where the moduli would be too small. */
function withPasses(job, plan, limbs) {
  const { growth } = finish(foundFor(job, plan.order, plan.details)).schedule;
  const passLimbs = limbs && limbs + Number(modulusBits(limbs, growth) < LEAST_MODULUS_BITS);
  return { ...plan, details: { ...plan.details, passLimbs } };
}

const meetingOf = (job, { order, details }) => finish(foundFor(job, order, details)).schedule.meeting;

const jobs = fc
  .tuple(
    fc.oneof(
      { arbitrary: latticeProblems.map((problem) => [problem, "integers"]), weight: 2 },
      scoredLatticeProblems.map((problem) => [problem, "polynomials"]),
    ),
    fc.option(moduli, { nil: undefined, freq: 2 }),
  )
  .map(([[problem, semiring], modulus]) => jobOf(problem, semiring, { modulus }));

describe("on random lattices", () => {
  test("blocks agree with the hashed sweep and the oracle, from either end and in passes", () => {
    const seen = new Set();
    fc.assert(
      fc.property(jobs, (job) => {
        const plan = densePlan(job);
        fc.pre(plan !== undefined);
        const expected = hashed(job);
        if (job.system.sites <= 20) expect(by({ method: "bigint" }, job)).toEqual(expected);
        for (const way of [plan, withPasses(job, plan, 1), finish(dense.variant(job, plan, [])) ?? plan])
          expect(termsOf(finish(performed(job, way)), job.settings.modulus)).toEqual(expected);
        const { schedule, halves } = finish(foundFor(job, plan.order, plan.details));
        seen.add(schedule.meeting).add(halves[0].after.rows.renamings.length > 1 ? "renamed" : "plain");
        if (plan.details.images) seen.add("folded");
      }),
      runs(1.5),
    );
    expect([...seen].sort()).toEqual(["backward", "folded", "mirror", "none", "plain", "renamed"]);
  });

  test("a sweep goes on from any snapshot", () => {
    fc.assert(
      fc.property(jobs, fc.constantFrom(undefined, 1), fc.nat(), (job, passLimbs, at) => {
        const found = densePlan(job);
        fc.pre(found !== undefined);
        const [work, snapshots] = [performed(job, withPasses(job, found, passLimbs)), []];
        let next = work.next();
        for (; !next.done; next = work.next()) {
          const { position, tables } = next.value.save?.() ?? {};
          if (tables) snapshots.push(JSON.stringify(position), structuredClone(tables.map((table) => table.slice())));
        }
        const index = 2 * (at % (snapshots.length / 2));
        const rest = performed(job, found, { position: JSON.parse(snapshots[index]), tables: snapshots[index + 1] });
        let [again, left] = [rest.next(), 0];
        for (; !again.done; again = rest.next()) left += again.value.save ? 1 : 0;
        expect([again.value, left]).toEqual([next.value, (snapshots.length - index) / 2 - 1]);
      }),
    );
  });
});

const unlike = (down) => ({
  on: [
    [0, 0],
    [down, 1 - down],
  ],
  test: (a, b) => a !== b,
});

test.each([
  ["3 colors", colorings(grid(13, 14), 3), "mirror"],
  ["4 colors", colorings(grid(9, 9), 4), "mirror"],
  ["5 colors", colorings(lattice("king:6x7"), 5), "mirror"],
  ["7 colors as a model", gridModel(box(4, 6), { values: range(7), constraints: [0, 1].map(unlike) }), "mirror"],
  ["dominoes", tilings(box(14, 16), pieces("domino")), "mirror"],
  ["trominoes", tilings(box(9, 12), pieces("tromino")), "backward"],
  ["independent sets", independentSets(grid(17, 30)), "mirror"],
  ["a honeycomb", independentSets(lattice("honeycomb:8x9")), "backward"],
  ["a solid", tilings(box(3, 4, 8), pieces("domino")), "mirror"],
  ["lozenges", tilings(region("hexagon:6,6,6"), pieces("lozenge")), "mirror"],
])("%s, in many tiles and limbs", (_name, problem, meeting) => {
  const job = jobOf(problem);
  const [plan, expected] = [densePlan(job), hashed(job)];
  expect(meetingOf(job, plan)).toBe(meeting);
  for (const way of [plan, withPasses(job, plan, 2), finish(dense.variant(job, plan, []))])
    expect(termsOf(finish(performed(job, way)))).toEqual(expected);
  const reduced = jobOf(problem, "integers", { modulus: 2n ** 61n - 1n });
  expect(termsOf(finish(performed(reduced, densePlan(reduced))), 2n ** 61n - 1n)).toEqual(hashed(reduced));
});

describe("a reflection of the rows", () => {
  const cells = (text) => text.split(" ").map((cell) => cell.split(",").map(Number));
  const WINDOWS = ["0,0", "0,0 0,1", "0,0 1,0", "0,0 1,1", "0,0 0,1 1,0 1,1", "0,0 0,2", "0,1 1,0 1,1 1,2"].map(cells);
  const rule = fc.tuple(
    fc.constantFrom(...WINDOWS),
    fc.array(fc.constantFrom(1, 1, 1, 0, 2), { minLength: 7, maxLength: 7 }),
  );
  const stated = ([on, table]) => ({
    on,
    weight: (...values) => table[values.reduce((hash, v) => 3 * hash + v, 0) % 7],
  });
  const mirrored = ({ on, weight }) => ({ on: on.map(([r, c]) => [r, Math.max(...on.map(([, x]) => x)) - c]), weight });

  test("is used where each rule has its mirror image, and any use gives the right count", () => {
    const outcomes = new Set();
    const shapes = fc.tuple(fc.constantFrom("", "cylinder:"), small(4, 5), small(5, 7));
    fc.assert(
      fc.property(shapes, fc.array(rule, { minLength: 1, maxLength: 2 }), fc.nat(2), ([kind, a, b], rules, kept) => {
        const given = rules.map(stated).map((one) => ({ ...one, on: one.on.map(([r, c]) => [c, r]) }));
        const images = rules
          .map(stated)
          .map(mirrored)
          .map((one) => ({ ...one, on: one.on.map(([r, c]) => [c, r]) }));
        const constraints = [...given, ...images.slice(0, kept), { on: "rows", sum: { min: kept } }];
        const job = jobOf(gridModel(region(`${kind}${a}x${b}`), { values: [0, 1], constraints }));
        const system = job.system;
        const rows = system.board.axisOrders().find(({ nesting }) => nesting[0] === 1).order;
        const { order, ...halving } = folded(system, { name: "", sites: rows }, { along: 1, across: 0 });
        const runs = finish(runsOf(job, system, order, halving));
        outcomes.add(`${kept >= rules.length} ${runs !== undefined}`);
        const plan = runs && finish(planOf(job, { system, order, runs }, { ...halving, meets: true }));
        if (plan) expect(termsOf(finish(performed(job, plan)))).toEqual(hashed(job));
      }),
    );
    expect([...outcomes]).toEqual(expect.arrayContaining(["true true", "false false"]));
  });

  test("halves the states of a cylinder", () => {
    const job = jobOf(independentSets(lattice("cylinder:22x30")));
    const plan = densePlan(job);
    expect(plan.states).toBeLessThan(0.7 * finish(dense.variant(job, plan, [])).states);
  });
});

test("a rule that tells up from down gets no mirror", () => {
  const problem = gridModel(box(9, 8), {
    values: [0, 1, 2],
    constraints: [unlike(0), { ...unlike(1), test: (a, b) => a <= b + 1 }],
  });
  const job = jobOf(problem);
  expect(densePlan(job).details.mirror).toBeUndefined();
  expect(termsOf(finish(performed(job, densePlan(job))))).toEqual(hashed(job));
});

test("under a modulus, a split is zero only where the true one is", () => {
  const job = jobOf(independentSets(grid(8, 30)), "polynomials", { modulus: 2n });
  const [from, ...counts] = finish(performed(job, densePlan(job)));
  expect([from, counts.length, counts.includes(0n)]).toEqual([0n, 121, false]);
});

test("the planner takes blocks for a wide board, and they give the published value, checked", () => {
  const problem = tilings(box(20, 20), pieces("domino"));
  expect(finish(rank(METHODS, jobOf(problem, "integers", { method: "sweep" })))[0].engine).toBe("dense");
  // OEIS A004003.
  expect(count(problem, { method: "sweep", verify: true })).toBe(1269984011256235834242602753102293934298576249856n);
});

describe("memory", () => {
  const problem = independentSets(grid(25, 25));

  test("where whole numbers do not fit, residues are taken in passes", () => {
    const job = jobOf(problem, "integers", { maxMemory: 12 * 2 ** 20 });
    const plan = densePlan(job);
    expect(plan.details.passLimbs).toBeGreaterThan(0);
    expect(count(problem, job.settings)).toBe(count(problem));
  });

  test("heavy weights leave few bits of a limb, and then the answer is right or refused at any limit", () => {
    const constraints = [0, 1].map((down) => ({ ...unlike(down), test: (a, b) => a + b < 2 }));
    const heavy = gridModel(box(20, 20), {
      values: [0, 1],
      constraints: [...constraints, { on: [[0, 0]], weights: [[[1], 14]] }],
    });
    const expected = by({ engines: ["hashed"] }, jobOf(heavy));
    const outcomes = [1200, 1400, 2000, 3000].map((kilobytes) => {
      const job = jobOf(heavy, "integers", { maxMemory: 1024 * kilobytes });
      const plan = densePlan(job);
      if (plan.refusal) return "refused";
      expect(termsOf(finish(performed(job, plan)))).toEqual(expected);
      return plan.details.passLimbs > 1 ? "in passes" : "whole";
    });
    expect([outcomes[0], outcomes[3]]).toEqual(["refused", "in passes"]);
  });

  test("moduli are taken until their product passes the bound, or not at all", () => {
    expect(moduliOf(5, 12)).toEqual([31n, 29n, 27n]);
    expect(() => moduliOf(5, 100)).toThrow(api.CheckError);
  });

  test.each([undefined, "sweep"])("a job that cannot fit is refused by its plan, with the method %s", (method) => {
    const [wide, options] = [independentSets(grid(38, 38)), { maxMemory: 2 ** 28, method }];
    const { bytesEstimate, statesBound } = plan(wide, options);
    expect(statesBound).toBeGreaterThan(6e7);
    const refusal = { limit: "memory", allowed: 2 ** 28, needed: expect.closeTo(bytesEstimate, -8) };
    const work = countWork(wide, options);
    const untilATask = () => {
      while (!work.next().value.tasks);
    };
    expect(untilATask).toThrow(expect.objectContaining(refusal));
  });
});

describe.each([
  ["independent sets", (length) => independentSets(grid(9, length))],
  ["colors", (length) => colorings(grid(6, length), 4)],
  ["dominoes", (length) => tilings(box(9, length), pieces("domino"))],
  ["trominoes", (length) => tilings(box(5, length), pieces("tromino"))],
  ["a honeycomb", (length) => independentSets(lattice(`honeycomb:4x${length}`))],
  ["negative weights", (length) => tilings(box(5, length), [...pieces("domino", { weight: -2 }), ...pieces("L3")])],
])("a strip of %s", (_name, at) => {
  test.each([undefined, 1_000_003n])("gives its terms, modulo %s", (modulus) => {
    const settings = { maxMemory, modulus, engines: ["dense"] };
    const planned = finish(planStrip(stripShape(at("n"), 1), settings));
    const sequence = Sequence.upTo(planned, 41, settings);
    const lengths = range(42).slice(planned.shape.settled);
    const expected = api.terms(at("n"), 41, { modulus }).slice(planned.shape.settled);
    expect(lengths.map((length) => finish(sequence.at(length)))).toEqual(expected);
    expect(sequence.strips.every((strip) => strip instanceof DenseStrip)).toBe(true);
  });

  test("gives one long count", () => {
    const strip = finish(longStrip(at(520), { maxMemory, engines: ["dense"] }));
    expect(residue(finish(countLong(strip)), 2n ** 90n)).toBe(count(at(520), { modulus: 2n ** 90n }));
  });
});

test("a long strip passes its own check", () => {
  const [problem, modulus] = [independentSets(grid(14, 500)), 1_000_000_007n];
  const strip = finish(longStrip(problem, { maxMemory, modulus, verify: true, engines: ["dense"] }));
  expect(finish(countLong(strip))).toBe(
    finish(countLong({ ...strip, settings: { maxMemory, modulus, engines: ["all rows"] } })),
  );
});

test("stored states still mean the same blocks", () => {
  const { position, count } = JSON.parse(readFileSync(new URL("dense-position.json", import.meta.url), "utf8"));
  const job = jobOf(colorings(grid(6, 7), 3));
  expect(finish(dense.resume(job, { position, tables: [] }))).toMatchObject({ engine: "dense", states: count });
  const cramped = { ...job, settings: { maxMemory: 2 ** 16 } };
  expect(() => finish(dense.resume(cramped, { position, tables: [] }))).toThrow("going on from the checkpoint takes");
  expect(finish(dense.resume(job, { position: { ...position, fingerprint: "0" }, tables: [] }))).toBeUndefined();
});
