// Solutions themselves: samples and listings. Each is handed out as an item.

import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Integer } from "../arguments.js";
import { integer, oneOf } from "../arguments.js";
import { type Course, refuseHopeless } from "../engine/plan/course.js";
import { courses } from "../engine/plan/planner.js";
import { type Ranking, rankSolutions } from "../engine/ranking.js";
import { searchCounts, searchSolutions } from "../engine/search/search.js";
import { soloMachine } from "../engine/sweep/machine.js";
import { checkSize, LimitError } from "../errors.js";
import { product, sum } from "../math/integers.js";
import { type Options, refuseOptions, type Settings, settle } from "../options.js";
import { known, whyNone } from "../problems/lower.js";
import type { Problem } from "../problems/problem.js";
import { type ChoiceSystem, IMPOSSIBLE, type Lowered, type System, withoutCutOff } from "../problems/system.js";
import { MAX_HEAP } from "../wasm/heap.js";
import type { Work } from "../work.js";
import { goalOf } from "./solve.js";
import { writeOut } from "./write-out.js";

const MAX_SAMPLES = 10_000_000;

/** Draws `size` solutions, independently, each with a chance in exact proportion to its weight. */
export function* sampleWork(problem: Problem, size: Integer, options: Options): Work<void> {
  const wanted = Number(integer(size, "the number of samples", 0));
  checkSize(wanted, "samples", MAX_SAMPLES, { advice: "ask for fewer" });
  const reason = whyNone(known(problem));
  if (reason) throw new RangeError(`this problem has no solution to sample: ${reason}`);
  const { system, decode, settings } = yield* open(problem, options, "sampling");
  if (weightsOf(system).some((weight) => weight < 0n)) {
    throw new RangeError("this problem has negative weights, which are no chances: it cannot be sampled");
  }
  const seed =
    options.seed === undefined ? Math.random() * 2 ** 32 : Number(BigInt.asIntN(32, integer(options.seed, "the seed")));
  const random = xoroshiro128plus(seed | 0);
  // Straight after seeding, the first draws of nearby seeds are alike.
  random.jump();
  const draw = (total: bigint): bigint => {
    if (total === 0n) throw new RangeError("this problem has no solution to sample");
    return uniformBigInt(random, 0n, total - 1n);
  };

  const course = yield* courseFor(system, settings);
  if (course.method === "search") {
    const total = sum([...(yield* searchCounts(system as ChoiceSystem)).values()]);
    const found = yield* searchRanks(
      system as ChoiceSystem,
      Array.from({ length: wanted }, () => draw(total)),
    );
    for (const picks of found) yield { item: decode(picks) };
    return;
  }
  yield* withRanking(system, course, settings, function* (ranking) {
    for (let i = 0; i < wanted; i++) yield { item: decode(ranking.picks(draw(ranking.size))) };
  });
}

/** Lists each solution whose weight is not zero, once. */
export function* listWork(problem: Problem, options: Options): Work<void> {
  const { system: weighted, decode, settings } = yield* open(problem, options, "listing");
  const system = unweighted(weighted);
  const course = yield* courseFor(system, settings);
  if (course.method === "search") {
    for (const picks of searchSolutions(system as ChoiceSystem)) yield picks ? { item: decode(picks) } : {};
    return;
  }
  yield* withRanking(system, course, settings, function* (ranking) {
    for (let rank = 0n; rank < ranking.size; rank++) yield { item: decode(ranking.picks(rank)) };
  });
}

function* open(given: Problem, options: Options, question: string): Work<Lowered & { settings: Settings }> {
  const [problem, settings] = [known(given), settle(options)];
  refuseOptions(settings, ["modulus", "verify", "distinct"], question);
  if (settings.method !== undefined) oneOf(settings.method, `the method of ${question}`, ["sweep", "search"]);
  if (whyNone(problem)) return { system: IMPOSSIBLE, decode: (picks) => picks, settings };
  const { system, decode } = yield* writeOut(problem, settings);
  if (system.kind === "graph") integer(Number(system.colors), `the number of colors in ${question}`);
  return { system: withoutCutOff(system), decode, settings };
}

/** Planned as if memory were ample, so that a seed gives the same solution on any machine. */
function* courseFor(system: System, settings: Settings): Work<Course> {
  const asked = goalOf(system, settings, false);
  const goal = { ...asked, methods: asked.methods.filter((method) => method !== "deltas"), maxMemory: MAX_HEAP };
  const found = yield* courses(system, goal);
  if (settings.method === undefined) refuseHopeless(found, goal);
  return found[0];
}

function* withRanking(
  system: System,
  course: Course,
  { maxMemory }: Settings,
  use: (ranking: Ranking) => Work<void>,
): Work<void> {
  const machine = soloMachine(maxMemory);
  try {
    yield* use(yield* rankSolutions(system, { method: "sweep", order: course.order }, machine));
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    throw new LimitError(
      `showing solutions keeps every layer of a sweep of width ${course.width}, and ${error.message}: ` +
        "raise maxMemory (--max-memory) up to 4 GiB, or choose a smaller problem",
    );
  } finally {
    machine.release();
  }
}

/** The solutions of these ranks, in one pass of the search. */
function* searchRanks(system: ChoiceSystem, ranks: bigint[]): Work<number[][]> {
  const waiting = [...ranks.keys()].sort((a, b) => Number(ranks[b] - ranks[a]));
  const found: number[][] = new Array(ranks.length);
  let passed = 0n;
  for (const picks of searchSolutions(system)) {
    if (waiting.length === 0) break;
    if (picks) passed += product(picks.map((pick) => system.choices[pick].weight));
    else yield {};
    while (picks && ranks[waiting[waiting.length - 1]] < passed) found[waiting.pop() as number] = picks;
  }
  return found;
}

function weightsOf(system: System): bigint[] {
  if (system.kind === "graph") return [];
  return system.kind === "walks"
    ? system.arcs.weights.concat(system.accept)
    : system.choices.map((choice) => choice.weight);
}

function unweighted(system: System): System {
  const unit = (weight: bigint): bigint => (weight === 0n ? 0n : 1n);
  if (system.kind === "graph") return system;
  if (system.kind === "choices")
    return { ...system, choices: system.choices.map((choice) => ({ ...choice, weight: unit(choice.weight) })) };
  return {
    ...system,
    accept: system.accept.map(unit),
    arcs: { ...system.arcs, weights: system.arcs.weights.map(unit) },
  };
}
