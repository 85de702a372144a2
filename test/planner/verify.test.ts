import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import * as api from "../../src/index.js";
import { fingerprintOf } from "../../src/methods/sweep/steps/step.js";
import { Counts } from "../../src/methods/sweep/values/limbs.js";
import { kindOf } from "../../src/problems/kinds.js";
import { countWork } from "../../src/questions/count.js";
import { finish } from "../../src/questions/finish.js";
import { perform } from "../../src/questions/tasks.js";
import { range } from "../arbitraries.js";
import { problems } from "../jobs/problems.js";
import { stepsOfTask } from "../jobs/tasks.js";
import { slow } from "../slow.js";

const { box, CheckError, colorings, count, distribution, grid, model, pieces, quoridor, tilings } = api;
const verify = true;

afterEach(() => vi.restoreAllMocks());

/** The first number that a sweep hands back is one too large. */
function spoilOnce() {
  const { read } = Counts.prototype;
  vi.spyOn(Counts.prototype, "read").mockImplementationOnce(function (...values) {
    return read.apply(this, values) + 1n;
  });
}

const failure = (cause) =>
  expect.objectContaining({ constructor: CheckError, message: expect.stringContaining(cause) });

test.each([
  ["the BigInt sweep", () => count(colorings(grid(3, 3), 3), { verify })],
  ["the BigInt sweep", () => distribution(quoridor({ board: 3 }), { verify })],
  ["a second run", () => count(colorings(grid(15, 16), 3), { verify })],
])("%s catches a wrong sweep", (way, call) => {
  spoilOnce();
  expect(call).toThrow(failure(way));
  expect(call).not.toThrow();
});

test.each([
  ["a square board", colorings(grid(15, 15), 3)],
  ["a square tiling", tilings(box(12, 12), pieces("tromino"))],
  ["a walk", api.transfer({ start: 1, step: (n) => [[(2 * n) % 9001], [(n + 1) % 9001]], length: 60 })],
])("under a modulus, the second run on %s has other steps and other arithmetic", (_name, problem) => {
  const work = countWork(problem, { verify, modulus: 1009 });
  const tasks = [];
  let next = work.next();
  for (; !next.done; next = work.next(next.value.tasks?.map((task) => tasks.push(task) && finish(perform(task)))));
  expect(next.value).toBe(count(problem) % 1009n);
  const ways = tasks.map((task) => `${task.how.plan.engine} ${fingerprintOf(stepsOfTask(task))}`);
  expect([new Set(ways).size, new Set(tasks.map((task) => task.modulus)).size]).toEqual([2, 2]);
});

slow("an argument for 0 is checked by a count, or said to be unchecked", () => {
  const odd = (side) => tilings(box(side, side), pieces("domino"));
  expect(count(odd(7), { verify })).toBe(0n);
  expect(count(odd(101), { verify })).toBe(0n);
  expect(() => count(tilings(box(101, 101), pieces("tromino")), { verify })).toThrow(
    expect.objectContaining({ limit: "verify", remedies: ["verify"] }),
  );
  vi.spyOn(kindOf(odd(7)), "obstacle").mockReturnValue("it seems so");
  expect(() => count(odd(4), { verify })).toThrow(failure("although it seems so"));
});

describe("the lowering is checked against the problem", () => {
  const spoiled = (problem, change) => {
    const { lower } = kindOf(problem);
    vi.spyOn(kindOf(problem), "lower").mockImplementation((given) => {
      const lowered = lower(given);
      return { ...lowered, system: { ...lowered.system, ...change(lowered.system) } };
    });
    return () => count(problem, { verify });
  };
  const noRules = () => ({ rules: [] });
  const names = range(30).map(String);
  const atMost = model({
    variables: Object.fromEntries(names.map((name) => [name, [0, 1]])),
    constraints: [{ on: names, sum: { max: 3 } }],
  });
  const pair = model({ variables: { x: [3], y: [4] }, constraints: [{ on: ["x", "y"], sum: { equals: 7 } }] });

  test.each([
    ["a lost sum", atMost, noRules],
    ["a sum that forbids too much", atMost, ({ rules }) => ({ rules: [{ ...rules[0], max: 2n }] })],
    ["a sum that forbids everything", pair, ({ rules }) => ({ rules: [{ ...rules[0], amounts: [3n, 5n] }] })],
    ["lost edges, on a large board", api.independentSets(grid(14, 14)), noRules],
    ["lost edges, on a long strip", api.independentSets(grid(3, 3000)), noRules],
    ["lost edges of a coloring", colorings(grid(4, 4), 3), ({ ends }) => ({ ends: ends.slice(0, 8) })],
    ["a lost tatami rule", tilings(box(6, 6), pieces("domino"), { tatami: true }), noRules],
    ["a lost supply", tilings(box(4, 4), pieces("domino,1x1:0..2")), noRules],
    ["lost walls", quoridor({ board: 5, walls: "all" }), noRules],
    [
      "a wrong weight",
      api.matchings(grid(3, 3)),
      ({ choices }) => ({ choices: choices.map((choice) => ({ ...choice, weight: 2n })) }),
    ],
    [
      "a wrong score",
      api.matchings(grid(3, 3)),
      ({ choices }) => ({ choices: choices.map((choice) => ({ ...choice, score: 1n })) }),
    ],
    [
      "a lost color",
      api.exactCover({
        items: ["a", "b"],
        secondary: ["x"],
        options: [
          ["a", "x:r"],
          ["b", "x:g"],
        ],
      }),
      noRules,
    ],
  ])("%s", (_name, problem, change) => {
    expect(spoiled(problem, change)).toThrow(failure("by the problem as stated"));
  });

  test("and a right one passes", () => {
    fc.assert(fc.property(problems, (problem) => count(problem, { verify }) === count(problem)));
  });
});
