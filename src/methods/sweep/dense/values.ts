// The semirings that have kernels on dense blocks.

import type { SemiringName } from "../../../semirings/semirings.js";
import { scoreRange } from "../../../systems/statistic.js";
import type { ChoiceSystem, System } from "../../../systems/system.js";
import { BEST_PLANES } from "./best.js";
import { DOUBLE_PLANES } from "./doubles.js";
import type { PlaneKind } from "./planes.js";

export interface DenseValues {
  /** A product of two values is cheap, so two sweeps may meet in the middle. */
  meets: boolean;
  /** Terms above this statistic are dropped. */
  cutOff: number;
  /** Unless they are polynomials of limbs. */
  planes?: PlaneKind;
}

/** assembly/dense/best.ts holds a score in 53 bits. */
const MAX_REACH = 2n ** 51n;

export const VALUES: Partial<Record<SemiringName, (system: System) => DenseValues | undefined>> = {
  integers: () => ({ meets: true, cutOff: Infinity }),
  polynomials: ({ cutOff }) => ({ meets: false, cutOff: Number(cutOff ?? Infinity) }),
  best: (system) =>
    scoreRange(system as ChoiceSystem).reach < MAX_REACH
      ? { meets: false, cutOff: Infinity, planes: BEST_PLANES }
      : undefined,
  doubles: () => ({ meets: true, cutOff: Infinity, planes: DOUBLE_PLANES }),
};

/** For the other threads, which are told only a name. */
export const PLANE_KINDS = [BEST_PLANES, DOUBLE_PLANES];
