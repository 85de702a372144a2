// The least score and its count on dense blocks. The first term holds the scores as assembly/dense/best.ts does, and the
// second the limbs of the counts.

import type { Part, Work } from "../../../work.js";
import type { Blocks } from "./blocks.js";
import { type Area, Panels, type Planes, type Radix } from "./panels.js";
import type { Phase } from "./phases.js";
import { PlaneArithmetic, type PlaneKind } from "./planes.js";
import { Compiler, type Program } from "./program.js";

const [SCORES, TERMS] = [0, 2];
const NO_SCORE = 2n ** 53n;
/** A score is one limb, which nothing carries out of. */
const WHOLE: Radix = { base: 62, signed: false };

/** The kernel compares scores as it adds counts, so each limb of the counts runs beside a copy of the scores. */
class BestPanels extends Panels {
  protected override termsOf(): Omit<Area, "pages"> {
    return { first: 0, terms: TERMS };
  }

  protected override tileAt(from: Planes, place: number, term: number, limb: number): number {
    return super.tileAt(from, place, term, term === SCORES ? 0 : limb);
  }

  protected override run(op: number, end: number, { pages }: Area, _program: Program, factors: number): number {
    return this.desk.kernels.runBest(op, end, pages, factors);
  }

  protected override pack(areas: Area[], term: number, rows: number, radix: Radix): number {
    return term === SCORES ? super.pack(areas.slice(0, 1), term, rows, WHOLE) : super.pack(areas, term, rows, radix);
  }
}

class BestArithmetic extends PlaneArithmetic {
  protected override readonly compiler = new Compiler({
    neutral: 0,
    of: (_step, { weights, shifts }) => ({ weights, factors: shifts }),
  });

  override one(blocks: Blocks): Planes {
    return this.firstStateOnly(blocks, [BigInt64Array.of(NO_SCORE), BigInt64Array.of(1n)]);
  }

  override *across(from: Planes, phase: Phase): Work<Planes> {
    const programs = yield* this.programsOf(phase, false);
    const form = { terms: TERMS, limbs: this.limbsAfter(from), low: from.low + phase.lowScore };
    return yield* this.crossed({ programs, from, keep: false }, phase.after, form);
  }

  override partOf(last: Planes): Part {
    const [score, count = 0n] = this.read(last);
    return count === 0n ? [0n] : [BigInt(last.low) + NO_SCORE - score, count];
  }
}

export const BEST_PLANES: PlaneKind = { name: "best", Panels: BestPanels, Arithmetic: BestArithmetic, terms: TERMS };
