// Solutions themselves: samples and listings. Each is handed out as an item.

import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { type Integer, integer } from "../arguments.js";
import { samples } from "../circuit/sample.js";
import { checkSize } from "../errors.js";
import { formOf, hasNegativeWeight } from "../methods/forms/forms.js";
import { type Job, type Plan, tableBytes } from "../methods/job.js";
import { METHODS, methodOf } from "../methods/methods.js";
import { exactly, refuseOptions, settle } from "../options.js";
import { withCircuit } from "../planner/circuits.js";
import { listing } from "../planner/listing.js";
import { announced, best, checkMethod, contested, rank } from "../planner/planner.js";
import type { Written } from "../problems/kind.js";
import { whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { IMPOSSIBLE } from "../systems/system.js";
import { MAX_HEAP } from "../wasm/heap.js";
import { type Work, withItems, withPauses } from "../work.js";
import { finish, items } from "./finish.js";
import { gathered } from "./gathered.js";
import { BEST, checkBest, type Goal, type SolutionOptions, toward } from "./optimum.js";
import { type Asked, exact, exactOrAll, optionsWithGoal, type Question, type ShownSolution } from "./question.js";
import { asking, systemsOf } from "./statistics.js";
import { writeOut } from "./write-out.js";

const MAX_SAMPLES = 10_000_000;

/**
 * One random solution, or with `size` a list of that many independent ones. The chance of a solution is in exact
 * proportion to its weight, so without weights it is uniform. The option `seed` makes the result repeat. It takes no
 * `modulus`, `verify` or `distinct`.
 *
 * @cost A count that keeps every layer of its sweep. After that, each sample is linear in the problem's size.
 * @throws A RangeError if there is no solution or a weight is negative. A LimitError as {@link count} does, or past 10
 * million samples.
 * @example
 * ```js
 * import { box, pieces, sample, tilings } from "latticount";
 *
 * const problem = tilings(box(8, 8), pieces("domino"));
 * console.log(sample(problem).length); // 32
 * console.log(sample(problem, 3, { seed: 1 }).length); // 3
 * ```
 * @group Questions
 */
export function sample<Solution>(problem: Problem<Solution>, options?: SolutionOptions): Solution;
export function sample<Solution>(problem: Problem<Solution>, size: Integer, options?: SolutionOptions): Solution[];
export function sample(
  problem: Problem,
  second: Integer | SolutionOptions = {},
  options: SolutionOptions = {},
): unknown {
  return typeof second === "object" ? sample(problem, 1, second)[0] : finish(sampleWork(problem, second, options));
}

/**
 * A lazy iterator that gives every solution once, in no promised order. It takes no `modulus`, `verify` or `distinct`.
 *
 * @cost The first solution costs up to about one count, and a search often finds it much sooner. After that a sweep
 * meets no dead end, so each solution is linear in the problem's size.
 * @throws As {@link totalWeight} does, but only when the first solution is asked for.
 * @example
 * ```js
 * import { graph, independentSets, solutions } from "latticount";
 *
 * const found = [...solutions(independentSets(graph([["a", "b"]])))];
 * console.log(found.sort()); // [ [], [ 'a' ], [ 'b' ] ]
 * ```
 * @group Questions
 */
export function solutions<Solution>(
  problem: Problem<Solution>,
  options: SolutionOptions = {},
): IterableIterator<Solution> {
  return items<Solution>(eachSolution(problem, options));
}

export const SAMPLE: Question<Asked & { sample: bigint }> = {
  name: "sample",
  flags: [{ usage: "--sample <K>", help: "draw K uniform solutions", read: exact("--sample", 0) }],
  goesWith: ["min", "max", "by", "score", "svg", "seed"],
  showsSolutions: true,
  answer: (problem, asked) => shownFirst(eachSample(problem, asked.sample, optionsWithGoal(asked)), "all"),
};

export const LIST: Question<Asked & { list: bigint | "all" }> = {
  name: "list",
  flags: [{ usage: "--list <K|all>", help: "draw the first K solutions", read: exactOrAll("--list") }],
  goesWith: ["min", "max", "by", "score", "svg"],
  showsSolutions: true,
  answer: (problem, asked) => shownFirst(eachSolution(problem, optionsWithGoal(asked)), asked.list),
};

function* shownFirst(work: Work<void>, most: bigint | "all"): Work<undefined> {
  let left = most === "all" ? Infinity : Number(most);
  // Showing solutions hands out no tasks.
  for (const pause of work) {
    if ("item" in pause && left-- === 0) break;
    yield "item" in pause ? { item: { solution: pause.item } satisfies ShownSolution } : pause;
    if ("item" in pause && left === 0) break;
  }
  return undefined;
}

export function sampleWork<Solution>(
  problem: Problem<Solution>,
  size: Integer,
  options: SolutionOptions = {},
): Work<Solution[]> {
  return gathered(eachSample(problem, size, options), options, true);
}

/** Yields `size` solutions as items, independently, each with a chance in exact proportion to its weight. */
function* eachSample(problem: Problem, size: Integer, options: SolutionOptions): Work<void> {
  const wanted = Number(integer(size, "the number of samples", 0));
  checkSize(wanted, "samples", MAX_SAMPLES, { advice: "ask for fewer" });
  const reason = whyNone(problem);
  if (reason) throw new RangeError(`this problem has no solution to sample: ${reason}`);
  const { job, decode } = yield* solutionsJob(problem, options, "sampling", true, wanted);
  if (hasNegativeWeight(job.system))
    throw new RangeError("this problem has negative weights, which are no chances: it cannot be sampled");
  const seed =
    options.seed === undefined ? Math.random() * 2 ** 32 : Number(BigInt.asIntN(32, integer(options.seed, "the seed")));
  const random = xoroshiro128plus(seed | 0);
  // Straight after seeding, the first draws of nearby seeds are alike.
  random.jump();
  function* draw(total: bigint): Generator<bigint> {
    if (total === 0n && wanted > 0) throw new RangeError("this problem has no solution to sample");
    for (let i = 0; i < wanted; i++) yield uniformBigInt(random, 0n, total - 1n);
  }
  const plans = yield* solutionPlans(job);
  const plan = job.settings.method === undefined ? best(plans) : plans[0];
  const below = <Bound extends number | bigint>(bound: Bound): Bound =>
    (typeof bound === "number"
      ? uniformInt(random, 0, bound - 1)
      : uniformBigInt(random, 0n, (bound as bigint) - 1n)) as Bound;
  const drawn = methodOf(plan).sample?.(job, below) ?? withCircuit(job, plan, (circuit) => samples(circuit, draw));
  yield* withItems(drawn, decode);
}

/** Yields each solution whose weight is not zero as an item, once. */
export function* eachSolution(problem: Problem, options: SolutionOptions = {}): Work<void> {
  const { job, decode } = yield* solutionsJob(problem, options, "listing", false);
  // Trials would keep the first solutions waiting.
  if (job.system !== IMPOSSIBLE) yield* withItems(listing(job, yield* solutionPlans(job, rank)), decode);
}

/**
 * The job of a question that shows solutions. Unless they are `weighted`, only which of them exist matters: then each
 * weighs 1, and they are counted modulo 1.
 */
export function* solutionsJob(
  problem: Problem,
  options: SolutionOptions,
  question: string,
  weighted: boolean,
  samples?: number,
): Work<Pick<Written, "decode" | "scoreDenominator"> & { job: Job }> {
  const [reason, given] = [whyNone(problem), exactly(settle(options, BEST))];
  refuseOptions(options, ["modulus", "verify", "distinct"], question);
  checkMethod(given);
  const name = checkBest(problem, options);
  if (reason) return { job: { system: IMPOSSIBLE, semiring: "integers", settings: given }, decode: String };
  // The first of a listing may be in reach however wide the problem is.
  const written = yield* writeOut(
    name ? asking(problem, [name]) : problem,
    given,
    weighted || name ? { samples } : { methods: [] },
  );
  const whole = name ? toward(options.best as Goal, systemsOf(written, [name])[0]) : written.system;
  const system =
    whole === IMPOSSIBLE
      ? whole
      : formOf(whole).shown(whole, weighted ? undefined : (weight) => (weight === 0n ? 0n : 1n));
  const settings = { ...written.settings, modulus: weighted ? undefined : 1n };
  return { ...written, job: { system, semiring: name ? "best" : "integers", settings, solutions: true, samples } };
}

/** The memory of trials, which almost any machine has. */
const TRIAL_BYTES = 2 ** 30;

/** Planned as if memory were ample, so that a seed gives the same solution on any machine. */
export function solutionPlans(job: Job, plansOf = contested): Work<Plan[]> {
  const within = (maxMemory: number): Job["settings"] => ({ ...job.settings, maxMemory, dataBytes: 0 });
  const ample = { ...job, settings: within(MAX_HEAP), trialSettings: within(tableBytes(job.settings, TRIAL_BYTES)) };
  return withPauses(announced(METHODS, ample, plansOf), (pause) =>
    pause.planned ? { planned: { ...pause.planned, job } } : pause,
  );
}
