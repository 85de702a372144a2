// Runs in turns the methods whose time no estimate tells. One may finish; the others show by their forecasts what they
// would take. Time is the methods' own measure of it, so the same job always has the same outcome.

import { LimitError } from "../errors.js";
import { showAmount } from "../math/figures.js";
import type { Job, Plan } from "../methods/job.js";
import { ALONE, type Method } from "../methods/method.js";
import { RATES } from "../methods/rates.js";
import { trialPlan } from "../methods/stream/stream.js";
import type { Part, Pause, Work } from "../work.js";
import { cost, MAX_SECONDS, vetted } from "./policy.js";

/** The seconds of a fair try, for all methods together. They shrink for a job that looks far out of reach. */
const FAIR = 3;
/**
 * On a lattice and off it. `share` is the most that trials take of the best other plan's time, and `shrinks` the most that
 * a fair try is divided by for a job that looks hopeless.
 */
const PLACES = { board: { share: 0.03, shrinks: Infinity }, other: { share: 0.3, shrinks: 2 } };
/** A method that the user names is refused only from so many seconds on, as shards can divide those. */
const MOST_NAMED = 1e10;
/** A method gets this many times less than the one with the best forecast, and so many more for each digit between them. */
const HANDICAP = { least: 3, digit: 2, most: 20 };
/** Another method is started once the best forecast is this many times what its start takes. */
const WORTH_A_START = 20;
/**
 * A trial runs to its end if what is left is under `seconds`, or under its time so far times `divided` where it can run in
 * pieces, and times `whole` where it cannot. It stops after `most` seconds.
 */
const GOING_ON = { seconds: 2.5, divided: 2, whole: 10, most: 30 };
/** A run in pieces may start after so many seconds, if it is in reach and all else looks this many times slower. */
const LEAD = { after: 0.5, reach: 1e4, times: 100 };

interface Trial {
  method: Method;
  plan?: Plan;
  work?: Work<Part>;
  isOut?: boolean;
  /** The seconds to plan it and lay it out, of its run so far, and of the rest. */
  planning: number;
  spent: number;
  left: number;
  /** Its own forecasts so far. */
  forecasts: Forecast[];
}

type Forecast = NonNullable<Pause["forecast"]>;

export class Trials {
  private readonly trials: Trial[];

  constructor(
    private readonly job: Job,
    methods: readonly Method[],
  ) {
    this.trials = methods.map((method) => ({ method, planning: 0, spent: 0, left: Infinity, forecasts: [] }));
  }

  /** Whether one has the result. */
  get finished(): boolean {
    return this.trials.some(({ plan }) => plan?.part);
  }

  /** Of those that were tried, best first. */
  plans(): Plan[] {
    const { solutions, marginals, settings } = this.job;
    const plans = this.trials.flatMap(({ method, plan, spent, left }) => {
      if (!plan || (left === Infinity && !plan.refusal)) return [];
      const seconds = (spent + left) * (solutions || marginals ? RATES.stream.trace : 1);
      const states = plan.width > 0 ? plan.states : Math.ceil((spent + left) / RATES.stream.state);
      const effort = `${method.trial} would take ${seconds < 1e15 ? `about ${showAmount(seconds)}` : "over 1e15"} seconds`;
      const divided = plan.divided ?? (method.divides && !plan.part && seconds > GOING_ON.seconds);
      return vetted(
        { ...plan, seconds, states, effort, divided },
        undefined,
        settings.method ? MOST_NAMED : MAX_SECONDS,
      );
    });
    return plans.sort((a, b) => Number(!a.part) - Number(!b.part) || cost(a) - cost(b) || 0);
  }

