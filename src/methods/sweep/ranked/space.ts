import { END, IDLE } from "../../../systems/rules/degrees.js";
import type { Block, Heap } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import type { StateSpace } from "../space.js";
import { closings, editsOf, loadOf, VERBS } from "./edits.js";
import { rectanglesOf } from "./rectangles.js";
import { placeAt, type Snake } from "./snake.js";
import { type RankBlock, rankOf, type Side, type Words, wordsOf } from "./words.js";

/** A rectangle in the heap: its rows, and then its runs. */
export interface Stored {
  verb: number;
  block: Block;
  rows: number;
  runs: number;
  area: number;
}

/** One vertex's step. */
export interface Crossing {
  /** The blocks to transpose first. */
  transposed: RankBlock[];
  /** The states before it that it makes into whole solutions. */
  closing: number[];
  rectangles: Stored[];
  /** The most counts that it adds into one. */
  load: number;
  /** Present where it writes to a new layer, of so many states. */
  fresh?: number;
}

/** All Motzkin words of the frontier, whether they occur or not, so that a state needs no key. */
export class RankedSpace implements StateSpace<Crossing> {
  private loose: number;
  private words: Words;
  private readonly isPath: boolean;
  /** The last vertex that a solution cannot do without. */
  private readonly lastNeeded: number;
  private readonly layouts = new Map<string, Words>();
  private readonly known = new Map<string, Stored[]>();

  constructor(
    private readonly heap: Heap,
    private readonly snake: Snake,
    public step = 0,
  ) {
    const { vertices } = snake;
    this.loose = vertices.slice(0, step).filter(({ degrees }) => degrees === END).length;
    this.words = this.wordsAt(Math.max(step - 1, 0));
    this.isPath = vertices.some(({ degrees }) => degrees === END);
    this.lastNeeded = vertices.findLastIndex(({ degrees }) => !(degrees & IDLE));
  }

  get finished(): boolean {
    return this.step === this.snake.vertices.length;
  }

  get states(): number {
    return this.words.size;
  }

  get progress(): number {
    return this.step / this.snake.vertices.length;
  }

  *advance(): Work<Crossing> {
    const { snake, step, loose, words: old, heap, known } = this;
    const before = this.wordsAt(step);
    const transposed = before === old ? [] : old.blocks;
    const [vertex, place] = [snake.vertices[step], placeAt(snake, step)];
    const signs = step >= this.lastNeeded ? closings(vertex, loose, this.isPath) : [];
    const closing = signs.map((pair) => rankOf(before, place, pair));
    this.step++;
    if (this.finished) return { transposed, closing, rectangles: [], load: 1 };
    if (vertex.degrees === END) this.loose++;
    this.words = this.wordsAt(step);
    const rectangles: Stored[] = [];
    for (const edit of editsOf(vertex, loose)) {
      const key = JSON.stringify([edit, place, loose, this.loose]);
      if (!known.has(key)) {
        const stored = rectanglesOf(edit, place, before, this.words).map(({ rows, runs, area }) => {
          const block = heap.store(rows.concat(runs));
          return { verb: VERBS.indexOf(edit.verb), block, rows: rows.length / 2, runs: runs.length / 3, area };
        });
        known.set(key, stored);
        yield {};
      }
      rectangles.push(...(known.get(key) as Stored[]));
    }
    const fresh = this.words === before ? undefined : this.words.size;
    return { transposed, closing, rectangles, load: loadOf(vertex, snake.width + 1), fresh };
  }

  /** The half in which a step works gives the rows, so that it adds whole rows at once. */
  private wordsAt(step: number): Words {
    const { snake, loose, layouts } = this;
    const major: Side = placeAt(snake, step) < snake.cut ? "left" : "right";
    const key = `${loose} ${major}`;
    if (!layouts.has(key)) layouts.set(key, wordsOf(snake.width + 1, snake.cut, loose, major));
    return layouts.get(key) as Words;
  }
}
