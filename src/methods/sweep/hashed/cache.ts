import type { Machine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import type { StateSpace } from "../space.js";
import type { Step } from "../steps/step.js";
import type { Layer } from "./layer.js";
import { Transitions } from "./transitions.js";

/** The share of the memory that cached transitions may bring into use. The rest is for buffers. */
const ROOM = 0.85;

/**
 * The transitions of one period of steps, to be passed again and again. Each step keeps one layer for all periods, so a
 * state is expanded only in the period where it first appears; in one where it does not occur, its count is zero.
 */
export class TransitionCache implements StateSpace<Transitions> {
  /** By step of the period, as far as it has come. */
  cached: Transitions[] = [];
  /** The next step of the period. */
  private phase = 0;
  private passing = false;
  /** The last step, if it met new states. */
  private grown: Transitions | undefined;
  private lean = false;

  constructor(
    private readonly machine: Machine,
    private readonly steps: readonly Step[],
    /** The layer before each period. */
    readonly anchor: Layer,
    private readonly modulus?: bigint,
    /** Whether the last step leads back to the anchor. */
    private readonly periodic = true,
  ) {}

  /** Makes it a state space for one pass over its steps. */
  pass(): this {
    this.passing = this.steps.length > 0;
    return this;
  }

  get finished(): boolean {
    return !this.passing;
  }

  get states(): number {
    return (this.cached[this.phase - 1]?.target ?? this.anchor).size;
  }

  /** Whether another period would meet no new state. */
  get closed(): boolean {
    return this.cached.length === this.steps.length && this.cached[0].expanded === this.anchor.size;
  }

  *advance(): Work<Transitions> {
    const { machine, steps, anchor, phase } = this;
    if (this.lean && phase === 0 && !this.closed) this.free(anchor);
    if (this.lean) for (const { target } of this.cached.slice(0, Math.max(phase - 1, 0))) target.drop();
    const source = phase === 0 ? anchor : this.cached[phase - 1].target;
    const target = this.periodic && phase === steps.length - 1 ? anchor : undefined;
    this.cached[phase] ??= new Transitions(machine, steps[phase], source, this.modulus, target);
    const transitions = this.cached[phase];
    this.grown = transitions.expanded < source.size ? transitions : undefined;
    if (this.grown) yield* transitions.extend();
    this.phase = (phase + 1) % steps.length;
    this.passing = this.phase > 0;
    return transitions;
  }

  /**
   * Whether a whole period like the last step fits in `room`. Where only the edges fit, the cache turns lean: it drops
   * the inner layers' keys, and so must start over after a period that met new states.
   */
  fits(room: () => number): boolean {
    if (!this.grown) return true;
    const [{ edges, target }, { heap }, bytes] = [this.grown, this.machine, room()];
    const edgeBytes = 8.5 * edges * this.steps.length;
    const layerBytes = 1.25 * target.size * (target.keyBytes + 12);
    // Tables have slack that no projection sees, so what is really in use must leave room for the next step too.
    const crowded = heap.used + 4 * layerBytes + 16 * edges > heap.budget * ROOM;
    if (crowded && this.lean) return false;
    this.lean ||= crowded || edgeBytes + layerBytes * this.steps.length > bytes;
    return edgeBytes + 3 * layerBytes <= bytes;
  }

  /** Frees everything but one layer. */
  free(kept: Layer): void {
    for (const transitions of this.cached) {
      transitions.free();
      for (const layer of [transitions.source, transitions.target]) if (layer !== kept) layer.drop();
    }
    this.cached = [];
    kept.seal();
  }
}
