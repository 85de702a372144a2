// Brings what an earlier release stored into today's form. Tasks and finished parts have never changed.

import type { Snapshot } from "../../work.js";

/** Ranked states in version 2, whose one table has the limbs of each state side by side. */
interface Ranked {
  snake: { width: number; cut: number };
  step: number;
  found: string;
  form: { size: number; limbs: number; bits: number };
}

/** A snapshot from a file of this version. */
export function migrated({ position, tables }: Snapshot, version: number): Snapshot {
  // Version 1 knew only the hashed sweep.
  const named = { engine: "hashed", ...(position as object) };
  return version < 3 && named.engine === "ranked"
    ? inPlanes(position as Ranked, tables[0])
    : { position: named, tables };
}

function inPlanes({ snake, step, found, form: { size, limbs, bits } }: Ranked, table: Uint8Array): Snapshot {
  const words = new Int32Array(table.buffer, table.byteOffset, 2 * size * limbs);
  const tables = Array.from({ length: limbs }, (_, limb) => {
    const plane = new Int32Array(2 * size);
    for (let at = 0; at < plane.length; at++) plane[at] = words[(at & ~1) * limbs + 2 * limb + (at & 1)];
    return new Uint8Array(plane.buffer);
  });
  const backward = snake.cut < (snake.width + 2) >> 1;
  return { position: { engine: "ranked", backward, step, found: ["0", found], terms: [[0, limbs, bits]] }, tables };
}
