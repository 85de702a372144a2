// The questions about a family of problems, whose answers are b-files.

import type { Distribution } from "../engine/semirings/polynomials.js";
import { type Family, memberOf } from "../questions/families.js";
import { planWork } from "../questions/plan.js";
import { antidiagonalsWork, splitTermsWork, termsWork } from "../questions/terms.js";
import type { Work } from "../work.js";
import { type Flags, optionsOf } from "./flags.js";
import { eachItem, mapped, type Question } from "./session.js";
import { showPlan, showSplit, splitRecord } from "./show.js";
import { print, toJson } from "./terminal.js";

export function familyQuestion(family: Family, flags: Flags): Question {
  const { terms, table = 0n, split } = flags;
  const options = optionsOf(flags);
  const named = typeof family === "function" ? String(family) : family;
  const identity = [named, { terms: terms?.last, split, from: terms?.from, table: flags.table }];
  function* work(): Work<string | undefined> {
    if (flags.plan) {
      // Terms cost what the last one does, and a table what the middle of its last antidiagonal does.
      const last = terms ? memberOf(family, terms.last) : memberOf(family, (table + 1n) / 2n, Number(table / 2n + 1n));
      return yield* mapped(planWork(last, options, split), (plan) => showPlan(plan, flags));
    }
    if (!terms) return yield* printTerms(antidiagonalsWork(family, table, options), 1, flags);
    const ranged = { ...options, from: terms.from };
    if (split) return yield* printSplits(splitTermsWork(family, terms.last, ranged), flags);
    return yield* printTerms(termsWork(family, terms.last, ranged), Number(terms.from ?? 0), flags);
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

function* printSplits(work: Work<void>, flags: Flags): Work<string | undefined> {
  const splits: object[] = [];
  let n = firstOf(flags) ?? 0;
  yield* eachItem<Distribution>(work, (found) =>
    flags.json ? splits.push(splitRecord(found)) : print(showSplit(found, {}).replace(/^/gm, `${n++} `)),
  );
  return flags.json ? toJson({ from: firstOf(flags), splits }) : undefined;
}

function firstOf({ terms }: Flags): number | undefined {
  return terms?.from === undefined ? undefined : Number(terms.from);
}
