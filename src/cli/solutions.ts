// Samples and listings, as text and as a picture.

import { writeFileSync } from "node:fs";
import { checkSize } from "../errors.js";
import type { Problem } from "../problems/problem.js";
import type { Work } from "../work.js";
import { type Flags, goalOf, optionsOf } from "./flags.js";
import { eachItem, mapped, type Question } from "./session.js";
import { showPlan } from "./show.js";
import { print, say, toJson } from "./terminal.js";

const MAX_PICTURES = 1000;

/** `reason` is why there is no solution, where that has been said already. */
export async function solutionsQuestion(problem: Problem, flags: Flags, reason?: string): Promise<Question> {
  const { listWork, sampleWork, solutionsPlanWork } = await import("../questions/solutions.js");
  const options = { ...optionsOf(flags), ...goalOf(flags) };
  if (flags.plan)
    return {
      identity: problem,
      work: () => mapped(solutionsPlanWork(problem, options), (plan) => showPlan(plan, flags)),
    };
  const { drawSvg, drawText } = await import("../draw/index.js");
  const { sample, list, svg, json } = flags;
  const wanted = list === "all" ? Infinity : Number(sample ?? list);
  const checkPictures = (size: number): void =>
    checkSize(size, "solutions in one picture", MAX_PICTURES, { advice: "ask for fewer, or leave out --svg" });
  if (svg !== undefined) checkPictures(Number(sample ?? 0));

  function* work(): Work<undefined> {
    const found = sample === undefined ? listWork(problem, options) : sampleWork(problem, sample, options);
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
