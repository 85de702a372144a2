import type { Heap } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import type { StateSpace } from "../space.js";
import { type Course, type Edit, type Factor, ONE, type Step, VERBS, type Word } from "./course.js";
import { Rectangles } from "./rectangles.js";
import { type RankBlock, rankOf, type Side, type Words, wordsOf } from "./words.js";

/** An edit among the lists. */
export interface Stored extends Required<Pick<Edit, "keep" | "weight" | "score">> {
  at: number;
  /** The states that it covers. */
  area: number;
}

/** A step over ranks. */
export interface Crossing {
  step: Step;
  /** The blocks to transpose first. */
  transposed: RankBlock[];
  /** The states before it that it makes into whole solutions, with the factors of this step and all later ones. */
  closings: (Factor & { state: number })[];
  /** Present where it first writes to new planes, of so many states. */
  renewal?: { states: number; edits: Stored[] };
  edits: Stored[];
  /** Its values must be up to date afterwards: at the end, and now and then for a snapshot. */
  settles: boolean;
}

const SETTLING = 12;

/** All words of the frontier, whether they occur or not, so that a state needs no key. */
export class RankedSpace implements StateSpace<Crossing> {
  readonly rectangles: Rectangles;
  /** By sector. */
  private words: Words[];
  private readonly layouts = new Map<string, Words[]>();
  /** By step, what it and the later ones multiply a complete solution by. */
  private readonly rests: Factor[] = [];
  private readonly known = new Map<Edit, Stored>();

  constructor(
    heap: Heap,
    private readonly course: Course,
    public step = 0,
  ) {
    this.rectangles = new Rectangles(heap);
    this.rests[course.steps.length] = ONE;
    for (let i = course.steps.length - 1; i > step; i--) {
      const [{ idle }, rest] = [course.steps[i], this.rests[i + 1]];
      this.rests[i] = { weight: idle.weight * rest.weight, score: idle.score + rest.score };
    }
    this.words = this.wordsAt(course.steps[Math.max(step - 1, 0)], this.sectors);
  }

  get finished(): boolean {
    return this.step === this.course.steps.length;
  }

  get states(): number {
    return this.words[this.words.length - 1].end;
  }

  get progress(): number {
    return this.step / this.course.steps.length;
  }

  rankOf({ sector, place, signs }: Word): number {
    return rankOf(this.words[sector], place, signs);
  }

  *advance(): Work<Crossing> {
    const [step, old] = [this.course.steps[this.step], this.words];
    const before = this.wordsAt(step, this.sectors);
    this.words = before;
    const transposed = before === old ? [] : old.flatMap(({ blocks }) => blocks);
    const { weight, score } = this.rests[++this.step];
    const closings = step.closings
      .map((word) => ({ state: this.rankOf(word), weight: word.weight * weight, score: word.score + score }))
      .filter((closing) => closing.weight !== 0n);
    if (this.finished) return { step, transposed, closings, edits: [], settles: true };
    const after = this.wordsAt(step, step.sectors);
    this.words = after;
    const [rising, edits]: Stored[][] = [[], []];
    for (const edit of step.edits) {
      const renews = after !== before && edit.rises;
      if (!this.known.has(edit)) {
        this.known.set(edit, this.stored(edit, renews ? before : after, after));
        yield {};
      }
      (renews ? rising : edits).push(this.known.get(edit) as Stored);
    }
    return {
      step,
      transposed,
      closings,
      edits,
      settles: this.step % SETTLING === 0,
      renewal: after === before ? undefined : { states: this.states, edits: rising },
    };
  }

  private get sectors(): [number, number] {
    return (this.course.steps[this.step - 1] ?? this.course).sectors;
  }

  private stored(edit: Edit, before: Words[], after: Words[]): Stored {
    const { verb, keep = 1n, weight = 1n, score = 0, sector = 0, rises } = edit;
    const { records, area } = this.rectangles.of(edit, before[sector], after[sector + Number(!!rises)]);
    const factors = new Int32Array(Float64Array.of(Number(keep), Number(weight)).buffer);
    const { start } = this.rectangles.stored([...factors, VERBS.indexOf(verb), records.length / 4, ...records]);
    return { at: start, area, keep, weight, score };
  }

  /** The half in which a step works gives the rows, so that it adds whole rows at once. */
  private wordsAt({ place }: Step, [first, last]: [number, number]): Words[] {
    const { course, layouts } = this;
    const major: Side = place < course.language.cut ? "left" : "right";
    const key = `${first} ${last} ${major}`;
    if (!layouts.has(key)) {
      const sectors: Words[] = [];
      for (let sector = first; sector <= last; sector++)
        sectors[sector] = wordsOf(course.language, sector, major, sectors[sector - 1]?.end);
      layouts.set(key, sectors);
    }
    return layouts.get(key) as Words[];
  }
}
