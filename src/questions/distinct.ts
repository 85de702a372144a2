// Counts up to symmetry, by Burnside's lemma: the average, over a group, of the solutions that each element fixes.

import { CheckError, checkSize } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { MOTIONS } from "../lattices/symmetries.js";
import { showAmount } from "../math/figures.js";
import { product, reduce } from "../math/integers.js";
import { evaluate } from "../math/polynomials.js";
import { formOf } from "../methods/forms/forms.js";
import { METHODS } from "../methods/methods.js";
import { exactly, type MethodName, type Settings } from "../options.js";
import { solve } from "../planner/solve.js";
import { total } from "../planner/total.js";
import type { Action, ProblemKind } from "../problems/kind.js";
import { checkProblem, kindOf, sidesOf, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import { stripShape } from "../problems/strips.js";
import { countLong, longStrip } from "../strips/long.js";
import { cyclesOf } from "../systems/quotient.js";
import { interchangedQuotient, renamedQuotient, renamingClasses } from "../systems/renamings.js";
import type { ChoiceSystem, GraphSystem, System } from "../systems/system.js";
import { IMPOSSIBLE } from "../systems/system.js";
import type { Work } from "../work.js";
import { answered } from "./answered.js";
import { someSolutions } from "./some-solutions.js";

/** The most colors that a coloring may use, and the most quotients for "both". */
const MAX_COLORS = 5000;
const MAX_QUOTIENTS = 10_000;

/** How many solutions are tried for one that shows a motion to be no symmetry. */
const SAMPLES = 32;

/** A count of classes, and the order of the group, unless an argument has shown that there is no solution. */
export interface Classes {
  count: bigint;
  symmetries?: bigint;
}

/** So many elements of the group each fix the solutions that `count` counts. */
interface Term {
  times: bigint;
  count(settings: Settings): Work<bigint>;
}

/**
 * The number of solutions up to the symmetries that `settings.distinct` names, each orbit with its solutions' weight.
 * It costs a plain count, and the count of a quotient for each other class of symmetries. Throws a RangeError for a
 * problem that has no such symmetries, a LimitError for a board, a group or a palette that is too large, and a
 * CheckError if the average is no integer.
 */
export function* distinctCount(problem: Problem, given: Settings): Work<Classes> {
  checkDistinct(problem, given);
  let symmetries: bigint | undefined;
  function* average(): Work<bigint> {
    const settings = checkProblem(problem, given);
    const terms = yield* termsOf(problem, settings);
    symmetries = orderOf(terms);
    return yield* averageOf(terms, settings);
  }
  return { count: yield* answered(problem, whyNone(problem), given, 0n, average()), symmetries };
}

/** The order of the group that `distinctCount` would use, with the same errors. */
export function* groupOrder(problem: Problem, given: Settings): Work<bigint> {
  checkDistinct(problem, given);
  return orderOf(yield* termsOf(problem, checkProblem(problem, given)));
}

function checkDistinct(problem: Problem, given: Settings): void {
  const { action, palette, asymmetry } = kindOf(problem);
  const reason = asymmetry?.(problem);
  if (reason) throw new RangeError(`distinct (--distinct) cannot be used: ${reason}`);
  if (given.distinct !== "board" && !palette && !("interchangeable" in problem)) {
    throw new RangeError(
      `distinct "${given.distinct}" renames colors, so it is for colorings and for models that declare interchangeable values, not ${problem.problem}`,
    );
  }
  if (!action && given.distinct !== "colors") {
    throw new RangeError(
      `${problem.problem} has no board whose symmetries are known: distinct is for graphs, tilings, gridModel and quoridor`,
    );
  }
  refuseHuge(problem);
}

function termsOf(problem: Problem, settings: Settings): Work<Term[]> {
  const renamings = kindOf(problem).palette ? renamingTerms : interchangeTerms;
  return settings.distinct === "board" ? boardTerms(problem, settings) : renamings(problem, settings);
}

function orderOf(terms: readonly Term[]): bigint {
  return terms.reduce((elements, { times }) => elements + times, 0n);
}

function* averageOf(terms: readonly Term[], settings: Settings): Work<bigint> {
  const order = orderOf(terms);
  // The sum is the order times the answer, so this modulus keeps the answer's residue through the division.
  const modulus = settings.modulus === undefined ? undefined : settings.modulus * order;
  let sum = 0n;
  for (const { times, count } of terms) {
    sum += times * (yield* count({ ...settings, distinct: undefined, motions: undefined, modulus }));
    yield {};
  }
  if (sum % order !== 0n) {
    throw new CheckError(`the solutions fixed by ${order} symmetries add up to no multiple of ${order}`);
  }
  return reduce(sum / order, settings.modulus);
}

function refuseHuge(problem: Problem): void {
  const sides = sidesOf(problem);
  if (!sides.every((side) => typeof side === "bigint")) return;
  // Sides of other shapes are limited where they are written out.
  if (!stripShape(problem, 0)) return;
  checkSize(Number(product(sides)), "cells", MAX_SITES, {
    reason: `a count up to symmetry writes out the whole board, and this one is over the limit of ${showAmount(MAX_SITES)} cells`,
    advice: "shorten it",
    remedies: ["distinct"],
  });
}

/** The problem's action, by the motions that were asked for. */
function* actionOf(problem: Problem, { motions, maxMemory, dataBytes }: Settings): Work<Action> {
  const settings = exactly({ maxMemory, dataBytes });
  const action = yield* (kindOf(problem) as Required<ProblemKind>).action(problem, {
    someSolutions: (system) => someSolutions(system, SAMPLES, settings),
    total: (system) => total(system, settings),
  });
  if (!motions) return action;
  const classes = action.classes.filter(({ member }, index) => {
    const kept = index === 0 || MOTIONS[motions](member());
    if (kept === undefined)
      throw new RangeError(`the ${motions} of this shape are not known: leave out motions (--motions)`);
    return kept;
  });
  return { ...action, classes };
}

function* boardTerms(problem: Problem, given: Settings): Work<Term[]> {
  const { whole, classes, fixed } = yield* actionOf(problem, given);
  return classes.map(({ size, member }, index) => ({
    times: BigInt(size),
    count: (settings) => (index === 0 ? plain(problem, whole, settings) : quotient(fixed(member()), settings)),
  }));
}

/** No coloring has more colors than vertices, so a larger palette gives no more partitions into colors. */
function* renamingTerms(problem: Problem, given: Settings): Work<Term[]> {
  const { distinct, method } = given;
  const { palette } = kindOf(problem) as Required<ProblemKind>;
  const classes = distinct === "both" ? (yield* actionOf(problem, given)).classes : [];
  const whole = palette.system(problem);
  if (!whole) return [{ times: 1n, count: (settings) => total(IMPOSSIBLE, settings) }];
  const colors = Math.min(Number(whole.colors), whole.sites);
  checkSize(colors, "colors", MAX_COLORS, {
    reason: `a coloring can have ${showAmount(colors)} colors here, and the limit for renaming them is ${showAmount(MAX_COLORS)}`,
    advice: "use fewer colors or vertices",
  });

  const chromatic = chromaticValues(problem, whole, method === undefined && colors >= Math.max(8, whole.sites / 4));
  const terms: Term[] = [];
  for (const { cycles, size } of renamingClasses(colors, [1])) {
    const unmoved = BigInt(cycles.length);
    terms.push({ times: size, count: (settings) => chromatic(unmoved, settings) });
    yield {};
  }
  // The largest count goes first, so that a problem that is too wide is refused at once.
  terms.reverse();
  for (const { size: motions, member } of classes.slice(1)) {
    for (const { cycles, size } of renamingClasses(colors, cyclesOf(whole, member().cells).lengths)) {
      const count = (settings: Settings): Work<bigint> =>
        quotient(renamedQuotient(whole, member().cells, cycles), settings);
      checkQuotients(terms.push({ times: BigInt(motions) * size, count }), colors);
      yield {};
    }
  }
  return terms;
}

/** The same for the interchangeable values of a model. */
function* interchangeTerms(problem: Problem, given: Settings): Work<Term[]> {
  const action = given.distinct === "both" ? ((yield* actionOf(problem, given)) as Required<Action>) : undefined;
  const whole = (action?.whole ?? kindOf(problem).lower(problem).system) as ChoiceSystem;
  if (!whole.interchangeable) return [{ times: 1n, count: (settings) => total(whole, settings) }];
  const { variables, values } = whole.interchangeable;
  const motions = action?.classes.map(({ size, member }) => ({ size, cells: () => action.variables(member()) })) ?? [
    { size: 1, cells: () => [...Array(variables).keys()] },
  ];
  const terms: Term[] = [];
  for (const { size: times, cells } of motions.toReversed()) {
    for (const { cycles, size } of renamingClasses(values.length, cyclesOf(whole, cells()).lengths)) {
      const count = (settings: Settings): Work<bigint> =>
        quotient(interchangedQuotient(whole, cells(), cycles), settings);
      checkQuotients(terms.push({ times: BigInt(times) * size, count }), values.length);
      yield {};
    }
  }
  return terms.reverse();
}

function checkQuotients(quotients: number, colors: number): void {
  checkSize(quotients, "quotients", MAX_QUOTIENTS, {
    reason:
      `the symmetries and the renamings of ${showAmount(colors)} colors pair up in over ` +
      `${showAmount(MAX_QUOTIENTS)} ways that differ, which is the limit`,
    advice: 'use fewer colors, or distinct "board" or "colors"',
  });
}

/** Counts with any number of colors. Where `many` are wanted, a lattice's polynomial gives them all in one sweep. */
function chromaticValues(
  problem: Problem,
  whole: GraphSystem,
  many: boolean,
): (colors: bigint, settings: Settings) => Work<bigint> {
  let polynomial: bigint[] | undefined;
  return function* (colors, settings) {
    if (!many || !whole.board)
      return yield* plain(
        (kindOf(problem) as Required<ProblemKind>).palette.resized(problem, colors),
        { ...whole, colors },
        settings,
      );
    if (!polynomial) {
      const { from, counts } = yield* solve({ ...whole, colors: undefined }, "polynomials", settings);
      polynomial = [...new Array(from).fill(0n), ...counts];
    }
    return evaluate(polynomial, colors, settings.modulus);
  };
}

/** What the identity fixes. */
function* plain(problem: Problem, whole: System, settings: Settings): Work<bigint> {
  const long = yield* longStrip(problem, settings);
  return yield* long ? countLong(long) : total(whole, settings);
}

/** The plain count has accepted the method by now, but a quotient may be another form of system. */
function quotient(system: System, settings: Settings): Work<bigint> {
  const { core = system, semiring } = formOf(system).counted(system, settings);
  const serves = METHODS.some(({ names }) =>
    names({ system: core, semiring, settings }).includes(settings.method as MethodName),
  );
  return total(system, serves ? settings : { ...settings, method: undefined });
}
