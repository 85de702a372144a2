// The least score and its count on ranked states. There is one term, and each of its limbs has a copy of the scores as its
// second layer, as assembly/sweep/rectangles.ts holds them.

import type { Semiring } from "../../../semirings/semiring.js";
import type { Block } from "../../../wasm/heap.js";
import type { Machine } from "../../../wasm/machine.js";
import type { Course } from "./course.js";
import { LimbPlanes } from "./limbs.js";
import { BEST } from "./planes.js";
import type { Rectangles } from "./rectangles.js";

const NO_SCORE = 2n ** 53n;

export class BestPlanes extends LimbPlanes {
  constructor(machine: Machine, rectangles: Rectangles, states: number, course: Course, modulus?: bigint) {
    super(machine, rectangles, states, course, modulus, 2);
  }

  override start(state: number): void {
    super.start(state);
    this.view(this.planes[0], state).setBigInt64(this.layerBytes, NO_SCORE, true);
  }

  override read(state: number, semiring: Semiring): unknown {
    const score = NO_SCORE - this.view(this.planes[0], state).getBigInt64(this.layerBytes, true);
    return semiring.of(this.countIn(this.planes, state), score);
  }

  protected override kindOf(): number {
    return BEST;
  }

  protected override moves(): boolean {
    return false;
  }

  protected override nextLimb([first]: readonly Block[]): Block {
    const plane = this.zeros();
    this.machine.kernels.move(plane.at + this.layerBytes, first.at + this.layerBytes, this.layerBytes);
    return plane;
  }

  protected override drops(planes: readonly Block[]): boolean {
    return planes.length > 1;
  }

  private get planes(): Block[] {
    return this.terms.get(0) as Block[];
  }
}
