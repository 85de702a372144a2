// The best few solutions, best first. The least score below each entry of the circuit tells exactly how good a partial
// solution can become. So a best-first search goes straight down to each solution in turn.

import { type Integer, integer } from "../arguments.js";
import { afterTaking, type Circuit, type Pending, type Term } from "../circuit/circuit.js";
import { evaluate } from "../circuit/evaluate.js";
import { MinQueue } from "../math/min-queue.js";
import { type Job, withWorkingData } from "../methods/job.js";
import { settle } from "../options.js";
import { withCircuit } from "../planner/circuits.js";
import { best } from "../planner/planner.js";
import type { Problem } from "../problems/problem.js";
import { tropical } from "../semirings/tropical.js";
import { IMPOSSIBLE } from "../systems/system.js";
import { type Work, withItems } from "../work.js";
import type { Exact } from "./exact.js";
import { blocking } from "./finish.js";
import { gathered } from "./gathered.js";
import { BY, checkGoal, type Goal, type OptimumOptions, statisticOf } from "./optimum.js";
import { type Asked, exact, optionsWithGoal, type Question, type ShownSolution } from "./question.js";
import { showExact } from "./show.js";
import { solutionPlans, solutionsJob } from "./solutions.js";

/** One entry of `top`. */
export interface Ranked<Solution, Amount extends Exact = bigint> {
  /** The solution's statistic. */
  value: Amount;
  /** The solution, in the form that `sample` gives. */
  solution: Solution;
}

/** Some terms from the root down, and the least score of a solution that has them. */
interface Prefix {
  score: bigint;
  term: Term;
  above?: Prefix;
  pending?: Pending;
}

const BYTES_AN_ENTRY = 24;
const BYTES_A_PREFIX = 150;

/**
 * The `size` solutions with the least ("min") or the greatest ("max") statistic, best first. Ties come in any order. If
 * the problem has fewer solutions, it gives them all. It takes no `modulus`, `verify` or `distinct`.
 *
 * @cost The memory of a `sample` and the time of about ten counts. After that, each solution is linear in the problem's
 * size.
 * @throws As {@link optimum} does, and a RangeError if `size` is negative.
 * @example
 * ```js
 * import { grid, independentSets, top } from "latticount";
 *
 * console.log(top(independentSets(grid(1, 3)), "max", 1)); // [ { value: 2n, solution: [ '0,0', '0,2' ] } ]
 * ```
 * @group Questions
 * @function
 */
export const top = /* @__PURE__ */ blocking(topWork);

export const TOP: Question<Asked & { top: bigint }> = {
  name: "top",
  flags: [
    { usage: "--top <K>", help: "with --min or --max, draw the K best solutions, best first", read: exact("--top", 0) },
  ],
  goesWith: ["min", "max", "by", "score", "svg"],
  needs: ["min", "max"],
  showsSolutions: true,
  answer(problem, asked) {
    const { best: goal, ...options } = optionsWithGoal(asked);
    const shown = ({ value, solution }: Ranked<unknown>): ShownSolution => ({ value: showExact(value), solution });
    return withItems(eachBest(problem, goal as Goal, asked.top, options), shown);
  },
};

export function topWork<Solution, Amount extends Exact = bigint>(
  problem: Problem<Solution>,
  goal: Goal,
  size: Integer,
  options: OptimumOptions = {},
): Work<Ranked<Solution, Amount>[]> {
  return gathered(eachBest(problem, goal, size, options), options, true);
}

function* eachBest(problem: Problem, goal: Goal, size: Integer, options: OptimumOptions): Work<undefined> {
  const wanted = Number(integer(size, "the number of solutions", 0));
  settle(options, BY);
  checkGoal(problem, goal, options.by);
  const { job, decode, scoreDenominator } = yield* solutionsJob(
    problem,
    { ...options, best: goal },
    "a ranking",
    false,
  );
  if (job.system === IMPOSSIBLE) return;
  // The circuit of a plain count has every solution, and not only the best.
  const whole: Job = { ...job, semiring: "integers" };
  const ranking = withCircuit(whole, best(yield* solutionPlans(whole)), (circuit) => bestFirst(circuit, wanted, whole));
  yield* withItems(ranking, ([score, picks]: [bigint, number[]]) => ({
    value: statisticOf(goal, score, scoreDenominator),
    solution: decode(picks),
  }));
}

/** Yields the score and the choices of each solution as an item. Every weight is 1. */
function* bestFirst(circuit: Circuit, wanted: number, job: Job): Work<void> {
  const root = circuit.gates - 1;
  let bytes = 0;
  for (let gate = 0; gate <= root; gate++) bytes += BYTES_AN_ENTRY * circuit.sizeOf(gate);
  withWorkingData(job, bytes, "the least scores of its states");
  const least = yield* evaluate(circuit, tropical, true);
  /** Each of these leads to a solution of its score, so only as many are kept as are still wanted. */
  const waiting = new MinQueue<Prefix>((a, b) => a.score < b.score);
  /** The best way on from a partial solution. The others wait. */
  function extend(above: Prefix | undefined, left: number): Prefix | undefined {
    const pending = above?.pending ?? { gate: root, entry: 0 };
    const { gate, entry } = pending;
    const [inputs, rest] = [circuit.inputsOf(gate), above ? above.score - (least[gate][entry] as bigint) : 0n];
    let first: Prefix | undefined;
    for (const term of circuit.termsOf(gate, entry)) {
      const below = term.entries.reduce(
        (sum, input, side) => tropical.multiply(sum, least[inputs[side] ?? gate][input]),
        tropical.of(term.weight, term.score),
      );
      if (below === undefined) continue;
      let next: Prefix | undefined = { score: rest + below, term, above, pending: afterTaking(circuit, pending, term) };
      if (!first || next.score < first.score) [first, next] = [next, first];
      if (next) waiting.push(next);
      if (waiting.size > 2 * left + 64) waiting.keep(left);
    }
    return first;
  }

  for (let left = wanted, partial = wanted > 0 ? extend(undefined, wanted) : undefined; partial; ) {
    while (partial.pending) partial = extend(partial, left) as Prefix;
    const terms: Term[] = [];
    for (let taken: Prefix | undefined = partial; taken; taken = taken.above) terms.push(taken.term);
    yield { item: [partial.score, circuit.solution(terms.reverse(), new Array(terms.length).fill(0n))] };
    if (--left === 0) return;
    withWorkingData(job, bytes + BYTES_A_PREFIX * (waiting.size + (wanted - left) * terms.length), "its ranking");
    partial = waiting.pop();
  }
}
