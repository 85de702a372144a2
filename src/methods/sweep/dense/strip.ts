// Strips on dense blocks: the halves of a short strip, of which some come again and again.

import type { Board } from "../../../lattices/board.js";
import type { Work } from "../../../work.js";
import { asChoices, hasNegativeWeight } from "../../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import { WORTH_A_LOOK } from "../../rates.js";
import type { GrowingStrip, Pattern } from "../pattern.js";
import { findInsertion, type Insertion, lengthen } from "../steps/repeats.js";
import { sameStep } from "../steps/step.js";
import { type Blocks, FIRST_BLOCKS } from "./blocks.js";
import { BYTES_AN_EDGE } from "./cost.js";
import { type Half, halfLengths, type Run } from "./halves.js";
import { dense } from "./kind.js";
import type { Planes } from "./panels.js";
import type { Phase } from "./phases.js";
import { type Details, type Found, foundFor, planOf, runsOf } from "./plan.js";
import { MAX_GROWTH, PlaneArithmetic, radixOf } from "./planes.js";
import { MainThread } from "./threads.js";

/**
 * The plan of a job that is a pattern made longer, unless blocks do not suit or the `stake` is too small.
 * `offset` moves the line that cuts the rows.
 */
export function* planDenseStrip(
  job: Job,
  pattern: Pattern,
  { meets, stake, offset = 0 }: { meets: boolean; stake: number; offset?: number },
): Work<Plan | undefined> {
  if (stake < WORTH_A_LOOK.denseStrip || !dense.takes(job, "sweep")) return undefined;
  const [short, long] = [pattern, pattern.next].map(({ system, order }) => {
    const halves = halfLengths(system.board as Board, order.sites, pattern.axes, offset);
    return { system: asChoices(system), order, halves };
  });
  const runs = yield* runsOf(job, short.system, short.order, short);
  const longRuns = yield* runsOf(job, long.system, long.order, long);
  const repeat = runs && longRuns && repeatOf(runs, longRuns);
  return repeat && (yield* planOf(job, { ...short, runs }, { halves: short.halves, meets, repeat }, stake));
}

/** The last halves that lead back to the cut where they began, and whose steps are the period of the strip. */
function repeatOf(short: readonly Run[], long: readonly Run[]): Insertion | undefined {
  const stepsIn = (runs: readonly Run[]): Half["steps"] => runs.flatMap(({ half }) => half.steps);
  const wanted = stepsIn(long);
  if (!findInsertion(stepsIn(short), wanted)) return undefined;
  const period = long.length - short.length;
  for (let at = short.length - 1; period > 0 && at >= period; at--) {
    if (short[at].half.before !== short[at - period].half.before) continue;
    const steps = stepsIn(lengthen(short, { at, period }, 1));
    if (steps.length === wanted.length && steps.every((step, i) => sameStep(step, wanted[i]))) return { at, period };
  }
  return undefined;
}

/** The phases from some blocks to the next period, and to the end of the strip. */
interface Ways {
  period: Phase[];
  tail: Phase[];
}

export class DenseStrip implements GrowingStrip {
  private constructor(
    private readonly arithmetic: PlaneArithmetic,
    private readonly ways: Map<Blocks, Ways>,
    private blocks: Blocks,
    private planes: Planes,
  ) {}

  /** The pattern of a plan, stopped before its last halves. It can grow as far as the plan's job is long. */
  static *open(job: Job, plan: Plan): Work<DenseStrip | undefined> {
    const details = plan.details as Details;
    const { halves, phases, schedule } = (yield* foundFor(job, plan.order, details)) as Found;
    const { at, period } = details.repeat as Insertion;
    const all = schedule.steps.map(({ phase }) => phase);
    const ways = new Map<Blocks, Ways>();
    let { growth } = schedule;
    for (let start = at; start <= all.length - halves.length + at; start += period) {
      const blocks = all[start].before;
      if (ways.has(blocks)) break;
      const tail: Phase[] = [];
      for (const half of halves.slice(at)) {
        const phase = yield* phases.of(half, tail.at(-1)?.after ?? blocks);
        if (!phase || phase.growth(false) >= MAX_GROWTH) return undefined;
        growth = Math.max(growth, phase.growth(false) + 1e-9);
        tail.push(phase);
      }
      ways.set(blocks, { period: all.slice(start, start + period), tail });
    }
    const main = new MainThread(tableBytes(job.settings) - BYTES_AN_EDGE * phases.edges);
    const arithmetic = new PlaneArithmetic(main, radixOf(growth, hasNegativeWeight(job.system), job.settings.modulus));
    const strip = new DenseStrip(arithmetic, ways, all[at].before, arithmetic.one(FIRST_BLOCKS));
    strip.planes = yield* strip.carried(all.slice(0, at));
    return strip;
  }

  *advance(): Work<void> {
    const { period } = this.ways.get(this.blocks) as Ways;
    this.planes = yield* this.carried(period);
    this.blocks = period[period.length - 1].after;
  }

  *total(): Work<bigint> {
    const end = yield* this.carried((this.ways.get(this.blocks) as Ways).tail, true);
    const [count = 0n] = this.arithmetic.read(end);
    this.arithmetic.free(end);
    return count;
  }

  release(): void {}

  /** The counts after these phases. The present ones are used up, unless they are to be kept. */
  private *carried(phases: readonly Phase[], keep = false): Work<Planes> {
    let { planes } = this;
    for (const [i, phase] of phases.entries())
      planes = yield* this.arithmetic.across(planes, phase, { keep: keep && i === 0 });
    return planes;
  }
}
