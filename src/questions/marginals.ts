// How many solutions give each variable each value, and a problem that is ready for many such questions.

import { uniformBigInt } from "pure-rand/distribution/uniformBigInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Keys } from "../arguments.js";
import { type Shares, sharesOf } from "../circuit/marginals.js";
import { CheckError } from "../errors.js";
import { reduce, sum } from "../math/integers.js";
import { formOf } from "../methods/forms/forms.js";
import type { Job } from "../methods/job.js";
import { METHODS } from "../methods/methods.js";
import { checkAnswerBytes, exactly, type Options, refuseOptions, type Settings, settle } from "../options.js";
import { compiled, explained } from "../planner/circuits.js";
import { announced, best, checkMethod, contested } from "../planner/planner.js";
import { solve } from "../planner/solve.js";
import { givenValues } from "../problems/amend.js";
import { finderOf, withVariables } from "../problems/amended.js";
import type { Colorings } from "../problems/colorings.js";
import type { Value } from "../problems/conditions/values.js";
import type { ProblemKind } from "../problems/kind.js";
import { checkProblem, kindOf, whyNone } from "../problems/kinds.js";
import { type Demanded, demandsIn, type Variable } from "../problems/members.js";
import type { Problem } from "../problems/problem.js";
import type { Semiring } from "../semirings/semiring.js";
import { semiringOf } from "../semirings/semirings.js";
import { type ChoiceSystem, IMPOSSIBLE } from "../systems/system.js";
import { without } from "../systems/weights.js";
import { mapped, type Work } from "../work.js";
import { checkLowering } from "./check-lowering.js";
import { countWork } from "./count.js";
import { type Exact, unscaler } from "./exact.js";
import { blocking, finish } from "./finish.js";
import { BEST, checkBest, type Goal, type SolutionOptions, toward } from "./optimum.js";
import { optionsWithGoal, type Question } from "./question.js";
import { lazily, showExact } from "./show.js";
import { asking, systemsOf } from "./statistics.js";
import { writeOut } from "./write-out.js";

/** The answer of `marginals`. */
export interface Marginals<Amount extends Exact = bigint> {
  /** The number of all solutions, or their total weight. */
  count: Amount;
  /** An entry for each variable and value. A member of a set has only one, for the value 1. */
  marginals: {
    /** The variable's name, such as "0,1" for a cell or "a--b" for an edge. */
    variable: string;
    /** One of its values. */
    value: Value;
    /** The number of solutions in which the variable has that value, or their total weight. */
    count: Amount;
  }[];
}

/** Values by the names of their variables. A member of a set is 1 or 0. */
export type Given = Record<string, Value>;

/** It answers one question at a time. */
export interface Prepared {
  count(given: Given): Work<Exact>;
  /** With no values at all, it is the only question. */
  marginals(given?: Given): Work<Marginals<Exact>>;
  release(): void;
}

const NOTHING: Shares = { total: 0n, each: new Map() };
const PRIME = 2n ** 31n - 1n;
/** One entry of the answer, beside its number. */
const BYTES_AN_ENTRY = 100;

/**
 * For each variable and value, the number of solutions in which the variable has that value. With the option `best`,
 * only the best solutions count. It does not take `distinct`.
 *
 * @cost From five to some tens of counts. It keeps a number for each state of many layers, so it meets the memory limit
 * sooner than `count` does.
 * @throws As {@link totalWeight} does, and a RangeError for a problem with no variables: a `transfer`, `animals`,
 * `walks` or `polygons`.
 * @example
 * ```js
 * import { grid, independentSets, marginals } from "latticount";
 *
 * const sets = marginals(independentSets(grid(1, 3)));
 * console.log(sets.count); // 5n
 * console.log(sets.marginals[0]); // { variable: '0,0', value: 1, count: 2n }
 * ```
 * @group Questions
 * @function
 */
export const marginals = /* @__PURE__ */ blocking(marginalsWork);

/** A problem that `compile` has prepared. Each question takes its own given values, as `given` does. */
export interface Compiled<Amount extends Exact = bigint> {
  /** The number of solutions that have the given values, or their total weight. */
  count(given?: Given): Amount;
  /** The marginals among the solutions that have the given values. */
  marginals(given?: Given): Marginals<Amount>;
}

