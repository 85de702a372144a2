// Sparse elimination by the multifrontal method. A front is a dense square of the rows and columns that some eliminated
// ones have touched. It waits for the first of them, and is then added to the others that wait there.

import type { Work } from "../../work.js";

/** Rows and columns are numbered in the order of elimination. */
export interface Entry<Value> {
  row: number;
  column: number;
  value: Value;
}

/**
 * The places before `done` are eliminated. Those up to `ready` get no further sums, and so may be pivots. From there on
 * the rows and the columns have the same numbers, rising.
 */
export interface Front<Cells> {
  cells: Cells;
  rows: number[];
  columns: number[];
  done: number;
  ready: number;
}

/** The numbers of one elimination. A cell is known by its row times the size of the front, plus its column. */
export interface Elimination<Cells, Value> {
  /** It may use the `spare` ones again, which are as many. */
  zeros(count: number, spare?: Cells): Cells;
  add(cells: Cells, cell: number, value: Value): void;
  /** Adds the rest of one row of a front, from its column `done` on, to the cells `start` + the places of those columns. */
  addRow(cells: Cells, start: number, places: number[], front: Front<Cells>, row: number): void;
  /** Takes what pivots it can. In the `last` call for a front, that must be all. False gives up. */
  pivot(front: Front<Cells>, last: boolean): Work<boolean>;
}

/** Says whether it came to an end. The time is that of the fill, unless many pivots have to wait. */
export function* eliminate<Cells, Value>(
  size: number,
  entries: Iterable<Entry<Value>>,
  numbers: Elimination<Cells, Value>,
): Work<boolean> {
  const byFirst = Array.from({ length: size }, (): Entry<Value>[] => []);
  for (const entry of entries) byFirst[Math.min(entry.row, entry.column)].push(entry);
  const waiting = new Map<number, Front<Cells>[]>();
  const [placeOf, seenAt] = [new Int32Array(size), new Int32Array(size).fill(-1)];
  // Each new typed array brings a collection of V8's whole heap nearer, so old ones are used again.
  const spare: Cells[][] = [];
  const zeros = (width: number): Cells => {
    spare[classOf(width)] ??= [];
    return numbers.zeros(Math.ceil(2 ** (classOf(width) / 2)), spare[classOf(width)].pop());
  };
  for (let first = 0; first < size; first++) {
    const [fronts, touched] = [waiting.get(first) ?? [], [first]];
    waiting.delete(first);
    seenAt[first] = first;
    const touch = (number: number): void => {
      if (seenAt[number] !== first) touched.push(number);
      seenAt[number] = first;
    };
    for (const { rows, ready } of fronts) for (let place = ready; place < rows.length; place++) touch(rows[place]);
    for (const { row, column } of byFirst[first]) touch(Math.max(row, column));
    const goesOn = fronts.length === 1 && touched.length === fronts[0].rows.length - fronts[0].ready;
    const front = goesOn ? fronts[0] : outline(fronts, touched, zeros);
    const width = front.rows.length;
    for (let place = front.ready; place < width; place++) placeOf[front.rows[place]] = place;
    if (!goesOn) gather(front, fronts, placeOf, numbers);
    for (const { cells, rows } of goesOn ? [] : fronts) spare[classOf(rows.length)].push(cells);
    for (const { row, column, value } of byFirst[first].splice(0))
      numbers.add(front.cells, placeOf[row] * width + placeOf[column], value);
    const next = front.rows[++front.ready];
    if (!(yield* numbers.pivot(front, next === undefined))) return false;
    if (next !== undefined) {
      if (!waiting.has(next)) waiting.set(next, []);
      waiting.get(next)?.push(front);
    }
    if (width > 100 || first % 1024 === 0) yield { done: first / size };
  }
  return true;
}

/** Fronts of one class k have room for 2^(k/2) cells. */
function classOf(width: number): number {
  return Math.ceil(4 * Math.log2(width) + 1e-9);
}

/** A front of zeros, for the pivots that still wait in some others, and then the numbers that they have touched. */
function outline<Cells>(fronts: Front<Cells>[], touched: number[], zeros: (width: number) => Cells): Front<Cells> {
  touched.sort((a, b) => a - b);
  const [rows, columns] = (["rows", "columns"] as const).map((side) =>
    fronts.flatMap((front) => front[side].slice(front.done, front.ready)).concat(touched),
  );
  return { cells: zeros(rows.length), rows, columns, done: 0, ready: rows.length - touched.length };
}

function gather<Cells>(
  whole: Front<Cells>,
  fronts: Front<Cells>[],
  placeOf: Int32Array,
  numbers: Elimination<Cells, unknown>,
): void {
  let delayed = 0;
  for (const front of fronts) {
    const { rows, done, ready } = front;
    const places = new Array<number>(rows.length);
    for (let place = done; place < rows.length; place++)
      places[place] = place < ready ? delayed++ : placeOf[rows[place]];
    for (let row = done; row < rows.length; row++)
      numbers.addRow(whole.cells, places[row] * whole.rows.length, places, front, row);
  }
}
