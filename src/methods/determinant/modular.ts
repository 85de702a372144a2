// A determinant modulo any number, in one elimination. A pivot must have an inverse, so it is looked for among the rows
// and columns that are ready, and waits for more where there is none. What is left at the end takes Euclid's algorithm.

import { gcd, inverse, reduce } from "../../math/integers.js";
import type { Work } from "../../work.js";
import { positions } from "../order/orders.js";
import { type Elimination, eliminate, type Front } from "./fronts.js";
import type { Matrix } from "./matrix.js";

/** Below this, residues are 32-bit integers. */
export const SHORT_MODULUS = 2n ** 30n;

type Cells = Int32Array | bigint[];

/** The residues of a front, each from 0 to the modulus less 1. */
interface Residues extends Omit<Elimination<Cells, bigint>, "pivot"> {
  /** Takes `factor` times the cells first..end-1 from those that are `offset` further. */
  subtract(cells: Cells, first: number, end: number, offset: number, factor: bigint): void;
}

/** The quotient from doubles is off by at most 1, so the remainder is within 2^31 in size, and 32-bit products give it. */
function short(given: bigint): Residues {
  const modulus = Number(given) | 0;
  return {
    zeros: (count, spare) => (spare as Int32Array | undefined)?.fill(0) ?? new Int32Array(count),
    add(cells: Int32Array, cell, value) {
      cells[cell] = (cells[cell] + Number(reduce(value, given))) % modulus;
    },
    addRow(cells: Int32Array, start, places, { cells: from, done }: Front<Int32Array>, row) {
      for (let column = done, at = row * places.length + done; column < places.length; column++, at++) {
        const sum = cells[start + places[column]] + from[at] - modulus;
        cells[start + places[column]] = sum + ((sum >> 31) & modulus);
      }
    },
    subtract(cells: Int32Array, first, end, offset, factor) {
      const times = Number(factor) | 0;
      const share = times / modulus;
      for (let at = first; at < end; at++) {
        // The product less its nearest multiple of the modulus, which is under 0.51 of that in size.
        const product = (Math.imul(cells[at], times) - Math.imul((cells[at] * share + 0.5) | 0, modulus)) | 0;
        const rest = (cells[at + offset] - product - ((product >> 31) & modulus)) | 0;
        cells[at + offset] = rest + ((rest >> 31) & modulus);
      }
    },
  };
}

function long(modulus: bigint): Residues {
  return {
    zeros: (count) => new Array<bigint>(count).fill(0n),
    add(cells: bigint[], cell, value) {
      cells[cell] = reduce(cells[cell] + value, modulus);
    },
    addRow(cells: bigint[], start, places, { cells: from, done }: Front<bigint[]>, row) {
      for (let column = done; column < places.length; column++)
        cells[start + places[column]] = (cells[start + places[column]] + from[row * places.length + column]) % modulus;
    },
    subtract(cells: bigint[], first, end, offset, factor) {
      const times = modulus - factor;
      for (let at = first; at < end; at++) cells[at + offset] = (cells[at + offset] + times * cells[at]) % modulus;
    },
  };
}

/** Of a matrix whose blocks are single rows, eliminated in this order. */
export function* determinantModulo({ rows }: Matrix, order: readonly number[], modulus: bigint): Work<bigint> {
  const place = positions(order);
  const residues = modulus < SHORT_MODULUS ? short(modulus) : long(modulus);
  /** By row, the column of its pivot. */
  const partners = new Int32Array(rows.length);
  /** Those found so far, which show quickly that most other residues have no inverse. */
  const divisors: bigint[] = [];
  let product = 1n;

  function hasInverse(value: bigint): boolean {
    if (divisors.some((divisor) => value % divisor === 0n)) return false;
    const shared = gcd(value, modulus);
    if (shared !== 1n) divisors.push(shared);
    return shared === 1n;
  }

  function* pivot(front: Front<Cells>, last: boolean): Work<boolean> {
    const [{ cells, ready }, width] = [front, front.rows.length];
    const at = (row: number, column: number): bigint => BigInt(cells[row * width + column]);
    const subtract = (row: number, factor: bigint, from = front.done): void =>
      residues.subtract(cells, from * width + front.done, (from + 1) * width, (row - from) * width, factor);
    for (let searches = true; front.done < ready; front.done++) {
      const { done } = front;
      const found: number[] | undefined | false =
        searches && findCell(front, (cell) => !!cells[cell] && hasInverse(BigInt(cells[cell])));
      if (!found && !last) return true;
      searches = !!found;
      if (found) {
        moveToCorner(front, found);
        const scale = inverse(at(done, done), modulus);
        for (let row = done + 1; row < width; row++)
          if (cells[row * width + done]) subtract(row, (at(row, done) * scale) % modulus);
      }
      for (let row = done + 1; !found && row < width; row++) {
        for (; cells[row * width + done]; moveToCorner(front, [row, done]))
          subtract(done, at(done, done) / at(row, done), row);
      }
      product = (product * at(done, done)) % modulus;
      partners[front.rows[done]] = front.columns[done];
      if (width > 100) yield {};
    }
    return true;
  }

  const entries = rows.flatMap((list, row) =>
    list.map(({ column, value }) => ({ row: place[row], column: place[column], value })),
  );
  yield* eliminate(rows.length, entries, { ...residues, pivot });
  return reduce(isOdd(partners) ? -product : product, modulus);
}

/** The row and the column of a cell that is ready and passes the test. The latest are tried first. */
function findCell({ rows, done, ready }: Front<Cells>, test: (cell: number) => boolean): number[] | undefined {
  for (let row = ready - 1; row >= done; row--)
    for (let column = ready - 1; column >= done; column--) if (test(row * rows.length + column)) return [row, column];
  return undefined;
}

/** Exchanges a row and a column with the first that are left. */
function moveToCorner({ cells, rows, columns, done }: Front<Cells>, [row, column]: number[]): void {
  const exchange = <Item>(list: Item[], a: number, b: number): void => {
    const item = list[a];
    list[a] = list[b];
    list[b] = item;
  };
  const width = rows.length;
  for (let i = done; row > done && i < width; i++) exchange(cells as bigint[], row * width + i, done * width + i);
  for (let i = done; column > done && i < width; i++) exchange(cells as bigint[], i * width + column, i * width + done);
  exchange(rows, row, done);
  exchange(columns, column, done);
}

/** Whether a permutation is odd. It sorts the permutation. */
function isOdd(images: Int32Array): boolean {
  let odd = false;
  for (let i = 0; i < images.length; i++) {
    for (let image = images[i]; image !== i; image = images[i], odd = !odd)
      [images[i], images[image]] = [images[image], image];
  }
  return odd;
}
