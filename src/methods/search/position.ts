// A partial solution: which choices are still live, and how to take one and take it back.
import type { ChoiceSystem } from "../../systems/system.js";
import { type Incidence, incidenceOf } from "./incidence.js";

/** Added to the count of a covered site, so that it never looks forced or stranded. */
const COVERED = 1 << 29;

export class Position {
  /** Roughly the array entries touched so far: a measure of time that is the same on every machine. */
  effort = 0;
  /** The statistic of the choices taken. */
  score = 0;
  /** False if the system is seen to have no solution before any choice is made. */
  readonly possible: boolean;
  readonly sites: number;

  private readonly incidence: Incidence;
  /** A bit for each choice that is neither taken nor hidden. */
  private readonly live: Int32Array;
  private readonly liveAt: Int32Array;
  /** The open sites in a ring, whose head is numbered `sites`. */
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  /** The hidden choices in order, and for each choice that is taken, how many were hidden before it. */
  private readonly trail: Int32Array;
  private readonly marks: Int32Array;
  private hidden = 0;
  /** Holds every open site with one live choice. It is empty wherever the search branches, so undoing clears it. */
  private readonly forced: Int32Array;
  private forcedCount = 0;
  private failed = false;
  /** How many taken choices are in each agreement. */
  private readonly agreed: Int32Array;
  /** For sum t: at 2t how far its least total is below max, at 2t + 1 how far its greatest total is above min. */
  private readonly room: Float64Array;
  private readonly largest: Float64Array;
  /** Sums whose room has fallen below their largest amount since they were last revised. */
  private readonly tight: Int32Array;
  private readonly isTight: Uint8Array;
  private tightCount = 0;

  constructor(system: ChoiceSystem) {
    const incidence = incidenceOf(system);
    const { sites, bounds } = incidence;
    const choices = system.choices.length;
    this.incidence = incidence;
    this.sites = sites;
    this.live = new Int32Array((choices + 31) >> 5).fill(-1);
    this.liveAt = new Int32Array(sites);
    this.next = new Int32Array(sites + 1).map((_, site) => (site + 1) % (sites + 1));
    this.previous = this.next.map((_, site) => (site + sites) % (sites + 1));
    this.trail = new Int32Array(choices);
    this.marks = new Int32Array(choices);
    // A site enters when it falls to one live choice and again at none, and one place past the top is written.
    this.forced = new Int32Array(2 * sites + 1);
    this.agreed = new Int32Array(incidence.agreements.starts.length - 1);
    this.room = new Float64Array(2 * bounds.length);
    this.largest = new Float64Array(bounds.length);
    this.tight = new Int32Array(bounds.length);
    this.isTight = new Uint8Array(bounds.length);

    for (const site of incidence.sitesOf.keys) this.liveAt[site]++;
    for (let site = 0; site < sites; site++) if (this.liveAt[site] === 1) this.forced[this.forcedCount++] = site;
    this.failed = this.liveAt.includes(0);
    bounds.forEach(({ min, max, amounts }, sum) => {
      let [least, greatest] = [0, 0];
      for (const amount of amounts) {
        if (amount < 0) least += amount;
        else greatest += amount;
        this.largest[sum] = Math.max(this.largest[sum], Math.abs(amount));
      }
      this.spend(2 * sum, least - max);
      this.spend(2 * sum + 1, min - greatest);
    });
    for (let choice = 0; choice < choices; choice++) if (system.choices[choice].weight === 0n) this.hide(choice);
    this.possible = this.settle();
  }

  /** Writes the live choices of the open site with the fewest from `into[end]` on, and returns the new end. */
  branch(into: Int32Array, end: number): number {
    const site = this.narrowest();
    if (site === this.sites) return end;
    const { starts, keys, values } = this.incidence.groups;
    for (let i = starts[site]; i < starts[site + 1]; i++) {
      for (let bits = this.live[keys[i]] & values[i]; bits !== 0; bits &= bits - 1) {
        into[end++] = (keys[i] << 5) | (31 - Math.clz32(bits & -bits));
      }
    }
    return end;
  }

