// The classes of each size. A class has as many solutions as the group's order over that of a solution's own symmetries.

import { CheckError } from "../errors.js";
import { groupOf, subgroupsOf } from "../lattices/subgroups.js";
import { reduce } from "../math/integers.js";
import { exactly, type Options, type Settings, settle } from "../options.js";
import { unannounced } from "../planner/planner.js";
import { checkProblem, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import type { Work } from "../work.js";
import { answered } from "./answered.js";
import { actionOf, checkDistinct, fixedCount, plainCount } from "./distinct.js";
import { refuseFractions } from "./exact.js";
import { blocking } from "./finish.js";
import { optionsOf, type Question } from "./question.js";

/** One entry of `orbits`. */
export interface Orbits {
  /** How many solutions a class holds. A class of 1 has every symmetry. */
  size: number;
  /** How many classes have that size. */
  count: bigint;
}

/**
 * The classes of solutions under the board's symmetries, by how many solutions a class holds. The sizes come in rising
 * order, and those that no class has are left out.
 *
 * @cost One plain count, and for each conjugacy class of subgroups a count of the smaller problem that it fixes.
 * @throws As {@link count} does, a RangeError if the problem has no board with known symmetries, and a LimitError past
 * 1,200 symmetries or 20,000 subgroups.
 * @example
 * ```js
 * import { box, orbits, pieces, tilings } from "latticount";
 *
 * console.log(orbits(tilings(box(4, 4), pieces("domino")))[0]); // { size: 2, count: 4n }
 * ```
 * @group Questions
 * @function
 */
export const orbits = /* @__PURE__ */ blocking(orbitsWork);

export const ORBITS: Question = {
  name: "orbits",
  flags: [{ usage: "--orbits", help: "with --distinct board: the classes by how many solutions each holds" }],
  goesWith: ["terms", "checkpoint"],
  plural: "orbits",
  *answer(problem, asked) {
    const found = yield* orbitsWork(problem, optionsOf(asked));
    return { lines: found.map(({ size, count }) => `${size} ${count}`), record: { orbits: found } };
  },
};

export function* orbitsWork(problem: Problem, options: Options = {}): Work<Orbits[]> {
  const given = settle(options);
  if ((given.distinct ?? "board") !== "board")
    throw new RangeError('orbits (--orbits) are for the symmetries of the board: use distinct "board"');
  const settings = exactly({ ...given, distinct: "board" });
  checkDistinct(problem, settings);
  refuseFractions(problem, "orbits");
  const found = yield* answered(
    problem,
    whyNone(problem),
    settings,
    [],
    bySize(problem, checkProblem(problem, settings)),
  );
  return found.map(({ size, count }) => ({ size, count: reduce(count, given.modulus) }));
}

/** The solutions whose symmetries are exactly one subgroup are those that it fixes, less those of each larger subgroup. */
function* bySize(problem: Problem, given: Settings): Work<Orbits[]> {
  const { whole, classes, fixed } = yield* unannounced(actionOf(problem, given));
  const [group, settings] = [groupOf(classes), { ...given, distinct: undefined, motions: undefined }];
  yield { symmetries: BigInt(classes.reduce((order, { size }) => order + size, 0)) };
  // The plain count goes first, so that a problem that is too wide is refused at once.
  const all = yield* plainCount(problem, whole, settings);
  const [exact, solutions] = [new Map<bigint, bigint>(), new Map<number, bigint>()];
  for (const { order, members, generators } of yield* subgroupsOf(group)) {
    let count = order === 1 ? all : yield* fixedCount(fixed(...generators.map((one) => group.elements[one])), settings);
    for (const [larger, others] of exact) if ((larger & members[0]) === members[0]) count -= others;
    for (const member of count === 0n ? [] : members) exact.set(member, count);
    const size = group.elements.length / order;
    solutions.set(size, (solutions.get(size) ?? 0n) + count * BigInt(members.length));
  }
  return [...solutions].flatMap(([size, count]) => {
    if (count % BigInt(size) !== 0n)
      throw new CheckError(`the solutions in classes of ${size} are no multiple of ${size}`);
    return count === 0n ? [] : { size, count: count / BigInt(size) };
  });
}
