// The first solutions of a job, where all of them would take long: those of a search, and those of ever wider beams, in
// turns. Either may find nothing where the other finds plenty.

import type { Circuit } from "../circuit/circuit.js";
import { LimitError } from "../errors.js";
import { fromChoices } from "../methods/forms/forms.js";
import type { Job, Plan } from "../methods/job.js";
import { methodOf } from "../methods/methods.js";
import { RATES } from "../methods/rates.js";
import { searchSolutions } from "../methods/search/search.js";
import { searchable } from "../methods/search/sums.js";
import type { ChoiceSystem } from "../systems/system.js";
import { weightOf } from "../systems/weights.js";
import type { Pause, Work } from "../work.js";
import { withCircuit } from "./circuits.js";

/** Whoever wants the solutions. */
export interface Consumer {
  /** One of the search, which finds each once. It may give a pause to hand on. */
  take(picks: number[], weight: bigint): Pause | undefined;
  /** All the solutions of a beam. */
  takeBeam(circuit: Circuit): Work<void>;
  /** Whether it wants no more of them this way. */
  satisfied(): boolean;
  /** Whether the search should go on after so many seconds. It may take `spared` more to find its next solution. */
  hopeful(seconds: number, spared: number): boolean;
}

/** Looking early may take this share of what the whole job would, and at most so many seconds. */
const SHARE = 0.2;
const MOST_SECONDS = 4;
const PAUSE_SECONDS = 0.005;
/** A search with no dead end takes about this long for each choice and rule. */
const SECONDS_EACH = 3e-7;

export class EarlyLook {
  /** The search has ended, so the consumer has had every solution. */
  exhausted = false;
  private searching: { system: ChoiceSystem; solutions: Iterator<number[] | undefined> } | undefined;
  private searched = 0;

  /** The job has no negative weight and no cut-off, and its user has named no method but the sweep or the search. */
  constructor(
    private readonly job: Job,
    private readonly consumer: Consumer,
  ) {}

  /** A search that is about as long as writing the system out, before anything is planned. */
  *searchBriefly(): Work<void> {
    const system = this.job.settings.method === "sweep" ? undefined : searchable(this.job.system);
    if (!system) return;
    this.searching = { system, solutions: searchSolutions(this.job.system, PAUSE_SECONDS) };
    yield* this.search(Math.max(PAUSE_SECONDS, SECONDS_EACH * (system.choices.length + system.rules.length)));
  }

  /** `plans` are those for the job's solutions, and `whole` is what will be done if this is not enough. */
  *look(plans: readonly Plan[], whole: Plan): Work<void> {
    const beamed = plans.find((plan) => methodOf(plan).serves.includes("beam"));
    const spared = whole.refusal || whole.onTrial ? Infinity : SHARE * whole.seconds;
    const budget = Math.min(spared, MOST_SECONDS);
    for (let beam = 16; !this.over(); beam *= 8) {
      const seconds = beam * (this.job.system.sites + 1) * RATES.hashed.beam;
      if (seconds > budget && !(beam === 16 && whole.refusal)) break;
      // A beam that holds every state is no quicker than the whole sweep.
      if (beamed && (beam < beamed.states || whole.refusal)) yield* this.beam(beam, beamed);
      yield* this.search(seconds);
    }
    const goesOn = (): boolean => this.consumer.hopeful(this.searched, spared);
    while (this.searching && !this.over() && goesOn()) yield* this.search(10 * PAUSE_SECONDS);
  }

  private over(): boolean {
    return this.exhausted || this.consumer.satisfied();
  }

  private *search(seconds: number): Work<void> {
    for (const until = this.searched + seconds; this.searching && this.searched < until && !this.over(); ) {
      const { done, value: picks } = this.searching.solutions.next();
      this.exhausted = !!done;
      if (!picks) this.searched += PAUSE_SECONDS;
      const pause = picks
        ? this.consumer.take(fromChoices(this.job.system, picks), weightOf(this.searching.system, picks))
        : {};
      if (pause) yield pause;
    }
  }

  private *beam(beam: number, plan: Plan): Work<void> {
    try {
      yield* withCircuit({ ...this.job, beam }, plan, (circuit) => this.consumer.takeBeam(circuit));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
    }
  }
}
