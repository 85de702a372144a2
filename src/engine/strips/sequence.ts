// The counts of a strip at all its lengths, from the steps of a short one.

import { reduce } from "../../math/integers.js";
import type { Settings } from "../../options.js";
import { lower } from "../../problems/kinds.js";
import type { Work } from "../../work.js";
import { tableBytes } from "../job.js";
import { soloMachine } from "../machine.js";
import { HashedStrip } from "../spaces/hashed/strip.js";
import { total } from "../total.js";
import type { PlannedStrip } from "./patterns.js";

/** A strip that is swept as far as its last steps, and can be made longer. */
export interface GrowingStrip {
  /** Makes it one period longer. */
  advance(): Work<void>;
  /** The count of the strip as long as it is now, not reduced. */
  total(): Work<bigint>;
  release(): void;
}

/** Gives the counts at rising lengths. Short strips are counted one by one, and all others in one sweep. */
export class Sequence {
  private readonly open: { strip: HashedStrip; length: number }[] = [];

  constructor(
    private readonly planned: PlannedStrip,
    private readonly settings: Settings,
  ) {}

  *at(length: number): Work<bigint> {
    const { shape } = this.planned;
    if (length >= shape.settled) return reduce(yield* (yield* this.stripAt(length)).total(), this.settings.modulus);
    return yield* total(lower(shape.at(length)).system, { ...this.settings, method: undefined, verify: false });
  }

  *stripAt(length: number): Work<HashedStrip> {
    const { shape, patterns } = this.planned;
    const { modulus } = this.settings;
    const parity = (length - shape.settled) % shape.period;
    const pattern = patterns[parity];
    this.open[parity] ??= {
      strip: yield* HashedStrip.open(
        soloMachine(tableBytes(this.settings) / shape.period),
        pattern.steps,
        pattern.insertion,
        modulus,
      ),
      length: pattern.length,
    };
    const cursor = this.open[parity];
    for (; cursor.length < length; cursor.length += shape.period) yield* cursor.strip.advance();
    return cursor.strip;
  }

  /** The states of all its transfer matrices, once they are known. */
  get states(): number | undefined {
    const sizes = this.planned.patterns.map((_, parity) => this.open[parity]?.strip.states);
    return sizes.includes(undefined) ? undefined : (sizes as number[]).reduce((a, b) => a + b);
  }

  release(): void {
    for (const cursor of this.open.splice(0)) cursor?.strip.release();
  }
}
