// The question that the flags ask of a problem.

import { writeFileSync } from "node:fs";
import { fromDouble, showFloat, toFloat } from "../math/rounded.js";
import { settle } from "../options.js";
import { given, withScores, withWeights } from "../problems/amend.js";
import { checkProblem, lower, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { countWork, distributionWork } from "../questions/count.js";
import { checkLetters, type Family, memberOf } from "../questions/families.js";
import { growthWork } from "../questions/growth.js";
import { marginalsWork } from "../questions/marginals.js";
import { recurrenceWork } from "../questions/recurrence.js";
import { residuesOf } from "../questions/shards.js";
import type { Work } from "../work.js";
import { answerOf, isPlain, planOf } from "./answers.js";
import { checkTogether, type Flags, furtherQuestions, optionsOf } from "./flags.js";
import { ask, mapped, type Question } from "./session.js";
import { showAnswer, showMarginals, showPlan, showRecurrence } from "./show.js";
import { solutionsQuestion } from "./solutions.js";
import { say, toJson } from "./terminal.js";
import { familyQuestion } from "./terms.js";

export async function askOf(family: Family, flags: Flags & { oneLine?: boolean }): Promise<void> {
  checkTogether(flags);
  if (flags.terms || flags.table !== undefined) {
    if (typeof family !== "function") return ask(familyQuestion(amended(family, flags), family, flags), flags);
    const members: Family = isAmending(flags) ? (n, k) => amended(family(n, k), flags) : family;
    return ask(familyQuestion(members, String(family), flags), flags);
  }
  if (typeof family === "function")
    throw new RangeError("the model is a function of n, which needs terms (--terms A..B) or a table (--table K)");
  const problem = amended(family, flags);
  const reason = whyNone(problem);
  if (reason && flags.sample === undefined && !flags.oneLine) say(`no solution: ${reason}`);
  const showing = flags.sample !== undefined || flags.list !== undefined;
  if (flags.plan && !showing) return ask(planQuestion(problem, flags), flags);
  if (showing) return ask(await solutionsQuestion(problem, flags, reason), flags);
  return ask(flags.marginals ? await marginalsQuestion(problem, flags) : numbersQuestion(problem, flags), flags);
}

function isAmending({ given, score, weight }: Flags): boolean {
  return (given ?? score ?? weight) !== undefined;
}

function amended(plain: Problem, { given: values = [], score, weight }: Flags): Problem {
  let problem = plain;
  for (const pair of values) problem = given(problem, Object.fromEntries([pair]));
  if (score !== undefined) problem = withScores(problem, score);
  return weight === undefined ? problem : withWeights(problem, weight);
}

function planQuestion(problem: Problem, flags: Flags): Question {
  if (flags.growth) checkLetters(problem, ["n"], "a growth rate");
  // A recurrence costs what a huge length does.
  const planned = flags.recurrence || flags.growth ? memberOf(problem, 10n ** 18n) : problem;
  return { identity: problem, work: () => mapped(planOf(planned, flags), (plan) => showPlan(plan, flags)) };
}

function numbersQuestion(problem: Problem, flags: Flags & { oneLine?: boolean }): Question {
  const options = optionsOf(flags);
  const { recurrence, split, json, oneLine } = flags;
  const identity = [problem, { recurrence, split, ...furtherQuestions(flags) }];
  if (recurrence)
    return { identity, work: () => mapped(recurrenceWork(problem, options), (found) => showRecurrence(found, flags)) };
  if (flags.growth)
    return {
      identity,
      work: () =>
        mapped(growthWork(problem, options), (growth) =>
          json ? toJson({ growth }) : showFloat(toFloat(fromDouble(growth))),
        ),
    };
  const work = (): Work<string | undefined> =>
    mapped(answerOf(flags).work(problem, flags), (shown) =>
      shown.lines.length > 0 || json || oneLine ? showAnswer(shown, flags) : undefined,
    );
  if (!isPlain(problem, flags)) return { identity, work };
  const under = (modulus: bigint): Work<{ from: number; counts: bigint[] }> =>
    split
      ? distributionWork(problem, { ...options, modulus })
      : mapped(countWork(problem, { ...options, modulus }), (count) => ({ from: 0, counts: [count] }));
  return {
    identity,
    work,
    shard: {
      answer: split ? "split" : "count",
      work: (share, shares) => {
        checkProblem(problem, settle(options));
        return residuesOf(lower(problem).system, share, shares, under);
      },
    },
  };
}

async function marginalsQuestion(problem: Problem, flags: Flags): Promise<Question> {
  const { drawHeatMap } = await import("../draw/index.js");
  function* work(): Work<string | undefined> {
    const found = yield* marginalsWork(problem, optionsOf(flags));
    if (flags.svg !== undefined) writeFileSync(flags.svg, drawHeatMap(problem, found));
    return showMarginals(found, flags) || undefined;
  }
  return { identity: problem, work };
}
