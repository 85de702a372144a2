// The question that the flags ask of a problem.

import { writeFileSync } from "node:fs";
import { checkSize } from "../errors.js";
import { settle } from "../options.js";
import { checkProblem, lower, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { countWork, distributionWork } from "../questions/count.js";
import { type Family, memberOf } from "../questions/families.js";
import { planWork } from "../questions/plan.js";
import { residuesOf } from "../questions/shards.js";
import { recurrenceWork } from "../questions/terms.js";
import type { Work } from "../work.js";
import { type Flags, optionsOf } from "./flags.js";
import { ask, eachItem, mapped, type Question } from "./session.js";
import { showCount, showPlan, showRecurrence, showSplit } from "./show.js";
import { stoppable } from "./stop.js";
import { print, say, toJson } from "./terminal.js";
import { familyQuestion } from "./terms.js";

const MAX_PICTURES = 1000;

export async function askOf(problem: Family, flags: Flags & { oneLine?: boolean }): Promise<void> {
  const showing = flags.sample !== undefined || flags.list !== undefined;
  if (flags.svg !== undefined && !showing)
    throw new RangeError("--svg draws solutions, so it needs --sample or --list");
  if (flags.seed !== undefined && flags.sample === undefined) throw new RangeError("--seed goes with --sample");
  if (showing && flags.checkpoint !== undefined)
    throw new RangeError("--checkpoint saves counts, not --sample or --list");
  if (flags.terms || flags.table !== undefined) return ask(familyQuestion(problem, flags), flags);
  if (typeof problem === "function")
    throw new RangeError("the model is a function of n, which needs terms (--terms A..B) or a table (--table K)");
  const reason = flags.small ? whyNone(problem) : stoppable(() => whyNone(problem));
  if (reason && flags.sample === undefined && !flags.oneLine) say(`no solution: ${reason}`);
  await ask(
    showing && !flags.plan ? await solutionsQuestion(problem, flags, reason) : numbersQuestion(problem, flags),
    flags,
  );
}

function numbersQuestion(problem: Problem, flags: Flags): Question {
  const options = optionsOf(flags);
  const { recurrence, split } = flags;
  const identity = [problem, { recurrence, split }];
  if (flags.plan) {
    // A recurrence costs what a huge length does.
    const planned = recurrence ? memberOf(problem, 10n ** 18n) : problem;
    return { identity, work: () => mapped(planWork(planned, options, split), (plan) => showPlan(plan, flags)) };
  }
  if (recurrence)
    return { identity, work: () => mapped(recurrenceWork(problem, options), (found) => showRecurrence(found, flags)) };
  const under = (modulus: bigint): Work<{ from: number; counts: bigint[] }> =>
    split
      ? distributionWork(problem, { ...options, modulus })
      : mapped(countWork(problem, { ...options, modulus }), (count) => ({ from: 0, counts: [count] }));
  return {
    identity,
    work: () =>
      split
        ? mapped(distributionWork(problem, options), (counts) => showSplit(counts, flags))
        : mapped(countWork(problem, options), (count) => showCount(count, flags)),
    shard: {
      answer: split ? "split" : "count",
      work: (share, shares) => {
        checkProblem(problem, settle(options));
        return residuesOf(lower(problem).system, share, shares, under);
      },
    },
  };
}

/** `reason` is why there is no solution, where that has been said already. */
async function solutionsQuestion(problem: Problem, flags: Flags, reason?: string): Promise<Question> {
  const { listWork, sampleWork } = await import("../questions/solutions.js");
  const { drawSvg, drawText } = await import("../draw/index.js");
  const { sample, list, svg, json } = flags;
  const wanted = list === "all" ? Infinity : Number(sample ?? list);
  const checkPictures = (size: number): void =>
    checkSize(size, "solutions in one picture", MAX_PICTURES, { advice: "ask for fewer, or leave out --svg" });
  if (svg !== undefined) checkPictures(Number(sample ?? 0));

  function* work(): Work<undefined> {
    const found =
      sample === undefined ? listWork(problem, optionsOf(flags)) : sampleWork(problem, sample, optionsOf(flags));
    const pictured: unknown[] = [];
    let shown = 0;
    yield* eachItem(found, (solution) => {
      if (shown === wanted) return false;
      if (svg !== undefined) checkPictures(pictured.push(solution));
      print(json ? toJson({ solution }) : `${shown > 0 ? "\n" : ""}${drawText(problem, solution).replace(/\n$/, "")}`);
      return ++shown < wanted;
    });
    if (shown === 0 && wanted > 0 && !reason) say("there is no solution");
    if (svg !== undefined) writeFileSync(svg, drawSvg(problem, pictured));
    return undefined;
  }
  return { identity: problem, work };
}
