// Runs in turns the methods whose time no estimate tells. One may finish; the others show by their forecasts what they
// would take. Time is the methods' own measure of it, so the same job always has the same outcome.

import { LimitError } from "../errors.js";
import { showAmount } from "../math/figures.js";
import type { Job, Plan } from "../methods/job.js";
import { ALONE, type Method } from "../methods/method.js";
import { RATES } from "../methods/rates.js";
import { trialPlan } from "../methods/stream/stream.js";
import type { Part, Pause, Work } from "../work.js";
import { DOUBT, MAX_SECONDS, vetted } from "./policy.js";

/** The seconds of a fair try, for all methods together. They shrink for a job that looks far out of reach. */
const FAIR = 3;
/** The most that trials take of what another method would: on a lattice, and off it. */
const SHARE = { board: 0.03, other: 0.3 };
/** The others get this many times less than the method with the best forecast. */
const HANDICAP = 3;
/** A run goes on to its end if the rest is at most so many times what a new start would repeat, and for at most so many seconds. */
const GOING_ON = { divided: 2, whole: 10, most: 30 };
/** A run is divided if it takes so many seconds. After `settled`, it need not wait for rivals that look `lead` times slower. */
const LONG = { least: 2, settled: 0.5, lead: 100, most: 1e4 };

interface Trial {
  method: Method;
  plan?: Plan;
  work?: Work<Part>;
  /** The seconds of its estimate, of its run so far, and of the rest. */
  planning: number;
  spent: number;
  left: number;
}

export class Trials {
  private readonly trials: Trial[];

  constructor(
    private readonly job: Job,
    methods: readonly Method[],
  ) {
    this.trials = methods.map((method) => ({ method, planning: 0, spent: 0, left: 0 }));
  }

  /** Whether one has the result. */
  get finished(): boolean {
    return this.trials.some(({ plan }) => plan?.part);
  }

  /** Of those that were tried. */
  plans(): Plan[] {
    const { solutions, marginals } = this.job;
    return this.trials.flatMap(({ method, plan, spent, left }) => {
      if (!plan) return [];
      const seconds = (spent + left) * (solutions || marginals ? RATES.stream.trace : 1);
      const states = plan.width > 0 ? plan.states : Math.ceil((spent + left) / RATES.stream.state);
      const effort = `${plan.method === "grow" ? "growth" : `a ${plan.method}`} would take ${seconds < 1e15 ? `about ${showAmount(seconds)}` : "over 1e15"} seconds`;
      const divided = method.divides && !plan.part && seconds > LONG.least;
      return vetted({ ...plan, seconds, states, effort, divided }, undefined);
    });
  }

  /** Goes on for a share of the `stake`, the seconds that the job takes otherwise, and at most so many in all. */
  *advance(stake: number, takesPart: (method: Method) => boolean, most = FAIR): Work<void> {
    const entered = this.trials.filter(({ method, plan }) => plan || takesPart(method));
    for (let live = entered; !this.finished; ) {
      live = live.filter(({ plan, work }) => !plan || work);
      const [favorite, rival] = live.toSorted((a, b) => a.left - b.left);
      if (!favorite) return;
      const { method, spent, left } = favorite;
      const all = entered.reduce((total, trial) => total + trial.planning + trial.spent, 0);
      const gap = Math.log10(Math.max(left / Math.min(stake, MAX_SECONDS), 1));
      const isOver = all >= Math.min(most, SHARE[this.job.system.board ? "board" : "other"] * stake) / (1 + gap / 2);
      const goesOn =
        spent > 0 && left < stake && spent < Math.min(stake, 10 * most, GOING_ON.most) &&
        left < Math.max(GOING_ON[method.divides ? "divided" : "whole"] * spent, Math.min(most, LONG.least));
      const leads = method.divides && spent > LONG.settled && left < LONG.most && LONG.lead * left < Math.min(rival?.left ?? stake, stake * DOUBT);
      if ((isOver || leads) && !goesOn) return;
      const turnOf = (trial: Trial): number => (trial.planning + trial.spent) * (trial === favorite ? 1 : HANDICAP);
      const [next] = isOver ? [favorite] : live.toSorted((a, b) => turnOf(a) - turnOf(b));
      const { done } = yield* this.turn(next, stake, live.length);
      yield isOver && most === FAIR ? { done } : {};
    }
  }

  close(): void {
    for (const { work } of this.trials) work?.return([]);
  }

  /** Starts a trial, or runs it up to its next forecast. So many share the memory. */
  private *turn(trial: Trial, stake: number, sharing: number): Work<Pause> {
    const [{ method }, { job }] = [trial, this];
    try {
      if (!trial.plan) {
        const [plan] = (yield* method.estimate(job, stake)).plans;
        [trial.plan, trial.planning] = [plan, plan.seconds];
        if (!plan.refusal) trial.work = method.perform(job, plan, { ...ALONE, tasksAtOnce: sharing });
      }
      for (let next = trial.work?.next(); next; next = trial.work?.next()) {
        if (next.done) {
          Object.assign(trial, { plan: { ...trial.plan, part: next.value }, left: 0, work: undefined });
          break;
        }
        if (!next.value.forecast) yield {};
        else {
          Object.assign(trial, next.value.forecast);
          return next.value;
        }
      }
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      const plan = trial.plan ?? trialPlan(job, method.engine, Object.keys(method.names)[0] as Plan["method"]);
      // With all of the memory it may yet fit.
      const mayFit = trial.plan && error.limit === "memory" && sharing > 1;
      Object.assign(trial, { plan: mayFit ? { ...plan, tight: true } : { ...plan, refusal: { ...error } }, work: undefined });
    }
    return {};
  }
}
