// Counting a system, as a task for the drivers.
import { CheckError, LimitError } from "../errors.js";
import type { ChoiceSystem, System } from "../problems/system.js";
import { withoutCutOff } from "../problems/system.js";
import type { Part, Pause, Snapshot, Task, Work } from "../work.js";
import { type Course, type Goal, tooWide } from "./plan/course.js";
import { searchCounts } from "./search/search.js";
import { type Route, stagesOf } from "./steps/route.js";
import type { Step } from "./steps/step.js";
import { type Machine, soloMachine } from "./sweep/machine.js";
import { type Insertion, lengthen } from "./sweep/strip.js";
import { type Spectrum, Sweep } from "./sweep/sweep.js";

export interface SystemTask extends Task {
  engine: "system";
  system: System;
  scored: boolean;
  modulus?: bigint;
  /** The system is a short strip, and stands for one with so many more rounds. */
  longer?: Insertion & { rounds: number };
  /** Tells a second opinion from the first. */
  check: boolean;
  how: { course: Course; maxMemory: number };
}

/** Makes the machine for a sweep, on as many threads as the driver has to spare. */
export type MachineMaker = (maxMemory: number) => Machine;

export function systemTask(
  system: System,
  course: Course,
  { scored, modulus, maxMemory }: Goal,
  check = false,
): SystemTask {
  const plain = system.kind === "walks" ? system : { ...system, board: undefined };
  const { seconds, bytes } = course;
  return { engine: "system", system: plain, scored, modulus, check, how: { course, maxMemory }, seconds, bytes };
}

export function toSpectrum([from, ...counts]: Part): Spectrum {
  return { from: Number(from), counts };
}

export function* performSystem(
  task: SystemTask,
  snapshot?: Snapshot,
  makeMachine: MachineMaker = soloMachine,
): Work<Part> {
  // A snapshot brings its own route, as another release or memory limit may plan otherwise.
  const saved = snapshot?.position as { route: Route; fingerprint: string; sweep: unknown } | undefined;
  const { course, maxMemory } = task.how;
  if (!saved && course.method === "search") return yield* search(task);
  const route = saved?.route ?? ({ method: course.method, order: course.order } as Route);
  const written = yield* stepsOf(task.system, route, task.scored);
  let print: string | undefined;
  const fingerprint = (): string => (print ??= fingerprintOf(written));
  if (saved && saved.fingerprint !== fingerprint()) {
    throw new Error(
      "the checkpoint is from a release whose sweep takes other steps: finish with that release, " +
        "or remove the checkpoint's .state file to start this sweep over",
    );
  }
  const steps = task.longer ? lengthen(written, task.longer, task.longer.rounds) : written;
  const machine = makeMachine(maxMemory);
  try {
    const cutOff = task.system.kind === "choices" && task.scored ? Number(task.system.cutOff ?? Infinity) : Infinity;
    const options = { modulus: task.modulus, cutOff: cutOff < Infinity ? cutOff : undefined, replay: course.replay };
    const work = new Sweep(
      machine,
      steps,
      options,
      saved && { position: saved.sweep, tables: snapshot?.tables ?? [] },
    ).run();
    // The tables are in the machine now, and this copy may take gigabytes.
    snapshot = undefined;
    for (let next = work.next(); ; next = work.next()) {
      if (next.done) return [BigInt(next.value.from), ...next.value.counts];
      yield withRoute(next.value, route, fingerprint);
    }
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw new CheckError(`a kernel failed: ${error.message}`);
    if (!(error instanceof LimitError)) throw error;
    throw tooWide(course, maxMemory, `the run stopped when ${error.reason}`);
  } finally {
    machine.release();
  }
}

function withRoute(pause: Pause, route: Route, fingerprint: () => string): Pause {
  const { done, save } = pause;
  if (!save) return pause;
  const wrapped = (): Snapshot => {
    const { position, tables } = save();
    return { position: { route, fingerprint: fingerprint(), sweep: position }, tables };
  };
  return { done, save: wrapped };
}

/** 64 bits of hash. A snapshot's keys mean something only under the steps that made them. Checkpoints store it. */
function fingerprintOf(steps: readonly Step[]): string {
  const known = new Map<Step, number[]>();
  let whole = [0, 0];
  for (const step of steps) {
    if (!known.has(step)) {
      const text = `${step.kernel};${step.weights};${step.scores};`;
      const letters = Array.from(text, (letter) => letter.charCodeAt(0));
      known.set(step, mix(mix([0, 0], letters), step.code));
    }
    whole = mix(whole, known.get(step) as number[]);
  }
  return whole.map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

function mix([a, b]: number[], words: ArrayLike<number>): number[] {
  for (let i = 0; i < words.length; i++) {
    a = (Math.imul(a ^ (a >>> 15) ^ words[i], 0x9e3779b1) + 1) | 0;
    b = (Math.imul(b ^ (b >>> 13) ^ words[i], 0x85ebca6b) + a) | 0;
  }
  return [a, b];
}

export function* stepsOf(system: System, route: Route, scored: boolean): Work<Step[]> {
  const steps: Step[] = [];
  for (const { step } of stagesOf(system, route, scored)) if (steps.push(step) % 1024 === 0) yield {};
  return steps;
}

function* search({ system, scored }: SystemTask): Work<Part> {
  const totals = yield* searchCounts(withoutCutOff(system as ChoiceSystem));
  const from = scored && totals.size > 0 ? Math.min(...totals.keys()) : 0;
  const counts: bigint[] = [];
  for (const [score, total] of totals) {
    const index = scored ? score - from : 0;
    while (counts.length <= index) counts.push(0n);
    counts[index] += total;
  }
  return [BigInt(from), ...counts];
}
