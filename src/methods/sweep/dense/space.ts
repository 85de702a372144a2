// A dense sweep under way: the steps of a schedule, once for each modulus.

import { centered, fromResidues, product, reduce } from "../../../math/integers.js";
import type { Part, Work } from "../../../work.js";
import { hasNegativeWeight } from "../../forms/forms.js";
import type { Job } from "../../job.js";
import type { Carrier, StateSpace } from "../space.js";
import { FIRST_BLOCKS, TILE } from "./blocks.js";
import type { Planes } from "./panels.js";
import { tilesIn } from "./phases.js";
import { type Details, moduliFor, valuesOf } from "./plan.js";
import { PlaneArithmetic, radixOf } from "./planes.js";
import type { Schedule, ScheduleStep } from "./schedule.js";
import type { MainThread } from "./threads.js";

export interface Place {
  pass: number;
  /** The steps done in that pass. */
  step: number;
}

export class DenseSpace implements StateSpace<number> {
  private readonly elapsed = [0];

  /** `seconds` weighs the steps, for the progress. */
  constructor(
    private readonly steps: readonly ScheduleStep[],
    private readonly passes: number,
    seconds: readonly number[],
    private done: number,
  ) {
    for (const stepSeconds of seconds) this.elapsed.push(this.elapsed[this.elapsed.length - 1] + stepSeconds);
  }

  get place(): Place {
    return { pass: Math.floor(this.done / this.steps.length), step: this.done % this.steps.length };
  }

  get finished(): boolean {
    return this.place.pass === this.passes;
  }

  get states(): number {
    return TILE * TILE * tilesIn(this.steps[Math.max(this.done - 1, 0) % this.steps.length].phase.after);
  }

  get progress(): number {
    const { pass, step } = this.place;
    return (pass + this.elapsed[step] / this.elapsed[this.steps.length]) / this.passes;
  }

  /** The transitions are known already, so it gives only the number of the step. */
  *advance(): Work<number> {
    return this.done++ % this.steps.length;
  }
}

/** What a carrier holds between two steps. */
export interface Held {
  /** The layer that waits for the meeting, if there is one yet, and then the present one. */
  layers: Planes[];
  /** The parts of the finished passes. */
  parts: Part[];
}

/** Carries values along the steps. With several moduli, the result is exact again. */
export class PlaneCarrier implements Carrier<number> {
  /** One for each pass. */
  readonly moduli: (bigint | undefined)[];
  private readonly signed: boolean;
  private readonly arithmetic: PlaneArithmetic;
  /** By step, the highest statistic that matters after it. */
  private readonly highest: number[] = [];

  constructor(
    main: MainThread,
    job: Job,
    private readonly schedule: Schedule,
    private readonly details: Details,
    readonly held: Held = { layers: [], parts: [] },
  ) {
    const { cutOff, planes } = valuesOf(job);
    [this.moduli, this.signed] = [moduliFor(job, schedule, details), hasNegativeWeight(job.system)];
    this.arithmetic = new (planes?.Arithmetic ?? PlaneArithmetic)(main, radixOf(schedule.growth, this.signed));
    schedule.steps.reduceRight((highest, { phase }, step) => {
      this.highest[step] = highest;
      return highest - phase.lowScore;
    }, cutOff);
  }

  *cross(step: number): Work<void> {
    const { arithmetic, schedule } = this;
    const [{ layers, parts }, { phase, backward }] = [this.held, schedule.steps[step]];
    arithmetic.radix = radixOf(schedule.growth, this.signed, this.moduli[parts.length]);
    if (step === 0) layers.push(arithmetic.one(FIRST_BLOCKS));
    const turns = step === schedule.turn;
    if (turns) layers.push(backward ? arithmetic.one(phase.after) : layers[0]);
    const how = { backward, keep: turns && !backward, highest: this.highest[step] };
    layers.push(yield* arithmetic.across(layers.pop() as Planes, phase, how));
    if (step + 1 < schedule.steps.length) return;
    parts.push(yield* this.finishPass());
    for (const layer of layers.splice(0)) arithmetic.free(layer);
  }

  result(): Part {
    const { parts } = this.held;
    if (this.details.passLimbs === undefined) return parts[0];
    const moduli = this.moduli as bigint[];
    const filled = parts.filter((part) => part.length > 1);
    if (filled.length === 0) return [0n];
    const low = Math.min(...filled.map(([from]) => Number(from)));
    const end = Math.max(...filled.map((part) => Number(part[0]) + part.length - 1));
    const whole = product(moduli);
    const counts = Array.from({ length: end - low }, (_, term) => {
      const residues = parts.map(([from, ...coefficients], pass) =>
        reduce(coefficients[low + term - Number(from)] ?? 0n, moduli[pass]),
      );
      return centered(fromResidues(residues, moduli), whole);
    });
    return [BigInt(low), ...counts];
  }

  private *finishPass(): Work<Part> {
    const { steps, turn, meeting } = this.schedule;
    const [first, second = first] = this.held.layers;
    if (meeting === "none") return this.arithmetic.partOf(first);
    const { after, half } = steps[turn - 1].phase;
    return yield* this.arithmetic.dot([first, second], after, half.after, meeting === "backward");
  }
}
