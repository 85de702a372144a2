// The one loop over layers. A state space finds each step's transitions, and an observer does something with them.
import type { Part, Snapshot, Work } from "../../work.js";

/** How a layer's states are held and numbered, and one step over them. */
export interface StateSpace<Transitions> {
  /** No step or no state is left. */
  readonly finished: boolean;
  /** In the present layer. */
  readonly states: number;
  /** The fraction done, where the sweep is a job of its own and not a part of one. */
  readonly progress?: number;
  /** Goes on to the next layer. Unless the space is told to keep them, the transitions last until the next call. */
  advance(): Work<Transitions>;
}

export interface Observer<Transitions> {
  cross(transitions: Transitions): Work<void>;
  /** Whether it has seen enough. */
  satisfied?(): boolean;
}

/** An observer that carries a value of some semiring for each state. */
export interface Carrier<Transitions> extends Observer<Transitions> {
  result(): Part;
}

/** Gives a function that takes a snapshot of the sweep as it stands, if one can be taken now. */
export type Saver = () => (() => Snapshot) | undefined;

export function* sweep<Transitions>(
  space: StateSpace<Transitions>,
  observer: Observer<Transitions>,
  saver?: Saver,
): Work<void> {
  while (!space.finished && !observer.satisfied?.()) {
    yield* observer.cross(yield* space.advance());
    if (space.progress !== undefined) yield { done: space.progress, save: saver?.() };
  }
}
