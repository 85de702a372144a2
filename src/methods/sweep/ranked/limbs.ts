// Counts on ranked states, with a term for each score that occurs. Each limb is a plane.

import { bitLength } from "../../../math/integers.js";
import { LIMB_BITS } from "../../../semirings/integers.js";
import type { Semiring } from "../../../semirings/semiring.js";
import type { Block } from "../../../wasm/heap.js";
import { type Machine, ranges } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import { foldLimbs, joinDigits } from "../values/limbs.js";
import type { Course, Step } from "./course.js";
import { LEAST_SHARE, LIMBS, PLAIN, Planes, type Term } from "./planes.js";
import type { Rectangles } from "./rectangles.js";
import type { Stored } from "./space.js";

/** A limb must stay below 2^62: see assembly/sweep/rectangles.ts. */
const MAX_BITS = 62 - 1e-6;
const PAIRS_A_CALL = 2 ** 20;

/** The bits of a limb, which leave room for the heaviest step. Undefined if they would be under 32. */
export function baseOf({ steps }: Course): number | undefined {
  const base = Math.floor(MAX_BITS - 1 - Math.log2(steps.reduce((most, { load }) => Math.max(most, load), 1)));
  return base >= 32 ? Math.min(base, LIMB_BITS) : undefined;
}

/** The limbs at which numbers stop growing. */
export function mostLimbs(base: number, modulus?: bigint): number {
  return modulus === undefined ? Infinity : Math.ceil((bitLength(modulus) + 64 - base) / base);
}

export class LimbPlanes extends Planes {
  private readonly base: number;
  private readonly mostLimbs: number;
  private readonly fold: Block | undefined;

  constructor(machine: Machine, rectangles: Rectangles, states: number, course: Course, modulus?: bigint, layers = 1) {
    super(machine, rectangles, states, layers);
    this.base = baseOf(course) as number;
    this.mostLimbs = mostLimbs(this.base, modulus);
    if (modulus !== undefined)
      this.fold = machine.heap.store(new Int32Array(foldLimbs(modulus, this.base, this.mostLimbs).buffer));
  }

  writeOne(plane: Block, state: number): void {
    this.view(plane, state).setBigInt64(0, 1n, true);
  }

  read({ planes }: Term, state: number, semiring: Semiring): unknown {
    return semiring.of(this.countIn(planes, state), 0n);
  }

  *allow(term: Term, { load }: Step): Work<void> {
    if (term.bits + Math.log2(load) <= MAX_BITS) return;
    const { planes } = term;
    let top = yield* this.carry(planes);
    // A top limb that is nearly full would bring us back here at every step.
    if (top > this.base + 1) {
      planes.push(this.nextLimb(planes));
      top = yield* this.carry(planes);
    }
    term.bits = Math.max(top, planes.length > 1 ? this.base : 0);
    if (top === 0 && planes.length > 1) this.machine.heap.free(planes.pop());
  }

  protected kindOf({ keep, weight }: Stored): number {
    return keep <= 1n && weight <= 1n ? PLAIN : LIMBS;
  }

  /** With a modulus it is congruent to the true count, and 0 only if that is. */
  protected countIn(planes: readonly Block[], state: number): bigint {
    return joinDigits((limb) => this.view(planes[limb], state).getBigInt64(0, true), this.base, planes.length);
  }

  protected nextLimb(_planes: readonly Block[]): Block {
    return this.zeros();
  }

  /** Returns the bits of the largest top limb. */
  private *carry(planes: readonly Block[]): Work<number> {
    const { heap, threads, together } = this.machine;
    const [list, pairs] = [heap.allocate(4 * planes.length), this.layerBytes / 16];
    const chunk = Math.ceil(PAIRS_A_CALL / planes.length);
    heap.words.set(
      planes.map(({ at }) => at),
      list.at / 4,
    );
    const fold = planes.length === this.mostLimbs ? (this.fold as Block).at : 0;
    let top = 0;
    for (let done = 0; done < pairs; done += chunk) {
      const parts = ranges(done, Math.min(done + chunk, pairs), threads, LEAST_SHARE / planes.length);
      top = Math.max(
        top,
        ...together(
          "carryPlanes",
          parts.map(([first, end]) => [list.at, planes.length, first, end, this.base, fold]),
        ),
      );
      if (this.pauses(2 * Math.min(chunk, pairs) * planes.length)) yield {};
    }
    heap.free(list);
    return top;
  }
}
