// Lists solutions so that the first come soon, whatever all of them would cost.

import type { Pause, Work } from "../work.js";
import { EarlyLook, type Taker } from "./early.js";
import type { Job, Plan } from "./job.js";
import type { Method } from "./methods/method.js";
import { methodOf } from "./methods/methods.js";
import { best } from "./plan/planner.js";

/** A plan of less than this is simply carried out. */
const SOON = 0.5;
/** The characters that are kept of early solutions, so as not to list one twice. */
const MOST_KEPT = 2 ** 24;
/** Where nothing else can list them, the search goes on while it finds one in so many seconds. */
const PATIENCE = 4;

/** Yields what `use` makes of each solution, once. Every weight of the job is 0 or 1. */
export function* listing(job: Job, plans: readonly Plan[], use: (picks: number[]) => unknown): Work<void> {
  const [whole] = plans;
  const { list } = methodOf(whole) as Required<Method>;
  const { method: named } = job.settings;
  // The tree knows its size, and the others are let run as far as they come.
  if (named) return yield* list(job, named === "tree" ? best(plans) : whole, use);
  if (job.semiring === "best" || (!whole.refusal && whole.seconds < SOON)) return yield* list(job, best(plans), use);

  const listed = new Set<string>();
  let [kept, found, last] = [0, 0, { found: 0, seconds: 0 }];
  function take(picks: number[]): Pause | undefined {
    const key = picks.join();
    if (listed.has(key)) return undefined;
    if (kept < MOST_KEPT) listed.add(key);
    kept += key.length + 50;
    found++;
    return { item: use(picks) };
  }
  /** With no room to remember more, one source has to go on alone: the whole plan, or else the one in hand. */
  const full = (): boolean => kept >= MOST_KEPT;
  let stranded = false;
  function* takeAll(work: Work<void>, stop: () => boolean): Work<void> {
    for (const pause of work) {
      if (stop()) return;
      yield "item" in pause ? (take(pause.item as number[]) ?? {}) : pause;
    }
  }
  const taker: Taker = {
    take,
    *takeBeam(narrowed, plan, method) {
      if (full()) return;
      yield* takeAll(
        method.list(narrowed, plan, (picks) => picks),
        taker.satisfied,
      );
      stranded = full();
    },
    satisfied: () => stranded || (full() && !whole.refusal),
    hopeful(seconds) {
      if (found > last.found) last = { found, seconds };
      return found > 0 && seconds < last.seconds + PATIENCE;
    },
  };
  const early = new EarlyLook(job, taker);
  yield* early.glance();
  yield* early.look(plans, whole);
  if (early.exhausted) return;
  kept = MOST_KEPT;
  yield* takeAll(
    list(job, best(plans), (picks) => picks),
    () => false,
  );
}
