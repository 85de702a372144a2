import type { Distribution } from "../engine/semirings/polynomials.js";
import { solve } from "../engine/solve.js";
import { splitJob } from "../engine/split.js";
import { systemKind } from "../engine/systems/kinds.js";
import { checkAnswerBits, total } from "../engine/total.js";
import { reduce } from "../math/integers.js";
import { trim } from "../math/polynomials.js";
import { exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import { kindOf, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import type { Work } from "../work.js";
import { answered } from "./answered.js";
import { distinctCount } from "./distinct.js";
import { countLong, longStrip } from "./long.js";
import { writeOut } from "./write-out.js";

export function* countWork(problem: Problem, options: Options): Work<bigint> {
  const [reason, settings] = [whyNone(problem), settle(options)];
  if (settings.distinct) return yield* distinctCount(problem, settings);
  return yield* answered(problem, reason, settings, 0n, counted(problem, settings));
}

function* counted(problem: Problem, settings: Settings): Work<bigint> {
  const long = yield* longStrip(problem, settings);
  if (long) return yield* countLong(long);
  const written = yield* writeOut(problem, settings);
  return yield* total(written.system, written.settings);
}

/** `from` is 0 unless some solution's statistic is negative, and the last count is not 0. */
export function* distributionWork(problem: Problem, options: Options): Work<Distribution> {
  const [reason, settings] = [whyNone(problem), settle(options)];
  refuseOptions(settings, ["distinct"], "a distribution");
  if (!kindOf(problem).hasStatistic(problem)) throw new RangeError("this problem has no statistic to split by");
  return yield* answered(problem, reason, settings, { from: 0, counts: [] }, split(problem, settings));
}

function* split(problem: Problem, settings: Settings): Work<Distribution> {
  const written = yield* writeOut(problem, settings);
  const { system, settings: own } = yield* splitJob(written.system, written.settings);
  const kind = systemKind(system);
  checkAnswerBits(kind.leastBits(system), settings);
  // Only exact numbers tell which terms cancel to zero.
  const cancels = kind.weights(system).some((weight) => weight < 0n);
  const found = yield* solve(system, "polynomials", cancels ? exactly(own) : own);
  const counts = trim(found.counts);
  const first = counts.findIndex((count) => count !== 0n);
  if (first < 0) return { from: 0, counts: [] };
  const from = Math.min(found.from + first, 0);
  const at = (i: number): bigint => reduce(counts[from + i - found.from] ?? 0n, settings.modulus);
  return { from, counts: Array.from({ length: found.from + counts.length - from }, (_, i) => at(i)) };
}
