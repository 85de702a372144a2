// Doubles on ranked states: one plane, and one scale for all of it.

import { fromDouble } from "../../../math/rounded.js";
import type { Semiring } from "../../../semirings/semiring.js";
import type { Block } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import { LEAST_EXPONENT, roundedPart } from "../values/rounding.js";
import type { Step } from "./course.js";
import { DOUBLES, Planes, type Term } from "./planes.js";

/** Each double stands for itself times 2^exponent, and is below 2^most. */
interface Range {
  exponent: number;
  most: number;
  roundings: number;
}

/** One for each sum after the first term, and two for each of up to two weights and the products with them. */
export function roundingsOf({ terms, load }: Step): number {
  return terms - 1 + (load > terms ? 4 : 0);
}

/** No weight is between 0 and 1, so only scaling makes a number smaller. The relative error is at most that of the longest chain of roundings. */
export class DoublePlanes extends Planes {
  override range: Range = { exponent: 0, most: 1, roundings: 0 };

  writeOne(plane: Block, state: number): void {
    this.view(plane, state).setFloat64(0, 1, true);
  }

  read({ planes: [plane] }: Term, state: number, semiring: Semiring): unknown {
    const { exponent, roundings } = this.range;
    return semiring.read(roundedPart(fromDouble(this.view(plane, state).getFloat64(0, true), exponent), roundings));
  }

  *allow({ planes: [plane] }: Term, step: Step): Work<void> {
    const [{ heap, kernels }, { range }, growth] = [this.machine, this, Math.log2(step.load)];
    if (range.most + growth > -LEAST_EXPONENT) {
      const summary = heap.allocate(8);
      kernels.rescale(plane.at, this.states, summary.at);
      const [top, least] = heap.words.subarray(summary.at / 4);
      heap.free(summary);
      [range.exponent, range.most] = [range.exponent + top, 1];
      this.lost = least < LEAST_EXPONENT || 1 + growth > -LEAST_EXPONENT;
    }
    range.most += growth;
    range.roundings += roundingsOf(step);
  }

  protected kindOf(): number {
    return DOUBLES;
  }
}
