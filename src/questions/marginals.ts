// How many solutions give each variable each value, and a problem that is ready for many such questions.

import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { oneOf } from "../arguments.js";
import { CheckError } from "../errors.js";
import { reduce, sum } from "../math/integers.js";
import { formOf } from "../methods/forms/forms.js";
import type { Job, Plan as Planned } from "../methods/job.js";
import type { Method, Weighed } from "../methods/method.js";
import { METHODS, methodOf } from "../methods/methods.js";
import { exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import { best, rank } from "../planner/planner.js";
import { total } from "../planner/total.js";
import { givenValues } from "../problems/amend.js";
import { finderOf, withVariables } from "../problems/amended.js";
import type { Value } from "../problems/conditions/values.js";
import { checkProblem, kindOf, whyNone } from "../problems/kinds.js";
import { contradictions, type Variable } from "../problems/members.js";
import type { Problem } from "../problems/problem.js";
import type { ChoiceSystem } from "../systems/system.js";
import { IMPOSSIBLE } from "../systems/system.js";
import { without } from "../systems/weights.js";
import type { Work } from "../work.js";
import { checkLowering } from "./check-lowering.js";
import { countWork } from "./count.js";
import { type Exact, unscaler } from "./exact.js";
import { type Plan, planWork, reported } from "./plan.js";
import { writeOut } from "./write-out.js";

export interface Marginals<Amount extends Exact = bigint> {
  /** Of all solutions. */
  count: Amount;
  /** For each variable and value; for a member of a set, only for the value 1. */
  marginals: { variable: string; value: Value; count: Amount }[];
}

export type Given = Record<string, Value>;

/** It answers one question at a time. */
export interface Prepared {
  count(given: Given): Work<Exact>;
  marginals(given: Given): Work<Marginals<Exact>>;
  release(): void;
}

const NOTHING: Weighed = { total: 0n, each: new Map() };
const PRIME = 2n ** 31n - 1n;

export function* marginalsWork(problem: Problem, options: Options): Work<Marginals<Exact>> {
  if (kindOf(problem).palette) return yield* evenShares(problem, options);
  const prepared = yield* compileWork(problem, options);
  try {
    return yield* prepared.marginals({});
  } finally {
    prepared.release();
  }
}

/** Colors can be renamed, so each is as likely as any other. */
function* evenShares(problem: Problem, options: Options): Work<Marginals> {
  const settings = settled(options);
  checkProblem(problem, settings);
  const variables = withVariables(kindOf(problem), problem).variables();
  const whole = yield* countWork(problem, { ...options, modulus: undefined });
  const marginals = variables.flatMap(({ name: variable, values = [] }) =>
    values.map((value) => ({ variable, value, count: reduce(whole / BigInt(values.length), settings.modulus) })),
  );
  return { count: reduce(whole, settings.modulus), marginals };
}

export function* compileWork(problem: Problem, options: Options): Work<Prepared> {
  const [kind, given] = [kindOf(problem), settled(options)];
  if (given.method !== undefined) oneOf(given.method, "the method of marginals", ["sweep", "tree", "search"]);
  const unscaled = unscaler(problem, given);
  const { settings, ...written } = yield* writeOut(problem, exactly(given), {
    write: (own) => withVariables(kind, own),
  });
  const variables = written.variables();
  const [find, contradicting] = [finderOf(kind, problem, variables), contradictions(written.system)];
  const job = jobOf(written.system, settings);
  const none = written.system === IMPOSSIBLE || (whyNone(problem) && !settings.verify);
  const plan = none ? undefined : best(yield* plansOf(job));
  const compiled = plan && (yield* (methodOf(plan) as Required<Method>).compile(job, plan));
  if (settings.verify) yield* checkLowering(problem, settings);

  function* weigh(values: Given, wanted: ReadonlySet<number>): Work<Weighed> {
    const lists = givenValues(values).map(([name, value]) => contradicting(find(name), value));
    if (!compiled || lists.includes(undefined)) return NOTHING;
    const barred = new Set(lists.flat() as number[]);
    const found = yield* compiled.weigh(barred, wanted);
    if (settings.verify) yield* check(without(job.system as ChoiceSystem, barred), found, wanted, settings);
    return found;
  }
  const shown = (weight: bigint): Exact => unscaled(reduce(weight, given.modulus));
  // A variable's first value has what its others leave.
  const wanted = new Set(variables.flatMap(({ values, choices }) => choices.slice(values ? 1 : 0).flat()));
  return {
    *count(values) {
      return shown((yield* weigh(values, new Set())).total);
    },
    *marginals(values) {
      const found = yield* weigh(values, wanted);
      const marginals = variables.flatMap((variable) =>
        countsOf(variable, found).map((count, i) => ({
          variable: variable.name,
          value: variable.values?.[i] ?? 1,
          count: shown(count),
        })),
      );
      return { count: shown(found.total), marginals };
    },
    release: () => compiled?.release(),
  };
}

export function* marginalsPlanWork(problem: Problem, options: Options): Work<Plan> {
  if (kindOf(problem).palette || whyNone(problem)) return yield* planWork(problem, options);
  const settings = checkProblem(problem, exactly(settled(options)));
  const { system } = withVariables(kindOf(problem), problem);
  return system === IMPOSSIBLE
    ? yield* planWork(problem, options)
    : reported((yield* plansOf({ ...jobOf(system, settings), foresight: true }))[0], system);
}

function jobOf(system: ChoiceSystem, settings: Settings): Job {
  return { system: formOf(system).shown(system), semiring: "integers", settings, marginals: true };
}

function plansOf(job: Job): Work<Planned[]> {
  return rank(
    METHODS.filter((method) => method.compile),
    job,
  );
}

function settled(options: Options): Settings {
  const settings = settle(options);
  refuseOptions(settings, ["distinct"], "a question about each variable");
  return settings;
}

function countsOf({ values, choices }: Variable, { total, each }: Weighed): bigint[] {
  const counts = choices.map((list) => sum(list.map((choice) => each.get(choice) ?? 0n)));
  return values && counts.length > 0 ? counts.with(0, total - sum(counts.slice(1))) : counts;
}

/**
 * One verified count checks them all. Modulo P^2, a factor 1 + rP on a choice adds rP times the weight of the solutions
 * that make it. With random r, marginals that are wrong modulo P pass once in P times.
 */
function* check(system: ChoiceSystem, found: Weighed, wanted: ReadonlySet<number>, settings: Settings): Work<void> {
  const random = xoroshiro128plus(189);
  const steps = system.choices.map((_, choice) =>
    wanted.has(choice) ? PRIME * uniformBigInt(random, 1n, PRIME - 1n) : 0n,
  );
  const choices = system.choices.map((choice, i) => ({ ...choice, weight: choice.weight * (1n + steps[i]) }));
  const modulus = PRIME * PRIME;
  const expected = found.total + sum([...found.each].map(([choice, weight]) => steps[choice] * weight));
  const counted = yield* total({ ...system, choices }, { ...settings, method: undefined, modulus });
  if (counted !== reduce(expected, modulus))
    throw new CheckError("the marginals disagree with a count that weighs each of them");
}
