// The questions about a family of problems, whose answers are b-files.

import { isFractional } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import type { Exact } from "../questions/exact.js";
import { type Family, memberOf, stripOf } from "../questions/families.js";
import { antidiagonalsWork, eachTermWork, exactTermsWork } from "../questions/terms.js";
import type { Work } from "../work.js";
import { answerOf, isCount, planOf } from "./answers.js";
import { type Flags, furtherQuestions, optionsOf } from "./flags.js";
import { eachItem, mapped, type Question } from "./session.js";
import { type Shown, showExact, showPlan } from "./show.js";
import { print, toJson } from "./terminal.js";

/** `name` tells the family, as it was before the flags changed it, from any other. */
export function familyQuestion(family: Family, name: unknown, flags: Flags): Question {
  const { terms, table = 0n, split, given, score, weight } = flags;
  const options = optionsOf(flags);
  const asked = { terms: terms?.last, split, from: terms?.from, table: flags.table };
  const identity = [name, { ...asked, ...furtherQuestions(flags), given, score, weight }];
  function* work(): Work<string | undefined> {
    if (flags.plan) {
      // Terms cost what the last one does, and a table what the middle of its last antidiagonal does.
      const last = terms ? memberOf(family, terms.last) : memberOf(family, (table + 1n) / 2n, Number(table / 2n + 1n));
      return yield* mapped(planOf(last, flags), (plan) => showPlan(plan, flags));
    }
    const ask = (problem: Problem): Work<Shown> => answerOf(flags).work(problem, flags);
    if (!terms) return yield* printAnswers(antidiagonalsWork(family, table, options, ask), 1, flags);
    const [ranged, first] = [{ ...options, from: terms.from }, Number(terms.from ?? 0)];
    // One exact sweep serves a whole strip, but rounding spares the long numbers of fractions.
    if (
      typeof family !== "function" &&
      isCount(flags) &&
      !flags.distinct &&
      !(flags.float && isFractional(family)) &&
      (!flags.float || stripOf(family))
    )
      return yield* printTerms<Exact>(exactTermsWork(family, terms.last, ranged), first, flags, (term) =>
        showExact(term, flags),
      );
    return yield* printAnswers(eachTermWork(family, terms.last, ranged, ask), first, flags);
  }
  return { identity, work };
}

/** Prints each line of a b-file as it comes, or at the end one object. */
export function* printTerms<Term = bigint>(
  work: Work<void>,
  first: number,
  flags: Flags,
  show: (term: Term) => string = String,
): Work<string | undefined> {
  const counts: string[] = [];
  let n = first;
  yield* eachItem<Term>(work, (term) => (flags.json ? counts.push(show(term)) : print(`${n++} ${show(term)}`)));
  return flags.json ? toJson({ from: firstOf(flags), counts }) : undefined;
}

function* printAnswers(work: Work<void>, first: number, flags: Flags): Work<string | undefined> {
  const { plural } = answerOf(flags);
  const records: { count?: string; symmetries?: number | string }[] = [];
  let n = first;
  yield* eachItem<Shown>(work, ({ lines, record }) => {
    if (flags.json) records.push(record);
    else if (lines.length > 0) print(lines.map((line) => `${n} ${line}`).join("\n"));
    n++;
  });
  if (!flags.json) return undefined;
  const answers = plural === "counts" ? records.map(({ count }) => count) : records;
  const symmetries =
    flags.distinct && flags.atMost === undefined ? records.map((record) => record.symmetries) : undefined;
  return toJson({ from: firstOf(flags), [plural]: answers, symmetries });
}

function firstOf({ terms }: Flags): number | undefined {
  return terms?.from === undefined ? undefined : Number(terms.from);
}
