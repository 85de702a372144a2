// The programs and the table of assembly/sweep/first-free-cell.ts.

import { orBits, reserve } from "../steps/layout.js";
import type { Cover, Placement } from "./cover.js";

const [SITES, DEAD, MOVES, WAYS, ROW_END] = [0, 2, 4, 5, 6];

/** A program has at most this many moves. */
const MOVES_EACH = 64;

export function programsAt(cover: Cover, step: number): number[][] {
  const made = cover.made[step];
  return Array.from({ length: Math.ceil(made.length / MOVES_EACH) }, (_, i) =>
    programOf(cover, step, made.slice(MOVES_EACH * i, MOVES_EACH * (i + 1))),
  );
}

function programOf({ neighbors, span, deadlines, mirror }: Cover, step: number, made: Placement[]): number[] {
  const code = [0, 0, 0, 0, 0, 0, 0, 0];
  code[ROW_END] = mirror ? mirror.length - (step % mirror.length) : 64;
  for (const { steps, supplies } of made) {
    const move = reserve(code, 4);
    for (const covered of steps) orBits(code, move, covered - step, 1);
    for (const supply of supplies) orBits(code, move, span + supply, 1);
    // After a supply's last chance, only keys that have used it go on.
    deadlines.forEach((last, supply) => {
      if (last === undefined || last > step || supplies.includes(supply)) return;
      orBits(code, move, span + supply, 1);
      orBits(code, move + 2, span + supply, 1);
    });
  }
  code[MOVES] = made.length;
  const ways = new Map<number, number>();
  for (let bit = 0; bit < span; bit++) {
    orBits(code, SITES, bit, 1);
    const around = neighbors[step + bit]?.map((near) => near - step);
    if (!around || around.some((near) => near >= 64)) continue;
    orBits(code, DEAD, bit, 1);
    for (const near of around) {
      if (near < 0) continue;
      if (!ways.has(near - bit)) ways.set(near - bit, code.push(0, 0, (near - bit) & 63, 0) - 4);
      orBits(code, ways.get(near - bit) as number, bit, 1);
    }
  }
  code[WAYS] = ways.size;
  code.push(0, 0, 0, 0);
  return code;
}

/** For each byte of a key that starts at a row, and each of its values, the mirrored bits. */
export function mirrorTable({ mirror = [] }: Cover): Int32Array {
  const table = new Int32Array(2 * 8 * 256);
  for (let bit = 0; bit < 64 && mirror.length > 0; bit++) {
    const image = bit - (bit % mirror.length) + mirror[bit % mirror.length];
    for (let value = 0; value < 256 && image < 64; value++)
      if (value & (1 << (bit & 7))) table[2 * (256 * (bit >> 3) + value) + (image >> 5)] |= 1 << (image & 31);
  }
  return table;
}
