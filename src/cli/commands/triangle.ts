import type { Command } from "commander";
import { triangleProblem, triangleWork } from "../../questions/triangle.js";
import { type TriangleOptions, trianglePlan, triangleShard } from "../../triangle/count.js";
import type { Work } from "../../work.js";
import { checkTogether, exact, type Flags, optionsOf, withExample, withQuestionFlags } from "../flags.js";
import { askOf } from "../questions.js";
import { ask, mapped, type Question } from "../session.js";
import { showCount, showExact, showPlan } from "../show.js";
import { printTerms } from "../terms.js";

type TriangleFlags = Flags & { size?: string; upto?: boolean; skipCheckpoints?: boolean };

export function addTriangle(program: Command): void {
  const command = program
    .command("triangle")
    .description("3-colorings of a triangle cut into N^2 small ones")
    .argument("[N]", "rows (default: 8)")
    .option("--size <N>", "the same as N")
    .option("--upto", 'print "n count" for n = 1..N')
    .option("--skip-checkpoints", "do not first check the method on n = 1..4 against brute force");
  withQuestionFlags(withExample(command, "24 --verify"), "rows, corner, bigint or brute").action(answer);
}

function answer(argument: string | undefined, flags: TriangleFlags): Promise<void> {
  if (argument !== undefined && flags.size !== undefined)
    throw new RangeError("give the size once: as N, or as --size");
  const written = argument ?? flags.size;
  const { terms, upto, split, recurrence, sample, list, svg, seed } = flags;
  if (terms !== undefined && (upto || (written ?? "n") !== "n"))
    throw new RangeError("--terms sets the sizes itself: leave out N and --upto");
  const size = terms?.last ?? exact("the size", 1)(written ?? "8");
  if (split || recurrence)
    throw new RangeError(`the triangle has no ${split ? "statistic to split by" : "recurrence, as it is no strip"}`);
  if (flags.table !== undefined) throw new RangeError("the triangle has one side, so it has --terms but no --table");
  const many = upto || terms !== undefined;
  const { min, max, by, score, weight, growth, marginals, given, atMost } = flags;
  if (min || max || growth || (by ?? score ?? weight) !== undefined)
    throw new RangeError("the triangle has no statistic and no attributes, and it is no strip");
  checkTogether(flags);
  if (upto && marginals) throw new RangeError("--upto prints counts, not marginals");
  if (many && (given ?? atMost) !== undefined)
    return askOf(triangleProblem("n"), { ...flags, terms: terms ?? { from: 1n, last: size } });
  if (
    [sample, list, svg, seed, marginals, given, atMost].some((flag) => flag !== undefined) ||
    (flags.distinct && !many)
  ) {
    if (many) throw new RangeError("--upto and --terms print counts, not solutions");
    return askOf(triangleProblem(size), flags);
  }
  return ask(question(size, many ? Number(terms ? (terms.from ?? 0) : 1) : undefined, flags), flags);
}

/** T(size), or with `first` all the counts from that size up. */
function question(size: bigint, first: number | undefined, flags: TriangleFlags): Question {
  const options: TriangleOptions = { ...optionsOf(flags), skipCheckpoints: flags.skipCheckpoints };
  const identity = ["triangle", size, first, ...(flags.float ? ["float"] : [])];
  function* plan(): Work<string> {
    yield {};
    return showPlan(trianglePlan(size, options), flags);
  }
  function* each(): Work<void> {
    // The last size is refused before the first is counted.
    if (size > 0n && !options.distinct) trianglePlan(size, options);
    if (first === 0) yield { item: flags.mod === 1n ? 0n : 1n };
    for (let n = BigInt(first || 1); n <= size; n++) yield { item: yield* triangleWork(n, options) };
  }
  if (flags.plan) return { identity, work: plan };
  if (first !== undefined)
    return { identity, work: () => printTerms(each(), first, flags, (count: bigint) => showExact(count, flags)) };
  return {
    identity,
    work: () => mapped(triangleWork(size, options), (count) => showCount(count, flags)),
    shard: flags.float
      ? undefined
      : {
          answer: "count",
          work: (share, shares) =>
            mapped(triangleShard(size, share, shares, options), ({ residue, ...rest }) => ({
              ...rest,
              from: 0,
              residues: [residue],
            })),
        },
  };
}
