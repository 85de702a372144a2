// The first solutions of a job, where all of them would take long: those of a search, and those of ever wider beams, in
// turns. Either may find nothing where the other finds plenty.

import { LimitError } from "../errors.js";
import { isChoiceSystem } from "../methods/forms/choices.js";
import type { Form } from "../methods/forms/form.js";
import { formOf } from "../methods/forms/forms.js";
import type { Job, Plan } from "../methods/job.js";
import type { Method } from "../methods/method.js";
import { methodOf } from "../methods/methods.js";
import { searchable, searchSolutions, withSums } from "../methods/search/search.js";
import { EFFORT_PER_SECOND } from "../methods/search/walk.js";
import type { ChoiceSystem } from "../systems/system.js";
import { weightOf } from "../systems/weights.js";
import type { Pause, Work } from "../work.js";

/** Whoever wants the solutions. */
export interface Taker {
  /** One of the search, which finds each once. It may give a pause to hand on. */
  take(picks: number[], weight: bigint): Pause | undefined;
  /** All those of a job with a beam. */
  takeBeam(job: Job, plan: Plan, method: Required<Method>): Work<void>;
  /** Whether it wants no more of them this way. */
  satisfied(): boolean;
  /** Whether the search, after so many seconds, does well enough to go on. It may be `spared` so many more for that. */
  hopeful(seconds: number, spared: number): boolean;
}

/** Looking early may take this share of what the whole job would, and at most so many seconds. */
const SHARE = 0.2;
const MOST_SECONDS = 4;
const SECONDS_A_STATE = 2e-7;
const SECONDS_A_PAUSE = 0.005;
const MOST_COLORS = 64;

export class EarlyLook {
  /** The search has ended, so the taker has had every solution. */
  exhausted = false;
  private searching: { system: ChoiceSystem; solutions: Iterator<number[] | undefined> } | undefined;
  private searched = 0;

  /** The job has no negative weight and no cut-off, and its user has named no method but the sweep or the search. */
  constructor(
    private readonly job: Job,
    private readonly taker: Taker,
  ) {}

  /** A moment of search, before anything is planned. */
  *glance(): Work<void> {
    const { system } = this.job;
    if (isChoiceSystem(system) && searchable(system)) this.start(system);
    yield* this.search(SECONDS_A_PAUSE);
  }

  /** `plans` are those for the job's solutions, and `whole` is what will be done if this is not enough. */
  *look(plans: readonly Plan[], whole: Plan): Work<void> {
    const { system } = this.job;
    const kind = formOf(system);
    const beamed = plans.find((plan) => methodOf(plan).beams);
    const budget = Math.min(whole.refusal ? Infinity : SHARE * whole.seconds, MOST_SECONDS);
    for (let beam = 16; !this.over(); beam *= 8) {
      const seconds = beam * (system.sites + 1) * SECONDS_A_STATE;
      if (seconds > budget && !(beam === 16 && whole.refusal)) break;
      if (beamed) yield* this.beam(beam, beamed);
      if (beam === 16 && !this.searching && !this.over() && kind.hasChoices?.(system, [1, MOST_COLORS]))
        this.start(withSums((kind as Required<Form>).asChoices(system)));
      yield* this.search(seconds);
    }
    const goesOn = (): boolean =>
      (!whole.refusal && methodOf(whole).enumerates) ||
      this.taker.hopeful(this.searched, whole.refusal ? Infinity : SHARE * whole.seconds);
    while (this.searching && !this.over() && goesOn()) yield* this.search(10 * SECONDS_A_PAUSE);
  }

  private over(): boolean {
    return this.exhausted || this.taker.satisfied();
  }

  private start(system: ChoiceSystem | undefined): void {
    if (!system || this.job.settings.method === "sweep") return;
    this.searching = { system, solutions: searchSolutions(system, SECONDS_A_PAUSE * EFFORT_PER_SECOND) };
  }

  private *search(seconds: number): Work<void> {
    const { fromChoices } = formOf(this.job.system) as Required<Form>;
    for (const until = this.searched + seconds; this.searching && this.searched < until && !this.over(); ) {
      const { done, value: picks } = this.searching.solutions.next();
      this.exhausted = !!done;
      if (!picks) this.searched += SECONDS_A_PAUSE;
      const pause = picks
        ? this.taker.take(fromChoices(this.job.system, picks), weightOf(this.searching.system, picks))
        : {};
      if (pause) yield pause;
    }
  }

  private *beam(beam: number, plan: Plan): Work<void> {
    try {
      yield* this.taker.takeBeam({ ...this.job, beam }, plan, methodOf(plan) as Required<Method>);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
    }
  }
}
