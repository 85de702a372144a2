import { Worker } from "node:worker_threads";
import { afterEach, expect, test } from "vitest";
import {
  box,
  colorings,
  connected,
  forests,
  grid,
  gridModel,
  independentSets,
  lattice,
  paths,
  pieces,
  tilings,
} from "../../src/index.js";
import { pooledMachine } from "../../src/jobs/thread-pool.js";
import { METHODS } from "../../src/methods/methods.js";
import { keyBytes } from "../../src/methods/sweep/steps/step.js";
import { rank } from "../../src/planner/planner.js";
import { lower } from "../../src/problems/kinds.js";
import { countWork } from "../../src/questions/count.js";
import { finish } from "../../src/questions/finish.js";
import { chromaticWork } from "../../src/questions/polynomials.js";
import { distributionWork } from "../../src/questions/split.js";
import { residue } from "../arbitraries.js";
import { fromRoot } from "./harness.js";
import { firstTask, performed, stepsOfTask } from "./tasks.js";

const [POSTED, CLAIMED] = [1, 2];
const { notify, wait } = Atomics;
afterEach(() => void Object.assign(Atomics, { notify, wait }));

/** A pool whose lead waits for each member to take its first call, as it would otherwise finish small jobs alone. */
function poolOf(threads: number) {
  const exits: Promise<unknown>[] = [];
  const served = new Set<Int32Array>();
  Atomics.notify = (control: Int32Array, index: number) => {
    const woken = notify(control, index);
    if (served.has(control) || control[0] > 3) return woken;
    while (Atomics.load(control, 0) === POSTED) wait(control, 0, POSTED, 5);
    served.add(control);
    return woken;
  };
  const make = (maxMemory: number) =>
    pooledMachine(threads, maxMemory, (role) => {
      const member = new Worker(fromRoot("dist/worker-node.cjs"), { workerData: { role }, execArgv: [] }).on(
        "error",
        () => {},
      );
      exits.push(new Promise((resolve) => member.on("exit", resolve)));
    });
  return { make, served, exits };
}

const pairs = [
  [
    [0, 0],
    [0, 1],
  ],
  [
    [0, 0],
    [1, 0],
  ],
];
const heavy = gridModel(box(12, 12), {
  values: [0, 1],
  constraints: pairs.map((on) => ({ on, weight: (a, b) => (a === b ? 2n ** 70n + 1n : -3n) })),
});
const sweep = { method: "sweep" };
const cases = {
  colorings: () => countWork(colorings(grid(15, 15), 3), sweep),
  tilings: () => countWork(tilings(box(16, 16), pieces("domino")), sweep),
  "a distribution": () => distributionWork(independentSets(grid(14, 14)), sweep),
  "a chromatic polynomial": () => chromaticWork(grid(10, 11), {}),
  "big weights": () => countWork(heavy, { ...sweep, modulus: 2n ** 79n - 67n }),
  "big weights, exactly": () => countWork(colorings(grid(8, 8), 10n ** 20n), {}),
  "a modulus": () => countWork(colorings(grid(15, 15), 3), { ...sweep, modulus: 1_000_000_007 }),
  "keys over 64 bits": () => countWork(tilings(box(14, 28), pieces("1x7")), sweep),
};

test.each(Object.entries(cases))("%s: the same on 1, 2 and 3 threads", async (name, work) => {
  const task = firstTask(work());
  if (name === "keys over 64 bits") {
    const steps = stepsOfTask(task);
    expect(Math.max(...steps.map(keyBytes))).toBeGreaterThan(8);
  }
  const reduced = (part: bigint[]) => part.map((value) => (task.modulus ? residue(value, task.modulus) : value));
  const expected = reduced(finish(performed(task)));
  expect(expected.slice(1).some((count) => count !== 0n)).toBe(true);
  for (const threads of [2, 3]) {
    const { make, served, exits } = poolOf(threads);
    expect(reduced(finish(performed(task, undefined, make)))).toEqual(expected);
    expect(served.size).toBe(threads - 1);
    expect(await Promise.all(exits)).toEqual(new Array(threads - 1).fill(0));
  }
});

test.each([
  ["first free cell", "integers", tilings(box(9, 8), pieces("tetromino"))],
  ["ranked", "integers", paths(grid(11, 11))],
  ["ranked", "polynomials", connected(grid(11, 11))],
  ["ranked", "best", forests(grid(12, 12))],
  ["tree", "integers", independentSets(lattice("torus:9x9"))],
])("%s, in %s: the same on 1 and 3 threads", async (engine, semiring, problem) => {
  const job = { system: lower(problem).system, semiring, settings: { maxMemory: 2 ** 30, engines: [engine] } };
  const [plan] = finish(rank(METHODS, job));
  const details = engine === "first free cell" ? { ...plan.details, buckets: 16 } : plan.details;
  const task = { ...job, how: { plan: { ...plan, details }, settings: job.settings } };
  const { make, served, exits } = poolOf(3);
  expect(finish(performed(task, undefined, make))).toEqual(finish(performed(task)));
  expect(served.size).toBe(2);
  expect(await Promise.all(exits)).toEqual([0, 0]);
});

test("the lead does the work of members that never start", () => {
  const task = firstTask(cases.tilings());
  const part = finish(performed(task, undefined, (maxMemory) => pooledMachine(3, maxMemory, () => {})));
  expect(part).toEqual([0n, 2444888770250892795802079170816n]);
});

test("a member whose kernel traps fails the call", async () => {
  const { make, exits } = poolOf(2);
  const machine = make(2 ** 24);
  const calls = [
    [65_536, 8],
    [2 ** 31, 8],
  ];
  expect(() => machine.together("zero", calls)).toThrow("a worker died");
  expect(await Promise.all(exits)).toEqual([1]);
});

test("a member that vanishes in a call fails the run, and the lead does not wait for ever", () => {
  Atomics.notify = (control: Int32Array) => Atomics.compareExchange(control, 0, POSTED, CLAIMED);
  Atomics.wait = () => "timed-out";
  const work = performed(firstTask(cases.tilings()), undefined, (limit) => pooledMachine(2, limit, () => {}));
  expect(() => finish(work)).toThrow("a worker died");
});
