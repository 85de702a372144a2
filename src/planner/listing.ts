// Lists solutions so that the first come soon, whatever all of them would cost.

import type { Job, Plan } from "../methods/job.js";
import type { Method } from "../methods/method.js";
import { methodOf } from "../methods/methods.js";
import type { Pause, Work } from "../work.js";
import { EarlyLook, type Taker } from "./early.js";
import { best } from "./planner.js";

/** A plan of less than this is simply carried out. */
const SOON = 0.5;
/** The characters that are kept of early solutions, so as not to list one twice. */
const MOST_KEPT = 2 ** 24;
/** The search goes on while it finds a solution in so many seconds, unless the whole plan takes no more. */
const PATIENCE = 4;

/** Yields what `use` makes of each solution, once. Every weight of the job is 0 or 1. */
export function* listing(job: Job, plans: readonly Plan[], use: (picks: number[]) => unknown): Work<void> {
  const [whole] = plans;
  const { list } = methodOf(whole) as Required<Method>;
  const { method = "sweep" } = job.settings;
  if (method !== "sweep") return yield* list(job, whole.bounded ? best(plans) : whole, use);
  const soon = !whole.refusal && (whole.seconds < SOON || methodOf(whole).enumerates);
  if (soon || job.semiring === "best") return yield* list(job, best(plans), use);
  const lister = new Lister(whole, use);
  const early = new EarlyLook(job, lister);
  yield* early.glance();
  yield* early.look(plans, whole);
  if (!early.exhausted) yield* lister.takeRest(list(job, best(plans), (picks) => picks));
}

/** Remembers what it has listed. When there is no more room for that, one source has to go on alone. */
class Lister implements Taker {
  private readonly listed = new Set<string>();
  private room = MOST_KEPT;
  /** The source that has listed what was not remembered. */
  private alone: "search" | "beam" | undefined;
  /** The search's solutions so far, and how many it had at what time when it last had more. */
  private searched = 0;
  private last = { searched: 0, seconds: 0 };

  constructor(
    private readonly whole: Plan,
    private readonly use: (picks: number[]) => unknown,
  ) {}

  take(picks: number[]): Pause {
    this.searched++;
    if (this.room <= 0) this.alone = "search";
    return this.offer(picks);
  }

  /** A beam does not hold all solutions, so it goes on alone only where nothing else finds any. */
  *takeBeam(job: Job, plan: Plan, { list }: Required<Method>): Work<void> {
    if (this.room <= 0) return;
    for (const pause of list(job, plan, (picks) => picks)) {
      if (this.room <= 0 && (this.searched > 0 || !this.whole.refusal)) return;
      if (this.room <= 0) this.alone = "beam";
      yield "item" in pause ? this.offer(pause.item as number[]) : pause;
    }
  }

  *takeRest(work: Work<void>): Work<void> {
    this.room = 0;
    for (const pause of work) yield "item" in pause ? this.offer(pause.item as number[]) : pause;
  }

  satisfied(): boolean {
    if (this.alone) return this.alone === "beam";
    return this.room <= 0 && !this.whole.refusal && (this.searched === 0 || this.whole.seconds < PATIENCE);
  }

  hopeful(seconds: number, spared: number): boolean {
    if (this.searched > this.last.searched) this.last = { searched: this.searched, seconds };
    if (this.alone && !this.whole.refusal) return true;
    return this.searched > 0 && seconds < this.last.seconds + Math.min(spared, PATIENCE);
  }

  private offer(picks: number[]): Pause {
    const key = picks.join();
    if (this.listed.has(key)) return {};
    if (this.room > 0) this.listed.add(key);
    this.room -= key.length + 50;
    return { item: this.use(picks) };
  }
}
