// The counts of a strip at all its lengths, from the steps of a short one.

import { reduce } from "../math/integers.js";
import { tableBytes } from "../methods/job.js";
import type { Details } from "../methods/sweep/dense/plan.js";
import { DenseStrip, planDenseStrip } from "../methods/sweep/dense/strip.js";
import { type FloatKind, RoundedStrip } from "../methods/sweep/hashed/rounded-strip.js";
import { HashedStrip } from "../methods/sweep/hashed/strip.js";
import type { GrowingStrip, Pattern } from "../methods/sweep/pattern.js";
import type { Settings } from "../options.js";
import { best } from "../planner/planner.js";
import { total } from "../planner/total.js";
import { lower } from "../problems/kinds.js";
import { soloMachine } from "../wasm/machine.js";
import type { Work } from "../work.js";
import { lengthened, type PlannedStrip, secondsAt } from "./patterns.js";

/** Gives the counts at rising lengths. Short strips are counted one by one, and all others in one sweep. */
export class Sequence<Strip extends GrowingStrip> {
  private readonly open: { strip: Strip; length: number }[] = [];

  private constructor(
    private readonly planned: PlannedStrip,
    private readonly settings: Settings,
    /** Opens a pattern, with its share of the memory. */
    private readonly start: (pattern: Pattern, share: Settings) => Work<Strip>,
  ) {}

  /** On hashed states, whose number is known. */
  static hashed(planned: PlannedStrip, settings: Settings): Sequence<HashedStrip> {
    return new Sequence(planned, settings, (pattern, share) => hashedStrip(planned, pattern, share));
  }

  /** On hashed states and in rounded numbers, which can be read as a vector. */
  static rounded(planned: PlannedStrip, settings: Settings, Kind: FloatKind): Sequence<RoundedStrip> {
    best([planned.plan]);
    return new Sequence(planned, settings, (pattern, share) =>
      RoundedStrip.open(soloMachine(tableBytes(share)), pattern, Kind),
    );
  }

  /** In the quicker state space, for lengths up to `last`. */
  static upTo(planned: PlannedStrip, last: number, settings: Settings): Sequence<GrowingStrip> {
    return new Sequence<GrowingStrip>(planned, settings, function* (pattern, share) {
      const { job } = lengthened(planned, last - ((last - pattern.length) % planned.shape.period), share);
      const alone = planned.plan.refusal || settings.engines?.includes(planned.plan.engine) === false;
      const stake = alone ? Infinity : secondsAt(planned, last, settings.modulus);
      // Each term also takes the last rows, from a copy of the counts.
      const halved = { ...job, settings: { ...share, dataBytes: 0, maxMemory: tableBytes(share) / 2 } };
      const allowed = settings.method === undefined || settings.method === "sweep";
      const plan = allowed ? yield* planDenseStrip(halved, pattern, { meets: false, stake }) : undefined;
      const whole = plan && !plan.refusal && (plan.details as Details).passLimbs === undefined;
      const strip = whole && 2 * plan.seconds < stake ? yield* DenseStrip.open(job, plan) : undefined;
      return strip ?? (yield* hashedStrip(planned, pattern, share));
    });
  }

  *at(length: number): Work<bigint> {
    const { shape } = this.planned;
    if (length >= shape.settled) return reduce(yield* (yield* this.stripAt(length)).total(), this.settings.modulus);
    return yield* total(lower(shape.at(length)).system, { ...this.settings, method: undefined, verify: false });
  }

  *stripAt(length: number): Work<Strip> {
    const { shape, patterns } = this.planned;
    const { settings } = this;
    const parity = (length - shape.settled) % shape.period;
    const share = { ...settings, dataBytes: settings.maxMemory - tableBytes(settings) / shape.period };
    this.open[parity] ??= { strip: yield* this.start(patterns[parity], share), length: patterns[parity].length };
    const cursor = this.open[parity];
    for (; cursor.length < length; cursor.length += shape.period) yield* cursor.strip.advance();
    return cursor.strip;
  }

  /** The strips so far, by length modulo the period. */
  get strips(): (Strip | undefined)[] {
    return this.planned.patterns.map((_, parity) => this.open[parity]?.strip);
  }

  release(): void {
    for (const cursor of this.open.splice(0)) cursor?.strip.release();
  }
}

function hashedStrip({ plan }: PlannedStrip, { steps, insertion }: Pattern, share: Settings): Work<HashedStrip> {
  best([plan]);
  return HashedStrip.open(soloMachine(tableBytes(share)), steps, insertion, share.modulus);
}
