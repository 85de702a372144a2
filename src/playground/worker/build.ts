// Makes a problem from the calls that describe it.
import { lattice } from "../../lattices/graph.js";
import { pieces } from "../../lattices/pieces.js";
import { picture, region } from "../../lattices/region.js";
import { colorings } from "../../problems/colorings.js";
import { dominatingSets } from "../../problems/dominating-sets.js";
import { trees } from "../../problems/forests.js";
import { independentSets } from "../../problems/independent-sets.js";
import { matchings } from "../../problems/matchings.js";
import { partitions } from "../../problems/partitions.js";
import { cycles, paths } from "../../problems/paths.js";
import type { Problem } from "../../problems/problem.js";
import { quoridor } from "../../problems/quoridor.js";
import { tilings } from "../../problems/tilings.js";
import { type Argument, type Call, isCall, isFile } from "../call.js";

const MAKERS = {
  ...{ lattice, picture, region, pieces },
  ...{ colorings, independentSets, dominatingSets, matchings, paths, cycles, trees, partitions, quoridor, tilings },
};

type Reader = "readGraph" | "readModel" | "readCover";
export type Constructor = keyof typeof MAKERS | Reader;

/** An error that it throws has the `callee` that threw it. `onWarning` hears a reader's doubts. */
export async function build(problem: Call, onWarning?: (message: string) => void): Promise<Problem> {
  async function valueFor(argument: Argument): Promise<unknown> {
    if (!isCall(argument)) return isFile(argument) ? argument.text : argument;
    const { callee } = argument;
    const args = await Promise.all(argument.args.map(valueFor));
    const reader = callee in MAKERS ? undefined : (await import("../../formats/index.js"))[callee as Reader];
    try {
      if (reader) return reader(args[0] as string, { ...(args[1] as object), onWarning });
      return Reflect.apply(MAKERS[callee as keyof typeof MAKERS], undefined, args);
    } catch (error) {
      throw Object.assign(error as Error, { callee });
    }
  }
  return (await valueFor(problem)) as Problem;
}
