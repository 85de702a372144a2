import type { Machine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { StateSpace } from "../space.js";
import { findRepeat, type Repeat } from "../steps/repeats.js";
import type { Step } from "../steps/step.js";
import { TransitionCache } from "./cache.js";
import { Layer } from "./layer.js";
import { Transitions } from "./transitions.js";

export interface HashedOptions {
  modulus?: bigint;
  /** Where to start, if not before the first step. */
  start?: { step: number; layer: Layer };
  /** Cache the transitions of steps that repeat, in as many bytes as this gives at the time. */
  cacheBytes?(): number;
  /** Free no transitions, so that they can be run backward. */
  keep?: boolean;
  /** Follow only the first so many states of each layer. */
  beam?: number;
}

/** States as keys in a hash table. The steps are a list, or come one by one, and then it reports no progress. */
export class HashedSpace implements StateSpace<Transitions> {
  step: number;
  layer: Layer;
  private upcoming: Step | undefined;
  private last: Transitions | undefined;
  private repeat: Repeat | undefined;
  /** In use up to the step `until`. */
  private cached: { cache: TransitionCache; until: number } | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly steps: readonly Step[] | (() => Step | undefined),
    private readonly options: HashedOptions = {},
  ) {
    this.step = options.start?.step ?? 0;
    this.layer = options.start?.layer ?? Layer.of(machine);
    if (options.cacheBytes && typeof steps !== "function") this.repeat = findRepeat(steps);
  }

  get finished(): boolean {
    if (this.layer.size === 0) return true;
    this.upcoming ??= typeof this.steps === "function" ? this.steps() : this.steps[this.step];
    return this.upcoming === undefined;
  }

  get states(): number {
    return this.layer.size;
  }

  get progress(): number | undefined {
    return typeof this.steps === "function" ? undefined : this.step / this.steps.length;
  }

  *advance(): Work<Transitions> {
    const { keep, modulus, beam } = this.options;
    if (!keep) this.last?.free();
    this.last = undefined;
    this.reviewCache();
    let transitions: Transitions;
    if (this.cached) transitions = yield* this.cached.cache.advance();
    else {
      transitions = new Transitions(this.machine, this.upcoming as Step, this.layer, modulus);
      this.last = transitions;
      yield* transitions.extend(beam);
      transitions.source.drop();
      transitions.target.seal();
    }
    this.layer = transitions.target;
    this.upcoming = undefined;
    this.step++;
    return transitions;
  }

  /** Opens the cache where the steps start to repeat, and closes it where they stop or it outgrows its room. */
  private reviewCache(): void {
    const { cached, repeat, step, options } = this;
    if (cached && (step === cached.until || !cached.cache.fits(options.cacheBytes as () => number))) {
      cached.cache.free(this.layer);
      this.cached = undefined;
    }
    if (!repeat || step < repeat.from) return;
    this.repeat = undefined;
    const periods = Math.floor((repeat.to - step) / repeat.period);
    if (periods < 2) return;
    const period = (this.steps as Step[]).slice(step, step + repeat.period);
    this.cached = {
      cache: new TransitionCache(this.machine, period, this.layer, options.modulus),
      until: step + periods * repeat.period,
    };
  }
}