/**
 * Prepares a problem for many counts or marginals, each under its own given values.
 *
 * @cost It plans the problem and finds its transitions once, and holds their memory for as long as the result lives. A
 * question then only adds numbers along the transitions. Where the given values make the problem much smaller, as the
 * clues of a Sudoku do, `given` is quicker.
 * @throws As {@link marginals} does. A question throws a RangeError for an unknown variable or value.
 * @example
 * ```js
 * import { compile, grid, independentSets } from "latticount";
 *
 * const sets = compile(independentSets(grid(1, 3)));
 * console.log(sets.count()); // 5n
 * console.log(sets.count({ "0,0": 1 })); // 2n
 * ```
 * @group Questions
 */
export function compile<Amount extends Exact = bigint>(problem: Problem, options: Options = {}): Compiled<Amount> {
  const prepared = finish(compileWork(problem, options));
  return {
    count: (given = {}) => finish(prepared.count(given)) as Amount,
    marginals: (given = {}) => finish(prepared.marginals(given)) as Marginals<Amount>,
  };
}

export const MARGINALS: Question = {
  name: "marginals",
  flags: [{ usage: "--marginals", help: "for each variable and value, how many solutions have it" }],
  goesWith: ["min", "max", "by", "score", "float", "svg"],
  *answer(problem, asked) {
    const found = yield* marginalsWork<Exact>(problem, optionsWithGoal(asked));
    // Writing out a long number is slow, and in a coloring all are the same.
    let last: [Exact?, string?] = [];
    const digits = (count: Exact): string => {
      if (last[0] !== count) last = [count, showExact(count, asked)];
      return last[1] as string;
    };
    return {
      lines: lazily(
        found.marginals,
        ({ variable, value, count }) => `${field(variable)}\t${field(String(value))}\t${digits(count)}`,
      ),
      record: {
        count: showExact(found.count, asked),
        marginals: lazily(found.marginals, (entry) => ({ ...entry, count: digits(entry.count) })),
      },
      heatMap: found,
    };
  },
};

export function* marginalsWork<Amount extends Exact = bigint>(
  problem: Problem,
  options: SolutionOptions = {},
): Work<Marginals<Amount>> {
  const [settings, name] = [settled(options, BEST), checkBest(problem, options)];
  if (kindOf(problem).palette) return (yield* evenShares(problem, settings)) as Marginals<Amount>;
  const prepared = yield* prepare(problem, settings, name === undefined ? name : { name, goal: options.best as Goal });
  try {
    return (yield* prepared.marginals()) as Marginals<Amount>;
  } finally {
    prepared.release();
  }
}

/** Colors can be renamed, so each is as likely as any other. */
function* evenShares(problem: Problem, settings: Settings): Work<Marginals> {
  const [kind, { colors }, { modulus }] = [kindOf(problem) as Required<ProblemKind>, problem as Colorings, settings];
  checkProblem(problem, settings);
  const names = withVariables(kind, kind.palette.resized(problem, 0n)).variables();
  checkAnswerBytes(BYTES_AN_ENTRY * names.length * Number(colors), exactly(settings));
  // This modulus keeps the residue through the division.
  const whole = yield* countWork(problem, { ...settings, modulus: modulus && modulus * (colors || 1n) });
  const count = reduce(whole / (colors || 1n), modulus);
  const marginals = names.flatMap(({ name }) =>
    Array.from({ length: Number(colors) }, (_, value) => ({ variable: name, value, count })),
  );
  return { count: reduce(whole, modulus), marginals };
}

export function* compileWork(problem: Problem, options: Options = {}): Work<Prepared> {
  return yield* prepare(problem, settled(options));
}

