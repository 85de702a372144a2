// Takes the terms across the steps, and adds up the solutions as they become complete.

import type { Semiring } from "../../../semirings/semiring.js";
import { sumOf } from "../../../semirings/totals.js";
import type { Part, Work } from "../../../work.js";
import type { Carrier } from "../space.js";
import { GAVE_UP } from "../values/rounding.js";
import type { Factor } from "./course.js";
import type { Planes, Term } from "./planes.js";
import type { Crossing, Stored } from "./space.js";

/** What a snapshot has beside its tables, which are the planes of each term in turn. */
export interface Saved {
  /** Each term's score, the number of its planes, and its bits. */
  terms: number[][];
  range?: object;
  /** The part of the solutions that are complete. */
  found: string[];
}

export class RankedCarrier implements Carrier<Crossing> {
  private readonly terms = new Map<number, Term>();
  /** What is yet to be done to every term. It waits for an edit between terms, so that a term is fetched only once. */
  private waiting: ((term: Term) => Work<void>)[] = [];
  /** By the score of its term, the solutions that are complete. */
  private readonly found = new Map<number, unknown>();

  constructor(
    private readonly planes: Planes,
    private readonly semiring: Semiring,
    private readonly finish: (found: unknown) => unknown,
  ) {}

  start(state: number): void {
    const plane = this.planes.zeros();
    this.planes.writeOne(plane, state);
    this.terms.set(0, { score: 0, planes: [plane], bits: 1 });
  }

  /** It takes the tables out of their list, so that they are not held twice. */
  restore({ terms, range, found }: Saved, tables: Uint8Array[]): void {
    for (const [score, length, bits] of terms) {
      const planes = Array.from({ length }, () => this.planes.zeros());
      for (const plane of planes) this.planes.bytesOf(plane).set(tables.shift() as Uint8Array);
      this.terms.set(score, { score, planes, bits });
    }
    this.planes.range = structuredClone(range);
    this.found.set(0, this.semiring.read(found.map(BigInt)));
  }

  /** Absent while some work waits. The tables are views, which are valid until the next allocation. */
  get saver(): (() => Saved & { tables: Uint8Array[] }) | undefined {
    const save = () => {
      const terms = [...this.terms.values()];
      return {
        terms: terms.map(({ score, planes, bits }) => [score, planes.length, bits]),
        range: structuredClone(this.planes.range),
        found: this.semiring.write(this.total()).map(String),
        tables: terms.flatMap(({ planes }) => planes.map((plane) => this.planes.bytesOf(plane))),
      };
    };
    return this.waiting.length > 0 || this.planes.lost ? undefined : save;
  }

  *cross({ step, transposed, closings, renewal, edits, settles }: Crossing): Work<void> {
    const { planes } = this;
    if (transposed.length > 0) this.waiting.push((term) => planes.transpose(term, transposed));
    this.waiting.push((term) => {
      for (const closing of closings) this.close(term, closing);
      return planes.allow(term, step);
    });
    if (renewal) {
      yield* this.settle();
      yield* planes.renew(this.terms.values(), renewal.states, renewal.edits);
    }
    for (let first = 0, end = 0; first < edits.length; first = ++end) {
      while (end < edits.length && !planes.moves(edits[end])) end++;
      const staying = edits.slice(first, end);
      this.waiting.push((term) => planes.edit(term, staying));
      if (end < edits.length) yield* this.shift(edits[end]);
    }
    if (settles || this.terms.size < 2) yield* this.settle();
  }

  satisfied(): boolean {
    return this.planes.lost;
  }

  result(): Part {
    return this.planes.lost ? GAVE_UP : this.semiring.write(this.finish(this.total()));
  }

  private close(term: Term, { state, weight, score }: Factor & { state: number }): void {
    const { semiring, found } = this;
    const value = semiring.multiply(this.planes.read(term, state, semiring), semiring.of(weight, 0n));
    found.set(term.score + score, semiring.add(found.get(term.score + score) ?? semiring.zero, value));
  }

  private total(): unknown {
    const { semiring } = this;
    const sorted = [...this.found].sort(([a], [b]) => a - b);
    return sumOf(
      semiring,
      sorted.map(([score, value]) => semiring.multiply(value, semiring.of(1n, BigInt(score)))),
    );
  }

  private *settle(): Work<void> {
    for (const term of this.terms.values()) for (const work of this.waiting) yield* work(term);
    this.waiting = [];
  }

  /** An edit with a score. It goes against the direction of that, so that each term is read before it is written. */
  private *shift(edit: Stored): Work<void> {
    const { terms, waiting } = this;
    const behind = new Set(terms.keys());
    const scores = new Set([...behind].flatMap((score) => [score, score + edit.score]));
    for (const score of [...scores].sort((a, b) => Math.sign(edit.score) * (b - a))) {
      for (const used of [score, score - edit.score])
        if (behind.delete(used)) for (const work of waiting) yield* work(terms.get(used) as Term);
      const term = terms.get(score) ?? { score, planes: [], bits: 0 };
      yield* this.planes.shift(terms.get(score - edit.score)?.planes ?? [], term, edit);
      if (term.planes.length > 0) terms.set(score, term);
      else terms.delete(score);
    }
    this.waiting = [];
  }
}
