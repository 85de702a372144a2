import fc from "fast-check";
import { expect, test } from "vitest";
import { connected, count, cycles, forests, grid, lattice, partitions, paths, plan } from "../../src/index.js";
import { network } from "../../src/lattices/network.js";
import { abs } from "../../src/math/integers.js";
import { ALONE } from "../../src/methods/method.js";
import { METHODS } from "../../src/methods/methods.js";
import { ranked } from "../../src/methods/sweep/ranked/kind.js";
import { countWords, wordsOf } from "../../src/methods/sweep/ranked/words.js";
import { rank } from "../../src/planner/planner.js";
import { solve } from "../../src/planner/solve.js";
import { performSystem } from "../../src/planner/task.js";
import { lowerEdges } from "../../src/problems/edge-sets.js";
import { lower } from "../../src/problems/kinds.js";
import { finish } from "../../src/questions/finish.js";
import { semiringOf } from "../../src/semirings/semirings.js";
import { difference } from "../../src/semirings/totals.js";
import { countLong, longStrip } from "../../src/strips/long.js";
import { moduli, range, residue, small } from "../arbitraries.js";
import { latticount } from "../command.js";
import { slow } from "../slow.js";

const maxMemory = 2 ** 30;
const jobOf = (system, modulus?, semiring = "integers") => ({ system, semiring, settings: { maxMemory, modulus } });
const planOf = (job) => finish(rank(METHODS, { ...job, settings: { ...job.settings, engines: ["ranked"] } }))[0];
const hashed = ({ system, semiring = "integers" }) =>
  finish(solve(system, semiring, { maxMemory, engines: ["hashed"] }));

/** As a worker would get it: plain data, with no board. */
function performed(job, chosen, snapshot?) {
  const task = {
    ...job,
    system: { ...job.system, board: undefined },
    how: { plan: chosen, settings: job.settings, board: job.system.board },
  };
  return performSystem(structuredClone(task), { ...ALONE, snapshot });
}

/** Part of a flat lattice, and a source of numbers below a bound. */
const networks = fc
  .tuple(fc.constantFrom("grid", "grid", "grid", "honeycomb"), small(1, 6), small(2, 7), fc.infiniteStream(fc.nat(999)))
  .map(([kind, rows, columns, stream]) => {
    const next = (below) => stream.next().value % below;
    const [whole, gaps] = [network(lattice(`${kind}:${rows}x${columns}`)), next(3)];
    const ends = range(whole.ends.length / 2).flatMap((e) =>
      next(20) < gaps ? [] : whole.ends.slice(2 * e, 2 * e + 2),
    );
    return { whole, part: { ...whole, ends }, next };
  });

/** With weights and scores for the switches: none, the same for all, or each its own, with some forced or barred. */
function weighed(system, next) {
  const [{ switches }, weights, scores] = [system.rules[0], next(4), next(3)];
  const pick = () => [1n, 1n, 2n, 3n, 9n, 70_000n][next(6)];
  const shared = [pick(), pick()];
  const choices = system.choices.map((choice) => ({ ...choice, score: scores < 2 ? choice.score : 0n }));
  for (const { site, choices: taking } of switches) {
    const own = [
      [1n, 1n],
      [1n, 1n],
      shared,
      next(8)
        ? [pick(), pick()]
        : [
            [0n, 1n],
            [1n, 0n],
          ][next(2)],
    ][weights];
    const score = BigInt(scores < 2 ? 0 : next(4) - 1);
    choices.forEach((choice, i) => {
      if (choice.sites[0] === site) choice.weight *= own[Number(taking.includes(i))];
      if (taking.includes(i) && !system.rules[0].each) choice.score += score;
    });
  }
  return { ...system, choices };
}

