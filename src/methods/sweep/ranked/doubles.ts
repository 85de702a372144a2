// Doubles on ranked states: one plane, and one scale for all of it.

import { fromDouble } from "../../../math/rounded.js";
import type { Semiring } from "../../../semirings/semiring.js";
import type { Block } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import { LEAST_EXPONENT, roundedPart } from "../values/rounding.js";
import type { Step } from "./course.js";
import { DOUBLES, Planes, type SavedPlanes } from "./planes.js";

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
  private range: Range = { exponent: 0, most: 1, roundings: 0 };

  start(state: number): void {
    this.terms.set(0, [this.zeros()]);
    this.view(this.plane, state).setFloat64(0, 1, true);
  }

  read(state: number, semiring: Semiring): unknown {
    const { exponent, roundings } = this.range;
    return semiring.read(
      roundedPart(fromDouble(this.view(this.plane, state).getFloat64(0, true), exponent), roundings),
    );
  }

  *allow(step: Step): Work<boolean> {
    const [{ heap, kernels }, { range }, growth] = [this.machine, this, Math.log2(step.load)];
    let least = 0;
    if (range.most + growth > -LEAST_EXPONENT) {
      const summary = heap.allocate(8);
      kernels.rescale(this.plane.at, this.states, summary.at);
      [range.exponent, range.most, least] = [
        range.exponent + heap.words[summary.at / 4],
        1,
        heap.words[summary.at / 4 + 1],
      ];
      heap.free(summary);
    }
    range.most += growth;
    range.roundings += roundingsOf(step);
    return least >= LEAST_EXPONENT && range.most <= -LEAST_EXPONENT;
  }

  override save(): SavedPlanes & { range: Range; tables: Uint8Array[] } {
    return { ...super.save(), range: { ...this.range } };
  }

  override restore(saved: SavedPlanes & { range: Range }, tables: Uint8Array[]): void {
    super.restore(saved, tables);
    this.range = { ...saved.range };
  }

  protected kindOf(): number {
    return DOUBLES;
  }

  private get plane(): Block {
    return (this.terms.get(0) as Block[])[0];
  }
}
