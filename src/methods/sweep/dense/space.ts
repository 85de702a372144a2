// A dense sweep under way: the legs of an schedule, once for each modulus.

import { centered, fromResidues, product, reduce } from "../../../math/integers.js";
import type { Part, Work } from "../../../work.js";
import type { Observer, StateSpace } from "../space.js";
import { FIRST_BLOCKS, TILE } from "./blocks.js";
import type { Planes } from "./panels.js";
import { tilesIn } from "./phases.js";
import { PlaneArithmetic, type PlaneKind, radixOf } from "./planes.js";
import type { Schedule, ScheduleStep } from "./schedule.js";
import type { MainThread } from "./threads.js";

export interface Place {
  pass: number;
  /** The legs done in that pass. */
  step: number;
}

export class DenseSpace implements StateSpace<ScheduleStep> {
  private readonly elapsed = [0];

  /** `seconds` weighs the legs. Without them it reports no progress. */
  constructor(
    private readonly steps: readonly ScheduleStep[],
    private readonly passes: number,
    seconds: readonly number[] = [],
    private done = 0,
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

  get progress(): number | undefined {
    if (this.elapsed.length === 1) return undefined;
    const { pass, step } = this.place;
    return (pass + this.elapsed[step] / this.elapsed[this.steps.length]) / this.passes;
  }

  *advance(): Work<ScheduleStep> {
    return this.steps[this.done++ % this.steps.length];
  }
}

/** What a carrier holds between two legs. */
export interface Held {
  /** The layer that waits for the meeting, if there is one yet, and then the present one. */
  layers: Planes[];
  /** The parts of the finished passes. */
  parts: Part[];
}

/** Carries values along the legs. With several moduli, the result is exact again. */
export class PlaneCarrier implements Observer<ScheduleStep> {
  private readonly arithmetic: PlaneArithmetic;
  /** By leg, the highest statistic that matters after it. */
  private readonly highest: number[] = [];

  constructor(
    main: MainThread,
    private readonly schedule: Schedule,
    private readonly options: {
      moduli: (bigint | undefined)[];
      signed: boolean;
      cutOff: number;
      inPasses: boolean;
      planes?: PlaneKind;
    },
    readonly held: Held = { layers: [], parts: [] },
    private step = 0,
  ) {
    const Arithmetic = options.planes?.Arithmetic ?? PlaneArithmetic;
    this.arithmetic = new Arithmetic(main, radixOf(schedule.growth, options.signed));
    schedule.steps.reduceRight((highest, { phase }, step) => {
      this.highest[step] = highest;
      return highest - phase.lowScore;
    }, options.cutOff);
  }

  *cross({ phase, backward }: ScheduleStep): Work<void> {
    const { arithmetic, schedule, options } = this;
    const { layers, parts } = this.held;
    arithmetic.radix = radixOf(schedule.growth, options.signed, options.moduli[parts.length]);
    if (this.step === 0) layers.push(arithmetic.one(FIRST_BLOCKS));
    const turns = this.step === schedule.turn;
    if (turns) layers.push(backward ? arithmetic.one(phase.after) : layers[0]);
    const how = { backward, keep: turns && !backward, highest: this.highest[this.step] };
    layers.push(yield* arithmetic.across(layers.pop() as Planes, phase, how));
    if (++this.step < schedule.steps.length) return;
    parts.push(yield* this.finishPass());
    for (const layer of layers.splice(0)) arithmetic.free(layer);
    this.step = 0;
  }

  result(): Part {
    const { parts } = this.held;
    if (!this.options.inPasses) return parts[0];
    const moduli = this.options.moduli as bigint[];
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