/** Some vertices must be passed or avoided. A path has up to two given ends, on the rim or not. */
const strands = networks.map(({ part, next }) => {
  const [odd, usual, isPath, fixed] = [next(3), next(3) ? 5 : 4, next(4) > 0, next(3)];
  const degrees = range(part.size).map(
    () => (next(20) < odd ? [1, 4, 5][next(3)] : usual) | (isPath && fixed < 2 ? 2 : 0),
  );
  for (const _ of range(isPath ? fixed : 0)) degrees[next(part.size)] = 2;
  return weighed(lowerEdges(part, { degrees, components: [1, 1], acyclic: isPath }).system, next);
});

const hulls = networks.map(({ whole, next }) => {
  const terminals = range(next(3)).map(() => whole.label(next(whole.size)));
  return weighed(lower(connected(grid(...whole.board.sides), { terminals })).system, next);
});

const loops = networks.map(({ part, next }) => {
  const each = next(2) ? undefined : { weight: BigInt(1 + next(3)), score: BigInt(next(5) - 2) };
  const demands = { spanning: true, acyclic: next(2) > 0, components: [next(2), next(2) ? 1 : Infinity], each };
  return weighed(lowerEdges(part, demands).system, next);
});

function expectSame(job, part, expected) {
  const semiring = semiringOf(job.semiring);
  if (!semiring.rounded)
    return expect(difference(semiring, [semiring.read(part), expected], job.settings.modulus)).toBeUndefined();
  // The true number is within the ball, and that is small.
  const [digits, error, exponent] = part;
  const [scale, unit] = [1n << (exponent < 0n ? -exponent : 0n), 1n << (exponent > 0n ? exponent : 0n)];
  expect(abs(digits * unit - expected * scale)).toBeLessThanOrEqual(error * unit);
  expect(error * 10n ** 12n).toBeLessThanOrEqual(digits);
}

const semirings = fc.constantFrom("integers", "polynomials", "sparse", "best", "doubles");

for (const [name, systems] of Object.entries({ strands, hulls, loops })) {
  slow(`ranked and hashed states agree on ${name}, in both directions and from a snapshot`, () => {
    const solved = new Set();
    fc.assert(
      fc.property(
        systems,
        semirings,
        fc.option(moduli, { nil: undefined, freq: 2 }),
        fc.nat(),
        (system, semiring, modulus, at) => {
          const job = jobOf(system, semiring === "doubles" ? undefined : modulus, semiring);
          const first = planOf(job);
          fc.pre(first !== undefined);
          const expected = hashed({ system, semiring: semiring === "doubles" ? "integers" : semiring });
          if (hashed({ system }) > 0n) solved.add(semiring);
          const saved = [];
          for (const { save } of performed(job, first)) if (save) saved.push(structuredClone(tablesApart(save())));
          expectSame(job, finish(performed(job, first, saved[at % saved.length])), expected);
          expectSame(job, finish(performed(job, finish(ranked.variant(job, first, [])) ?? first)), expected);
        },
      ),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    );
    expect(solved.size).toBe(5);
  });
}

function tablesApart({ position, tables }) {
  return { position: JSON.parse(JSON.stringify(position)), tables: tables.map((table) => table.slice()) };
}

slow("long numbers, exact and under a modulus, from any snapshot", () => {
  const { system } = lower(paths(grid(6, 90), { from: "2,0", to: "5,70" }));
  const expected = hashed({ system });
  for (const modulus of [undefined, 1_000_000_007n, 2n ** 100n - 15n]) {
    const job = jobOf(system, modulus);
    const saved = [];
    for (const { save } of performed(job, planOf(job))) if (save) saved.push(tablesApart(save()));
    expect(saved).toHaveLength(539);
    for (const snapshot of saved.filter((_, step) => step % 107 === 2 || step === 538))
      expectSame(job, finish(performed(job, planOf(job), snapshot)), expected);
  }
});

