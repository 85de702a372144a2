// The least score and its count on ranked states. There is one term, and each of its limbs has a copy of the scores as its
// second layer, as assembly/sweep/rectangles.ts holds them.

import type { Semiring } from "../../../semirings/semiring.js";
import type { Block } from "../../../wasm/heap.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Course } from "./course.js";
import { LimbPlanes } from "./limbs.js";
import { BEST, type Term } from "./planes.js";
import type { Rectangles } from "./rectangles.js";

const NO_SCORE = 2n ** 53n;

export class BestPlanes extends LimbPlanes {
  constructor(machine: Machine, rectangles: Rectangles, states: number, course: Course, modulus?: bigint) {
    super(machine, rectangles, states, course, modulus, 2);
  }

  override writeOne(plane: Block, state: number): void {
    super.writeOne(plane, state);
    this.view(plane, state).setBigInt64(this.layerBytes, NO_SCORE, true);
  }

  override read({ planes }: Term, state: number, semiring: Semiring): unknown {
    return semiring.of(
      this.countIn(planes, state),
      NO_SCORE - this.view(planes[0], state).getBigInt64(this.layerBytes, true),
    );
  }

  protected override kindOf(): number {
    return BEST;
  }

  override moves(): boolean {
    return false;
  }

  protected override nextLimb([first]: readonly Block[]): Block {
    const plane = this.zeros();
    this.machine.kernels.move(plane.at + this.layerBytes, first.at + this.layerBytes, this.layerBytes);
    return plane;
  }
}
