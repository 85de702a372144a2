import fc from "fast-check";
import { expect, test } from "vitest";
import { count, cycles, grid, lattice, paths, plan } from "../../src/index.js";
import { network } from "../../src/lattices/network.js";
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
import { countLong, longStrip } from "../../src/strips/long.js";
import { moduli, range, residue, small } from "../arbitraries.js";
import { latticount } from "../command.js";
import { slow } from "../slow.js";

const maxMemory = 2 ** 30;
const jobOf = (system, modulus?) => ({ system, semiring: "integers", settings: { maxMemory, modulus } });
const planOf = (job) => finish(rank(METHODS, { ...job, settings: { ...job.settings, engines: ["ranked"] } }))[0];
const hashed = ({ system }) => finish(solve(system, "integers", { maxMemory, engines: ["hashed"] }));

/** As a worker would get it: plain data, with no board. */
function performed(job, chosen, snapshot?) {
  const task = { ...job, system: { ...job.system, board: undefined }, how: { plan: chosen, settings: job.settings } };
  return performSystem(structuredClone(task), { ...ALONE, snapshot });
}

/** Part of a grid, where some vertices must be passed or avoided, and perhaps two on the rim are ends. */
const systems = fc
  .tuple(fc.constantFrom("grid", "grid", "honeycomb"), small(1, 7), small(2, 9), fc.infiniteStream(fc.nat(999)))
  .map(([kind, rows, columns, stream]) => {
    const next = (below) => stream.next().value % below;
    const whole = network(lattice(`${kind}:${rows}x${columns}`));
    const [gaps, odd, usual] = [next(3), next(3), next(3) ? 5 : 4];
    const ends = range(whole.ends.length / 2).flatMap((e) =>
      next(20) < gaps ? [] : whole.ends.slice(2 * e, 2 * e + 2),
    );
    const degrees = range(whole.size).map(() => (next(20) < odd ? [1, 4, 5][next(3)] : usual));
    const rim = range(whole.size).filter((v) =>
      whole.board.points[v].some((x, i) => x === 0 || x === whole.board.sides[i] - 1),
    );
    const isPath = next(3) > 0;
    if (isPath) for (const _ of range(2)) degrees[rim.splice(next(rim.length), 1)[0]] = 2;
    return lowerEdges({ ...whole, ends }, { degrees, components: [1, 1], acyclic: isPath }).system;
  });

slow("ranked and hashed states agree, in both directions", () => {
  let solved = 0;
  fc.assert(
    fc.property(systems, fc.option(moduli, { nil: undefined, freq: 2 }), (system, modulus) => {
      const job = jobOf(system, modulus);
      const [first, expected] = [planOf(job), hashed(job)];
      solved += Number(expected > 0n);
      for (const chosen of [first, finish(ranked.variant(job, first, []))]) {
        const [, found] = finish(performed(job, chosen));
        expect(modulus ? residue(found - expected, modulus) : found - expected).toBe(0n);
      }
    }),
    { numRuns: 4 * fc.readConfigureGlobal().numRuns },
  );
  expect(solved).toBeGreaterThan(fc.readConfigureGlobal().numRuns);
});

slow("long numbers, exact and under a modulus, from any snapshot", () => {
  const { system } = lower(paths(grid(6, 90), { from: "2,0", to: "5,70" }));
  const expected = hashed({ system });
  for (const modulus of [undefined, 1_000_000_007n, 2n ** 100n - 15n]) {
    const job = jobOf(system, modulus);
    const saved = [];
    for (const { save } of performed(job, planOf(job))) if (save) saved.push(structuredClone(save()));
    expect(saved).toHaveLength(539);
    for (const { position, tables } of saved.filter((_, step) => step % 107 === 2 || step === 538)) {
      const [, found] = finish(performed(job, planOf(job), { position: JSON.parse(JSON.stringify(position)), tables }));
      expect(modulus ? residue(found - expected, modulus) : found - expected).toBe(0n);
    }
  }
});

test("the words are as many as the Motzkin numbers say, and their ranks never change", () => {
  expect(range(8).map((places) => countWords(places, 0))).toEqual([1, 1, 2, 4, 9, 21, 51, 127]);
  expect(wordsOf(9, 5, 2, "right").size).toBe(countWords(9, 2));
  // Checkpoints hold counts by these ranks.
  const { left, right } = wordsOf(4, 2, 1, "left");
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

test("what is not one strand in the plane stays hashed", () => {
  for (const problem of [
    paths(grid(5, 5), { from: "2,2", to: "last" }),
    paths(grid(5, 5), { from: "first" }),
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
