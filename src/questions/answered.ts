import { CheckError, LimitError } from "../errors.js";
import type { Settings } from "../options.js";
import type { Problem } from "../problems/problem.js";
import type { Work } from "../work.js";
import { checkLowering } from "./check-lowering.js";

/**
 * The answer of `work`, or `none` where an argument gives the `reason` why there is no solution. To verify is to check
 * the lowering as well, and to count in spite of the argument.
 */
export function* answered<Answer>(
  problem: Problem,
  reason: string | undefined,
  settings: Settings,
  none: Answer,
  work: Work<Answer>,
): Work<Answer> {
  if (!settings.verify) return reason ? none : yield* work;
  let answer: Answer;
  try {
    answer = yield* work;
  } catch (error) {
    if (!reason || !(error instanceof LimitError)) throw error;
    const cause = `there is no solution, as ${reason}, but nothing can verify that: ${error.reason}`;
    throw new LimitError({ limit: "verify", reason: cause, remedies: ["verify"] });
  }
  const print = (value: Answer): string => String(typeof value === "object" ? Object.values(value as object) : value);
  if (reason && print(answer) !== print(none)) throw new CheckError(`a count finds solutions, although ${reason}`);
  yield* checkLowering(problem, settings);
  return answer;
}
