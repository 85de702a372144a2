// A depth-first walk of the search tree on explicit stacks, which can stop anywhere and go on.

import type { ChoiceSystem } from "../../systems/system.js";
import { RATES } from "../rates.js";
import { Position } from "./position.js";

export const EFFORT_PER_SECOND = 1 / RATES.search.effort;
export const EFFORT_PER_PAUSE = EFFORT_PER_SECOND / 15;
/** From a walk alone, the rest of the tree is taken to be at most this many times what was seen. */
export const UNSEEN = 30;

export class Walk {
  readonly position: Position;
  /** The root, and every choice tried so far. */
  nodes = 1;
  /** The number of choices taken. */
  depth = 0;
  /** Level d tries `candidates` from starts[d] up to starts[d + 1], and is at cursors[d]. */
  private readonly candidates: Int32Array;
  private readonly starts: Int32Array;
  private readonly cursors: Int32Array;
  /** Whether the node that the walk stands on is a dead end, or a solution already reported. */
  private spent: boolean;

  constructor(system: ChoiceSystem) {
    this.position = new Position(system);
    // A candidate is taken or hidden at all deeper levels, so no choice is on the stack twice.
    this.candidates = new Int32Array(system.choices.length);
    this.starts = new Int32Array(this.position.sites + 2);
    this.cursors = new Int32Array(this.position.sites + 1);
    this.spent = !this.position.possible;
  }

  /** Goes on to the next solution, or until the position's effort reaches `limit`. */
  advance(limit: number): "solution" | "pause" | "end" {
    const { position, candidates, starts, cursors } = this;
    while (position.effort < limit) {
      if (this.spent) {
        if (!this.sidestep()) return "end";
      } else {
        const start = starts[this.depth];
        const end = position.branch(candidates, start);
        if (end === start) {
          this.spent = true;
          return "solution";
        }
        cursors[this.depth++] = start;
        starts[this.depth] = end;
      }
      this.nodes++;
      this.spent = !position.take(candidates[cursors[this.depth - 1]]);
    }
    return "pause";
  }

  /** The choice taken at a level below `depth`. */
  choiceAt(level: number): number {
    return this.candidates[this.cursors[level]];
  }

  /** The fraction of the tree that lies behind, if siblings' subtrees were of one size. It never falls. */
  done(): number {
    const { starts, cursors } = this;
    let [behind, share] = [0, 1];
    for (let level = 0; level < this.depth && share > 1e-12; level++) {
      share /= starts[level + 1] - starts[level];
      behind += share * (cursors[level] - starts[level]);
    }
    return behind;
  }

  /** Undoes choices up to the deepest level with a candidate left, and points at that one. False if there is none. */
  private sidestep(): boolean {
    for (; this.depth > 0; this.depth--) {
      this.position.undo(this.candidates[this.cursors[this.depth - 1]++]);
      if (this.cursors[this.depth - 1] < this.starts[this.depth]) return true;
    }
    return false;
  }
}
