// Runs a kernel in slices, and foresees how long a search with a cache will take.

import type { Pause, Work } from "../../work.js";
import { RATES } from "../rates.js";
import type { Cells } from "./cells.js";

/** A slice is this share of the effort so far, within these bounds. */
const SLICE = { share: 0.1, least: 5e5, most: 4e7 };
/** The forecast compares with what was expected so many doublings of the effort ago. */
const DOUBLINGS = 3;
/** The share of a cache's gain so far that is taken to last. */
const TRUST = 0.6;

export class Pace {
  private readonly start: number;
  /** By log2 of the effort so far, the least that log2(expected effort / effort so far) was. */
  private readonly ratios: number[] = [];
  private until: number;

  constructor(private readonly cells: Cells) {
    this.start = cells.kernels.effortSoFar();
    this.until = this.start + SLICE.least;
  }

  get effort(): number {
    return this.cells.kernels.effortSoFar() - this.start;
  }

  /** Calls `advance` with the effort at which to stop, until it is true. `pause` makes the pauses between. */
  *run(advance: (until: number) => unknown, pause: () => Pause): Work<void> {
    for (let finished = false; !finished; ) {
      finished = !!advance(this.until);
      if (this.start + this.effort < this.until) continue;
      this.until = this.start + this.effort + Math.min(Math.max(SLICE.share * this.effort, SLICE.least), SLICE.most);
      this.cells.checkBoxes();
      yield pause();
    }
  }

  /** The pause of a run whose whole effort is known. */
  within(whole: number): Pause {
    const [spent, left] = [this.effort, Math.max(whole - this.effort, 0)].map((effort) => effort * RATES.stream.effort);
    return { done: spent / (spent + left), forecast: { spent, left } };
  }

  /**
   * The pause of a search, from the effort that its stack lets one expect. Without a
   * cache, the ratio of that to the effort so far halves as the effort doubles. With one it falls faster, and is taken
   * to go on falling so until it is 1.
   */
  searching(expected: number): Pause {
    const [ratios, effort, now] = [this.ratios, this.effort, Math.floor(Math.log2(this.effort))];
    const latest = Math.log2(Math.max(expected / effort, 1));
    ratios[now] = Math.min(ratios[now] ?? Infinity, latest);
    const recent = (at: number): number => Math.min(ratios[at] ?? Infinity, (ratios[at - 1] ?? Infinity) + 1);
    const [ratio, earlier] = [recent(now), recent(now - DOUBLINGS)];
    const fall = earlier < Infinity ? 1 + TRUST * Math.max((earlier - ratio) / DOUBLINGS - 1, 0) : 1;
    return this.within(effort * 2 ** Math.min(ratio / fall, 900));
  }
}
