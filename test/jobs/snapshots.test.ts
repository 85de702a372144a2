import fc from "fast-check";
import { expect, test } from "vitest";
import { box, colorings, grid, independentSets, paths, pieces, tilings } from "../../src/index.js";
import { trim } from "../../src/math/polynomials.js";
import { pruned } from "../../src/methods/sweep/pruned/kind.js";
import { findRepeat } from "../../src/methods/sweep/steps/repeats.js";
import type { SystemTask } from "../../src/planner/task.js";
import { countWork } from "../../src/questions/count.js";
import { finish } from "../../src/questions/finish.js";
import { chromaticWork, pottsWork } from "../../src/questions/polynomials.js";
import { distributionWork } from "../../src/questions/split.js";
import type { Part, Snapshot } from "../../src/work.js";
import { moduli, small } from "../arbitraries.js";
import { slow } from "../slow.js";
import { graphs, problems, scoredProblems } from "./problems.js";
import { firstTask, performed, stepsOfTask } from "./tasks.js";

/** A task's part, and its snapshots as a file would give them back. */
function record(task: SystemTask, start?: Snapshot) {
  const snapshots: Snapshot[] = [];
  const work = performed(task, start);
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return { part: next.value, snapshots };
    const { position, tables } = next.value.save?.() ?? {};
    if (tables)
      snapshots.push({ position: JSON.parse(JSON.stringify(position)), tables: tables.map((t) => t.slice()) });
  }
}

/** Parts may differ in the zeros at their ends, and by multiples of the modulus. */
function termsOf([from, ...counts]: Part, modulus?: bigint) {
  return trim(counts, modulus).flatMap((count, i) => (count === 0n ? [] : [[from + BigInt(i), count]]));
}

const planned = (task: SystemTask, plan: object, settings = {}): SystemTask => ({
  ...task,
  how: { plan: { ...task.how.plan, ...plan }, settings: { ...task.how.settings, ...settings } },
});

function expectRestores(task: SystemTask, every = 1): Snapshot[] {
  const { part, snapshots } = record(task);
  for (let i = 0; i < snapshots.length; i += every)
    expect(termsOf(finish(performed(task, snapshots[i])), task.modulus)).toEqual(termsOf(part, task.modulus));
  return snapshots;
}

slow("a random sweep goes on from any pause, twice over, whatever is planned by then", () => {
  const works = fc.oneof(
    problems.map((problem) => (modulus) => countWork(problem, { modulus, method: "sweep" })),
    scoredProblems.map((problem) => (modulus) => distributionWork(problem, { modulus, method: "sweep" })),
    graphs.map((graph) => (modulus) => chromaticWork(graph, { modulus })),
  );
  fc.assert(
    fc.property(works, fc.option(moduli, { nil: undefined, freq: 2 }), fc.nat(), (work, m, at) => {
      const task = firstTask(work(m));
      fc.pre(task !== undefined);
      const { part, snapshots } = record(task);
      fc.pre(snapshots.length > 0);
      const other = planned(task, { order: { name: "backward", sites: task.how.plan.order.sites.toReversed() } });
      const second = record(other, snapshots[at % snapshots.length]);
      expect(termsOf(second.part, task.modulus)).toEqual(termsOf(part, task.modulus));
      if (second.snapshots.length === 0) return;
      const third = record(task, second.snapshots[at % second.snapshots.length]);
      expect(termsOf(third.part, task.modulus)).toEqual(termsOf(part, task.modulus));
    }),
    { numRuns: 3 * fc.readConfigureGlobal().numRuns },
  );
});

test.each([
  ["colors", () => countWork(colorings(grid(5, 30), 4), { method: "sweep" })],
  ["a modulus", () => countWork(tilings(box(6, 30), pieces("domino,L3")), { modulus: 1_000_003 })],
  ["a statistic", () => distributionWork(independentSets(grid(4, 30)), {})],
  ["deltas", () => chromaticWork(grid(4, 14), {})],
  ["two variables", () => pottsWork(grid(3, 9), {})],
])("%s: every step, before, inside and after the replayed rows", (_name, work) => {
  const task = firstTask(work());
  const steps = stepsOfTask(task);
  const { from, to } = findRepeat(steps);
  expect([from > 1, to < steps.length]).toEqual([true, true]);
  expect(expectRestores(task)).toHaveLength(steps.length);
});

test("factors that were taken out are kept", () => {
  const snapshots = expectRestores(firstTask(countWork(colorings(grid(2, 12), 10n ** 20n), { method: "sweep" })));
  expect(snapshots.some(({ position }) => position.sweep.factors.length > 0)).toBe(true);
});

test("replayed rows under a tight memory limit", () => {
  const task = firstTask(countWork(tilings(box(12, 16), pieces("domino")), {}));
  for (const maxMemory of [200_000, 300_000])
    expect(expectRestores(planned(task, {}, { maxMemory }), 9).length).toBeGreaterThan(100);
});

test("long strips", () => {
  fc.assert(
    fc.property(small(3, 4), small(700, 900), fc.option(moduli, { nil: undefined }), (rows, length, modulus) => {
      const task = firstTask(countWork(tilings(box(rows, length), pieces("domino,L3")), { modulus, method: "sweep" }));
      expect(task.longer.periods).toBeGreaterThan(100);
      expect(expectRestores(task, 401).length).toBeGreaterThan(2000);
    }),
    { numRuns: 5 },
  );
});

test("a snapshot is not used by as many steps that differ in program, weights or scores", () => {
  const task = firstTask(distributionWork(independentSets(grid(4, 5)), {}));
  const snapshot = record(task).snapshots[9];
  const { choices, rules } = task.system;
  const changes = [
    { rules: rules.slice(1) },
    { choices: choices.with(1, { ...choices[1], weight: 2n }) },
    { choices: choices.with(1, { ...choices[1], score: 2n }) },
  ];
  for (const change of changes) {
    const other = { ...task, system: { ...task.system, ...change } };
    expect(record(other).snapshots).toHaveLength(snapshot.position.sweep.steps);
    expect(record(other, snapshot)).toEqual(record(other));
  }
});

test("a pruned sweep goes on from any step, without knowing what its states have spent", () => {
  const problem = paths(grid(5, 6), { from: "first", to: "last", maxLength: 13 });
  const task = firstTask(countWork(problem, {}));
  const [plan] = finish(pruned.estimate({ ...task, settings: task.how.settings }, Infinity)).plans;
  const snapshots = expectRestores({ ...task, how: { ...task.how, plan } });
  expect(snapshots.length).toBeGreaterThan(20);
  expect(snapshots.map(({ position }) => position.engine)).not.toContain("hashed");
});