  /** Takes a live choice and hides what it rules out. False means a dead end. Either way `undo` takes it back. */
  take(choice: number): boolean {
    const { liveAt, next, previous, incidence } = this;
    const { sitesOf, groupsOf, agreementsOf, sumsOf } = incidence;
    this.marks[choice] = this.hidden;
    this.live[choice >> 5] ^= 1 << choice;
    this.score += incidence.scores[choice];
    this.effort += 16;
    for (let i = sitesOf.starts[choice], end = sitesOf.starts[choice + 1]; i < end; i++) {
      const site = sitesOf.keys[i];
      liveAt[site] += COVERED;
      next[previous[site]] = next[site];
      previous[next[site]] = previous[site];
    }
    this.hideGroups(groupsOf.keys, groupsOf.starts[choice], groupsOf.starts[choice + 1]);
    for (let i = agreementsOf.starts[choice], end = agreementsOf.starts[choice + 1]; i < end; i++) {
      if (this.agreed[agreementsOf.keys[i]]++ === 0) this.agree(agreementsOf.keys[i], agreementsOf.values[i]);
    }
    for (let i = sumsOf.starts[choice], end = sumsOf.starts[choice + 1]; i < end; i++) {
      const amount = sumsOf.values[i];
      this.spend(2 * sumsOf.keys[i] + (amount > 0 ? 0 : 1), Math.abs(amount));
    }
    return this.settle();
  }

  /** Takes back the last choice. That clears the forced sites, so the next choice must come from a branching site. */
  undo(choice: number): void {
    const { live, liveAt, next, previous, trail, incidence } = this;
    const { starts, keys } = incidence.sitesOf;
    const { agreementsOf } = incidence;
    const mark = this.marks[choice];
    const summed = this.room.length > 0;
    for (let at = this.hidden - 1; at >= mark; at--) {
      const other = trail[at];
      live[other >> 5] ^= 1 << other;
      for (let i = starts[other], end = starts[other + 1]; i < end; i++) liveAt[keys[i]]++;
      if (summed) this.refund(other, 1);
    }
    this.hidden = mark;
    if (summed) this.refund(choice, 0);
    for (let i = agreementsOf.starts[choice], end = agreementsOf.starts[choice + 1]; i < end; i++) {
      this.agreed[agreementsOf.keys[i]]--;
    }
    for (let i = starts[choice + 1] - 1, first = starts[choice]; i >= first; i--) {
      const site = keys[i];
      liveAt[site] -= COVERED;
      next[previous[site]] = site;
      previous[next[site]] = site;
    }
    live[choice >> 5] ^= 1 << choice;
    this.score -= incidence.scores[choice];
    this.forcedCount = 0;
    this.failed = false;
  }

  /** The open site with the fewest live choices, or `sites` if all are covered. */
  private narrowest(): number {
    const { liveAt, next, sites } = this;
    while (this.forcedCount > 0) {
      const site = this.forced[--this.forcedCount];
      if (liveAt[site] === 1) return site;
    }
    let best = sites;
    let fewest = COVERED;
    let seen = 0;
    // No site is forced, so two is the fewest there can be.
    for (let site = next[sites]; site !== sites && fewest > 2; site = next[site], seen++) {
      if (liveAt[site] < fewest) {
        best = site;
        fewest = liveAt[site];
      }
    }
    this.effort += seen;
    return best;
  }

  private isLive(choice: number): boolean {
    return (this.live[choice >> 5] & (1 << choice)) !== 0;
  }

  private hide(choice: number): void {
    this.live[choice >> 5] ^= 1 << choice;
    this.trail[this.hidden++] = choice;
    this.discount(this.hidden - 1);
  }

  /** Takes the choices on the trail from `from` on out of their sites' counts and their sums. */
  private discount(from: number): void {
    const { liveAt, trail, hidden, forced } = this;
    const { starts, keys } = this.incidence.sitesOf;
    let forcedCount = this.forcedCount;
    let stranded = 0;
    let entries = 0;
    for (let at = from; at < hidden; at++) {
      const start = starts[trail[at]];
      const end = starts[trail[at] + 1];
      for (let i = start; i < end; i++) {
        // Sign bits stand in for the tests left < 2 and left < 1, which a processor cannot predict.
        const site = keys[i];
        const left = --liveAt[site];
        forced[forcedCount] = site;
        forcedCount -= (left - 2) >> 31;
        stranded |= left - 1;
      }
      entries += end - start;
    }
    this.forcedCount = forcedCount;
    if (stranded < 0) this.failed = true;
    this.effort += 4 * (hidden - from) + 2 * entries;
    if (this.room.length > 0) for (let at = from; at < hidden; at++) this.forgo(trail[at]);
  }

