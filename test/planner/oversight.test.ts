// @module-tag slow
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { partialTree } from "../../bench/graphs.js";
import { formula, onLines, queens, randomScopes, signMatrices, sudoku } from "../../bench/puzzles.js";
import { readCover, readModel } from "../../src/formats/index.js";
import * as api from "../../src/index.js";
import { formOf } from "../../src/methods/forms/forms.js";
import { METHODS, methodOf } from "../../src/methods/methods.js";
import { EarlyLook } from "../../src/planner/early.js";
import { listing } from "../../src/planner/listing.js";
import { rank } from "../../src/planner/planner.js";
import { run } from "../../src/planner/task.js";
import { lower } from "../../src/problems/kinds.js";
import { finish, items } from "../../src/questions/finish.js";
import { IMPOSSIBLE } from "../../src/systems/system.js";
import { latticount } from "../command.js";
import { named } from "../questions/every-kind.js";

const { box, colorings, count, countAtMost, grid, independentSets, pieces, plan, tilings } = api;
const maxMemory = 2 ** 30;
const jobOf = (problem, more = {}) => ({
  system: lower(problem).system,
  semiring: "integers",
  settings: { maxMemory },
  ...more,
});
const planBy = (engine, job) => finish(rank([methodOf({ engine })], job))[0];
const first = (problem, wanted) => {
  const found = [];
  for (const solution of api.solutions(problem)) if (found.push(JSON.stringify(solution)) === wanted) break;
  return found;
};

afterEach(() => vi.restoreAllMocks());

describe("a run whose plan was too hopeful", () => {
  /** The count by a plan that promises no time at all, and the engines that were started. */
  function misled(engine, job) {
    const hopeful = { ...planBy(engine, job), seconds: 0, refusal: undefined };
    const spies = METHODS.map((method) => vi.spyOn(method, "perform"));
    const [, found] = finish(run(job, hopeful));
    return [found, METHODS.filter((_, i) => spies[i].mock.calls.length > 0).map((method) => method.engine)];
  }

  test("leaves a search for the sweep: independent sets of the grid, OEIS A006506", () => {
    const [found, engines] = misled("search", jobOf(independentSets(grid(12, 12))));
    expect([found, engines.includes("hashed")]).toEqual([162_481_813_349_792_588_536_582_997n, true]);
  });

  test("leaves the sweep for a determinant", () => {
    const job = jobOf(tilings(api.region("aztec:30"), pieces("domino")));
    expect(misled("hashed", job)).toEqual([2n ** 465n, ["hashed", "determinant"]]);
  });

  test("takes a tree once the sweep has met the memory limit", () => {
    const problem = independentSets(api.graph(partialTree(1000, 5)));
    const job = jobOf(problem, { settings: { maxMemory: 2 ** 21 } });
    expect(misled("hashed", job)).toEqual([count(problem), ["hashed", "tree"]]);
  });

  test("stops long before the limit where the layers cannot fit", () => {
    const job = jobOf(tilings(box(30, 30), pieces("tromino")), { settings: { maxMemory, engines: ["hashed"] } });
    expect(() => misled("hashed", job)).toThrow(/too wide.* an estimated/);
  });

  test("keeps its method where it is to be verified", () => {
    const job = jobOf(readModel(signMatrices(6)), { settings: { maxMemory, verify: true } });
    expect(misled("search", job)).toEqual([7436n, ["search"]]);
  });
});