/** With an `aim`, only the best solutions count, and no values can be given. */
function* prepare(problem: Problem, given: Settings, aim?: { name: string; goal: Goal }): Work<Prepared> {
  const [kind, unscaled] = [kindOf(problem), unscaler(problem, given)];
  checkMethod(given);
  // The check needs the marginals under a modulus of its own.
  const { settings, ...written } = yield* writeOut(
    aim ? asking(problem, [aim.name]) : problem,
    given.verify ? exactly(given) : given,
    {
      write: (asked) => withVariables(kindOf(asked), asked),
    },
  );
  const variables = written.variables();
  const [find, demandsOf] = [finderOf(kind, problem, variables), demandsIn(written.system)];
  const whole = aim ? toward(aim.goal, systemsOf(written, [aim.name])[0]) : written.system;
  const job: Job = {
    system: formOf(whole).shown(whole),
    semiring: aim ? "best" : "integers",
    settings,
    marginals: true,
  };
  const none = written.system === IMPOSSIBLE || (whyNone(problem) && !settings.verify);
  const plan = none ? undefined : best(yield* announced(METHODS, job, contested));
  const circuit = plan && (yield* compiled(job, plan));
  if (settings.verify) yield* checkLowering(problem, settings);

  function* shares(values: Given | undefined, wanted: ReadonlySet<number>): Work<Shares> {
    const demanded = demandsOf(givenValues(values ?? {}).map(([name, value]) => [find(name), value]));
    return demanded ? yield* sharesUnder(demanded, wanted, values === undefined) : NOTHING;
  }
  /** The solutions that touch a vertex are all, less those that have none of its edges. */
  function* sharesUnder(
    { barred, touched: [vertex, ...touched] }: Demanded,
    wanted: ReadonlySet<number>,
    isOnly = false,
  ): Work<Shares> {
    if (!plan || !circuit) return NOTHING;
    if (vertex) {
      const all = yield* sharesUnder({ barred, touched }, wanted);
      const apart = yield* sharesUnder({ barred: new Set([...barred, ...vertex.choices[0]]), touched }, wanted);
      const each = [...wanted].map(
        (choice) => [choice, (all.each.get(choice) ?? 0n) - (apart.each.get(choice) ?? 0n)] as const,
      );
      return { total: all.total - apart.total, each: new Map(each) };
    }
    const gates = circuit.open(isOnly ? undefined : barred);
    let found: Shares;
    try {
      found = yield* explained(sharesOf(gates, wanted, settings), plan);
    } finally {
      gates.close();
    }
    if (settings.verify) yield* check({ ...job, system: without(job.system as ChoiceSystem, barred) }, found, wanted);
    return found;
  }
  const shown = (weight: bigint): Exact => unscaled(reduce(weight, given.modulus));
  // A variable's first value has what its others leave.
  const wanted = new Set(variables.flatMap(({ values, choices }) => choices.slice(values ? 1 : 0).flat()));
  return {
    count: (values) => mapped(shares(values, new Set()), ({ total }) => shown(total)),
    *marginals(values) {
      const found = yield* shares(values, wanted);
      const marginals = variables.flatMap((variable) =>
        countsOf(variable, found).map((count, i) => ({
          variable: variable.name,
          value: variable.values?.[i] ?? 1,
          count: shown(count),
        })),
      );
      return { count: shown(found.total), marginals };
    },
    release: () => circuit?.release(),
  };
}

function settled(options: Options, keys?: Keys): Settings {
  const settings = settle(options, keys);
  refuseOptions(settings, ["distinct"], "a question about each variable");
  return settings;
}

/**
 * One verified count checks them all. Modulo P^2, a factor 1 + rP on a choice adds rP times the weight of the solutions
 * that make it. With random r, marginals that are wrong modulo P pass once in P times.
 */
function* check(job: Job, found: Shares, wanted: ReadonlySet<number>): Work<void> {
  const system = job.system as ChoiceSystem;
  const random = xoroshiro128plus(189);
  const steps = system.choices.map((_, choice) =>
    wanted.has(choice) ? PRIME * uniformBigInt(random, 1n, PRIME - 1n) : 0n,
  );
  const choices = system.choices.map((choice, i) => ({ ...choice, weight: choice.weight * (1n + steps[i]) }));
  const modulus = PRIME * PRIME;
  const expected = found.total + sum([...found.each].map(([choice, weight]) => steps[choice] * weight));
  // In both semirings the part ends with the count, or is a lone 0.
  const semiring: Semiring = semiringOf(job.semiring);
  const part = semiring.write(
    yield* solve({ ...system, choices }, job.semiring, { ...job.settings, method: undefined, modulus }),
  );
  if (reduce((part.at(-1) as bigint) - expected, modulus) !== 0n)
    throw new CheckError("the marginals disagree with a count that weighs each of them");
}

function countsOf({ values, choices }: Variable, { total, each }: Shares): bigint[] {
  const counts = choices.map((list) => sum(list.map((choice) => each.get(choice) ?? 0n)));
  return values && counts.length > 0 ? counts.with(0, total - sum(counts.slice(1))) : counts;
}

/**
 * A name or value that would break its line or column is a JSON string. So is one that a spreadsheet would run as a
 * formula, with its signs escaped, since a spreadsheet takes the quotes off.
 */
export function field(text: string): string {
  const isFormula = /^\s*[=+@-]/.test(text) && !/^-\d+(\.\d+)?$/.test(text);
  if (!isFormula) return /^"|[\t\r\n]/.test(text) ? JSON.stringify(text) : text;
  return JSON.stringify(text).replace(/=|(?<=^"\s*)[+@-]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
}