  /** Hides the live choices of the groups that `list` has from `from` up to `to`. */
  private hideGroups(list: Int32Array, from: number, to: number): void {
    const { live, trail } = this;
    const { starts, keys, values } = this.incidence.groups;
    const before = this.hidden;
    let hidden = before;
    let words = 0;
    for (let at = from; at < to; at++) {
      const end = starts[list[at] + 1];
      for (let i = starts[list[at]]; i < end; i++, words++) {
        const word = keys[i];
        let bits = live[word] & values[i];
        live[word] ^= bits;
        for (; bits !== 0; bits &= bits - 1) trail[hidden++] = (word << 5) | (31 - Math.clz32(bits & -bits));
      }
    }
    this.hidden = hidden;
    this.effort += words;
    this.discount(before);
  }

  private agree(agreement: number, color: number): void {
    const { starts, keys, values } = this.incidence.agreements;
    this.effort += starts[agreement + 1] - starts[agreement];
    for (let i = starts[agreement]; i < starts[agreement + 1] && !this.failed; i++) {
      if ((color === 0 || values[i] !== color) && this.isLive(keys[i])) this.hide(keys[i]);
    }
  }

  /** Taking a choice of positive amount raises a sum's least total. Hiding it lowers the greatest total. */
  private forgo(choice: number): void {
    const { starts, keys, values } = this.incidence.sumsOf;
    for (let i = starts[choice]; i < starts[choice + 1]; i++) {
      this.spend(2 * keys[i] + (values[i] > 0 ? 1 : 0), Math.abs(values[i]));
    }
  }

  private spend(side: number, amount: number): void {
    const sum = side >> 1;
    this.room[side] -= amount;
    this.effort += 6;
    if (this.room[side] < 0) this.failed = true;
    else if (this.room[side] < this.largest[sum] && this.isTight[sum] === 0) {
      this.isTight[sum] = 1;
      this.tight[this.tightCount++] = sum;
    }
  }

  /** Gives back the room that a choice took: `side` is 0 if it was taken, and 1 if it was hidden. */
  private refund(choice: number, side: number): void {
    const { starts, keys, values } = this.incidence.sumsOf;
    this.effort += 3 * (starts[choice + 1] - starts[choice]);
    for (let i = starts[choice]; i < starts[choice + 1]; i++) {
      this.room[2 * keys[i] + (values[i] > 0 ? side : 1 - side)] += Math.abs(values[i]);
    }
  }

  /** Revises the tight sums until none changes, and tells whether a solution may remain. */
  private settle(): boolean {
    while (this.tightCount > 0) {
      const sum = this.tight[--this.tightCount];
      this.isTight[sum] = 0;
      if (!this.failed) this.revise(sum);
    }
    return !this.failed;
  }

  /** Hides the choices that a sum has no room for, and forces those that it cannot do without. */
  private revise(sum: number): void {
    const { starts, keys, values } = this.incidence.sums;
    const { sitesOf } = this.incidence;
    this.effort += starts[sum + 1] - starts[sum];
    for (let i = starts[sum]; i < starts[sum + 1] && !this.failed; i++) {
      const choice = keys[i];
      if (!this.isLive(choice)) continue;
      const side = 2 * sum + (values[i] > 0 ? 0 : 1);
      const first = sitesOf.starts[choice];
      if (Math.abs(values[i]) > this.room[side]) this.hide(choice);
      else if (Math.abs(values[i]) > this.room[side ^ 1] && this.liveAt[sitesOf.keys[first]] > 1) {
        // Hiding the other choices of one of its sites forces this one.
        this.live[choice >> 5] ^= 1 << choice;
        this.hideGroups(sitesOf.keys, first, first + 1);
        this.live[choice >> 5] ^= 1 << choice;
      }
    }
  }
}