describe("plans", () => {
  test("the Aztec diamond's sweep grows with its order", () => {
    const [least, small, large] = [16, 30, 50].map((n) =>
      plan(tilings(api.region(`aztec:${n}`), pieces("domino")), { method: "sweep" }),
    );
    expect(least.statesEstimate).toBeGreaterThan(1e4);
    expect(small.statesEstimate).toBeGreaterThan(10 * least.statesEstimate);
    expect(large.statesEstimate).toBeGreaterThan(Math.max(10 * small.statesEstimate, 1e7));
    expect(large.atLeast).toBe(true);
  });

  test("a job far over the limit says so, and does not start", () => {
    const problem = tilings(box(40, 40), pieces("domino,monomino"));
    expect(plan(problem, { maxMemory }).refusal).toMatch(/too wide/);
    expect(() => count(problem, { maxMemory })).toThrow(/too wide/);
    expect(plan(tilings(box(8, 8), pieces("domino")))).not.toHaveProperty("refusal");
  });

  test("given values make the rest of a board easier than its start", () => {
    const cells = api.verticesOf(grid(22, 22)).filter((cell) => cell.split(",").some((x) => x >= 9));
    const problem = api.given(api.connected(grid(22, 22)), Object.fromEntries(cells.map((cell) => [cell, 1])));
    expect(count(problem, { maxMemory: 2 ** 26 })).toBe(count(problem, { method: "sweep" }));
  });

  test.each([false, true])("a frontier that widens to the end is not refused for its last rows", (total) => {
    const problem = api.dominatingSets(api.lattice("rook:5x5"), { minimal: true, total });
    expect(plan(problem, { maxMemory: 2 ** 32 }).refusal).toBeUndefined();
  });

  test("a sample is not planned as the count", () => {
    const planned = (more) => JSON.parse(latticount(`tile 40x40 --pieces domino --plan --json${more}`).out);
    expect(planned("").method).toBe("determinant");
    expect(planned(" --sample 1")).toMatchObject({ method: "sweep", refusal: expect.stringMatching(/too wide/) });
  });

  test("a puzzle is searched before any order is looked for", () => {
    const puzzle = readCover(
      sudoku("003020600900305001001806400008102900700000008006708200002609500800203009005010300"),
    );
    const estimate = vi.spyOn(methodOf({ engine: "hashed" }), "estimate");
    expect([count(puzzle), estimate.mock.calls.length]).toEqual([1n, 0]);
  });
});

describe("the first solutions", () => {
  test.each([
    ["the empty Sudoku", () => readCover(sudoku("0".repeat(81)))],
    ["30 queens", () => readCover(queens(30))],
    ["Latin squares", () => readModel(onLines("9x9", 9, { allDifferent: true }))],
    ["a formula", () => readModel(formula(randomScopes(90, 250)))],
    ["colorings", () => colorings(grid(45, 45), 3)],
    ["paths", () => api.paths(grid(30, 30), { from: "first", to: "last" })],
  ])("of %s come though the count is out of reach", (_name, make) => {
    expect(new Set(first(make(), 20)).size).toBe(20);
    expect(countAtMost(make(), 2)).toBe(2n);
  });

  test("keep coming, each once, when there is no more room to remember them", () => {
    expect(new Set(first(tilings(box(26, 26), pieces("domino")), 12_000)).size).toBe(12_000);
  });

  test("are not listed again when the whole plan takes over", () => {
    const problems = named.filter((problem) => lower(problem).system !== IMPOSSIBLE);
    // The early look is broken off at a random point.
    fc.assert(
      fc.property(problems, fc.nat(12), (problem, patience) => {
        const { system: written } = lower(problem);
        const system = formOf(written).shown(written, (weight) => (weight === 0n ? 0n : 1n));
        const job = { ...jobOf(problem), system, solutions: true };
        const own = planBy("hashed", job);
        let asked = 0;
        vi.spyOn(EarlyLook.prototype, "over").mockImplementation(function () {
          return this.exhausted || asked++ >= patience;
        });
        const [early, plain] = [10, 0].map((seconds) =>
          [...items(listing(job, [{ ...own, seconds }]))].map(String).sort(),
        );
        expect(early).toEqual(plain);
      }),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    );
  });

  test("tables that are written as sums keep their solutions", () => {
    const rows = fc.uniqueArray(fc.tuple(fc.nat(2), fc.nat(2), fc.nat(2)), { selector: String, maxLength: 20 });
    const tables = fc.tuple(
      fc.shuffledSubarray([..."abcde"], { minLength: 3, maxLength: 3 }),
      fc.constantFrom("allowed", "forbidden"),
      rows,
    );
    fc.assert(
      fc.property(fc.array(tables, { maxLength: 3 }), (list) => {
        const problem = api.model({
          variables: Object.fromEntries([..."abcde"].map((name) => [name, [0, 1, 2]])),
          constraints: list.map(([on, key, tuples]) => ({ on, [key]: tuples })),
        });
        expect(count(problem, { method: "search" })).toBe(count(problem));
      }),
    );
  });
});

test("a check of a sweep takes the determinant, which shares least with it", () => {
  const perform = vi.spyOn(methodOf({ engine: "determinant" }), "perform");
  count(api.trees(grid(9, 9)), { method: "sweep", verify: true });
  expect(perform).toHaveBeenCalledOnce();
});