  /**
   * Goes on for a share of the `stake`, the seconds that the job takes otherwise, and at most so many in all. True if one
   * has finished, or leads so far that nothing else need be looked at.
   */
  *advance(stake: number, takesPart: (method: Method) => boolean, most = FAIR): Work<boolean> {
    const entered = this.trials.filter(({ method, plan }) => plan || takesPart(method));
    const { share, shrinks } = PLACES[this.job.system.board ? "board" : "other"];
    const allowed = Math.min(most, share * stake);
    const mayOwe = !this.job.system.board || this.job.settings.method !== undefined;
    while (!this.finished) {
      const live = entered.filter(({ isOut }) => !isOut).sort((a, b) => a.left - b.left || 0);
      const [favorite, rival] = live;
      if (!favorite) return false;
      const { method, spent, left } = favorite;
      const isUntried = (trial: Trial): boolean => trial.left === Infinity;
      const gap = live.some(isUntried) ? 0 : Math.log10(Math.max(left / Math.min(stake, MAX_SECONDS), 1));
      // A large graph may use up a fair try before it is laid out, and nothing is refused untried.
      const isOwed = mayOwe && Math.min(stake, left) >= MAX_SECONDS && live.some(isUntried);
      const isOver =
        !isOwed &&
        entered.reduce((all, trial) => all + trial.planning + trial.spent, 0) >=
          allowed / Math.min(1 + gap / 2, stake < MAX_SECONDS ? Infinity : shrinks);
      const rest = Math.max(
        GOING_ON[method.divides ? "divided" : "whole"] * spent,
        Math.min(stake / 5, GOING_ON.seconds),
      );
      const goesOn = left < Math.min(rest, stake) && spent < Math.min(stake, GOING_ON.most);
      const next = Math.min(stake, rival && isUntried(rival) ? 0 : (rival?.left ?? Infinity));
      const leads = !!method.divides && spent > LEAD.after && left < LEAD.reach && LEAD.times * left < next;
      if ((isOver || leads) && !goesOn) return leads;
      const [first] = isOver ? live : live.toSorted((a, b) => this.lagOf(a, favorite) - this.lagOf(b, favorite));
      const { done } = yield* this.turn(first, stake, live.length);
      yield isOver && spent > LEAD.after ? { done } : {};
    }
    return true;
  }

  close(): void {
    for (const { work } of this.trials) work?.return([]);
  }

  /** The trial for which this is least has the next turn. */
  private lagOf(trial: Trial, favorite: Trial): number {
    const { method, planning, spent, left } = trial;
    if (trial === favorite) return left === Infinity ? 0 : spent;
    if (left === Infinity) {
      const start = Math.max(planning, method.worthALook?.(this.job) ?? 0);
      return favorite.left > WORTH_A_START * start ? 0 : HANDICAP.least * start;
    }
    return (
      spent * Math.min(HANDICAP.least + HANDICAP.digit * Math.log10((left + 1) / (favorite.left + 1)), HANDICAP.most)
    );
  }

  /** Plans a trial, or runs it up to its next forecast. So many share the memory. */
  private *turn(trial: Trial, stake: number, sharing: number): Work<Pause> {
    const [{ method, plan }, { job }] = [trial, this];
    try {
      if (!plan) {
        [trial.plan] = (yield* method.estimate(job, stake)).plans;
        [trial.planning, trial.isOut] = [trial.plan?.seconds ?? 0, !trial.plan || !!trial.plan.refusal];
        return {};
      }
      const settings = job.trialSettings ?? job.settings;
      trial.work ??= method.perform({ ...job, settings }, plan, { ...ALONE, tasksAtOnce: sharing });
      let next = trial.work.next();
      for (; !next.done && !next.value.forecast; next = trial.work.next()) yield {};
      if (next.done) [trial.plan, trial.left] = [{ ...plan, part: next.value }, 0];
      else revise(trial, next.value.forecast as Forecast);
      return next.done ? {} : next.value;
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      // With all of the memory it may yet fit.
      const mayFit = error.limit === "memory" && sharing > 1 && trial.left < Infinity;
      const known = plan ?? trialPlan(job, method.engine, Object.keys(method.names)[0] as Plan["method"]);
      [trial.plan, trial.isOut] = [mayFit ? { ...known, tight: true } : { ...known, refusal: { ...error } }, true];
      return {};
    }
  }
}

/** If the forecast total grew by a factor r, at most 2, since half the time spent, the time left is multiplied by r^2. */
function revise(trial: Trial, forecast: Forecast): void {
  const earlier = trial.forecasts.findLast(({ spent }) => 2 * spent <= forecast.spent) ?? forecast;
  const rise = Math.min(Math.max((forecast.spent + forecast.left) / (earlier.spent + earlier.left), 1), 2);
  trial.forecasts.push(forecast);
  [trial.spent, trial.left] = [forecast.spent, forecast.left * rise ** 2];
}