test.each([
  ["cycles", cycles(grid(5, 40))],
  ["paths", paths(grid(4, 50))],
  ["connected sets", connected(grid(5, 40))],
  ["forests", forests(grid(5, 40))],
])("long splits and optima of %s", (_name, problem) => {
  const { system } = lower(problem);
  const level = {
    ...system,
    choices: system.choices.map((choice, i) => ({ ...choice, score: i < 40 ? choice.score : 0n })),
  };
  for (const job of [
    jobOf(system, undefined, "polynomials"),
    jobOf(system, 10n ** 20n, "polynomials"),
    jobOf(level, undefined, "best"),
  ])
    expectSame(job, finish(performed(job, planOf(job))), hashed(job));
});

test("a cut-off drops the longer solutions, and the Tutte polynomial is a split", () => {
  const job = jobOf(lower(cycles(grid(6, 7), { maxLength: 30 })).system, undefined, "polynomials");
  expectSame(job, finish(performed(job, planOf(job))), hashed(job));
  const potts = jobOf(
    { kind: "graph", sites: 20, ends: network(grid(4, 5)).ends, board: network(grid(4, 5)).board, potts: 21 },
    undefined,
    "polynomials",
  );
  expectSame(potts, finish(performed(potts, planOf(potts))), hashed(potts));
});

test("the words are as many as the Motzkin numbers say, and their ranks never change", () => {
  const language = (end, more = {}) => ({ first: 0, cut: (end + 1) >> 1, end, ends: "loose", ...more });
  expect(range(8).map((places) => countWords(language(places), 0))).toEqual([1, 1, 2, 4, 9, 21, 51, 127]);
  const packed = range(6).map((i) => language(2 * i + 1, { first: 1, packed: true }));
  expect(packed.map((words) => countWords(words, 0))).toEqual([1, 2, 5, 14, 42, 132]);
  for (const words of [language(9), language(9, { ends: "free" })])
    expect(wordsOf(words, 2, "right").end).toBe(countWords(words, 2));
  // Checkpoints hold counts by these ranks.
  const { left, right } = wordsOf(language(4), 1, "left");
  expect([[...left.ranks], [...right.ranks]]).toEqual([
    [
      [2, 0],
      [8, 2],
      [0, 4],
      [6, 6],
      [9, 8],
      [1, 10],
      [4, 11],
    ],
    [
      [0, 0],
      [9, 1],
      [8, 0],
      [2, 1],
      [10, 0],
    ],
  ]);
});

test("what has no outline in the plane stays hashed", () => {
  for (const problem of [
    connected(lattice("honeycomb:4x6")),
    connected(grid(5, 5), { edges: true, terminals: ["first", "last"] }),
    partitions(grid(4, 4)),
    cycles(grid(5, 5), { maxLength: 30 }),
    ...["cylinder:2x5", "torus:4x4", "king:4x4", "grid:2x2x2", "triangle-points:5"].map((name) =>
      cycles(lattice(name)),
    ),
  ])
    expect(planOf(jobOf(lower(problem).system))).toBeUndefined();
});

slow("published values, on two threads too", () => {
  const corners = paths(grid(13, 13), { from: "first", to: "last" });
  expect(plan(corners).order).toBe("to and fro");
  expect(count(corners, { verify: true })).toBe(64528039343270018963357185158482118n);
  expect(latticount("cycles grid:15x15 --threads 2").out).toBe("120285789340533859558405124213592877516931371715");
});

test("a long strip", () => {
  const [strip, modulus] = [cycles(grid(5, 450)), 2n ** 61n - 1n];
  const long = finish(longStrip(strip, { maxMemory, modulus, verify: true, engines: ["ranked"] }));
  expect(finish(countLong(long))).toBe(residue(hashed(lower(strip)), modulus));
  expect(plan(cycles(grid(14, 200))).order).toBe("to and fro");
});

test("a board that cannot fit is refused at once", () => {
  for (const side of [21, 25, 40])
    expect(() => count(paths(grid(side, side), { from: "first", to: "last" }), { maxMemory })).toThrow(/too wide/);
});
