// The list of the methods for a system, in the order in which the planner asks them.
import type { Settings } from "../../options.js";
import { dense } from "../spaces/dense/kind.js";
import { firstFreeCell } from "../spaces/first-free-cell/kind.js";
import { hashed } from "../spaces/hashed/kind.js";
import { ranked } from "../spaces/ranked/kind.js";
import { determinant } from "./determinant.js";
import type { Method } from "./method.js";
import { reference } from "./reference.js";
import { search } from "./search.js";
import { sweepOver } from "./sweep.js";
import { tree } from "./tree.js";

export const METHODS: Method[] = [
  sweepOver(firstFreeCell),
  sweepOver(hashed),
  determinant,
  sweepOver(dense),
  sweepOver(ranked),
  tree,
  search,
  reference,
];

/** The engines that the settings allow, less one. */
export function enginesBesides(used: string, { engines }: Settings): string[] {
  return (engines ?? METHODS.map(({ engine }) => engine)).filter((engine) => engine !== used);
}

export function methodOf({ engine }: { engine: string }): Method {
  return METHODS.find((method) => method.engine === engine) as Method;
}
