// A dense sweep between two steps, as docs/stored-formats.md describes it.

import type { Snapshot } from "../../../work.js";
import type { Plan } from "../../job.js";
import { fingerprintOf } from "../steps/step.js";
import { restoredRange, type SavedRange, savedRange } from "../values/rounding.js";
import type { Planes } from "./panels.js";
import type { Details } from "./plan.js";
import { newWords, type Pool } from "./pool.js";
import type { Schedule } from "./schedule.js";
import type { Held, Place } from "./space.js";

export interface Position {
  engine: "dense";
  order: number[];
  details: Details;
  /** On disk, the step of a place has the key `leg`. */
  place: { pass: number; leg: number };
  fingerprint: string;
  layers: (Omit<Planes, "table" | "range"> & { range?: SavedRange })[];
  parts: string[][];
}

export function placeOf({ place: { pass, leg } }: Position): Place {
  return { pass, step: leg };
}

/** Covers the steps, the base of the limbs, and the blocks of the layers that are held there. */
export function fingerprintAt({ steps, turn, growth }: Schedule, { step }: Place): string {
  const held = [steps[turn - 1], steps.at(step - 1)].map((last) =>
    last?.backward ? last.phase.before : last?.phase.after,
  );
  return fingerprintOf(
    steps.flatMap(({ phase }) => phase.half.steps),
    JSON.stringify([Math.ceil(growth), held]),
  );
}

export function snapshotOf(
  { order, details }: Plan,
  schedule: Schedule,
  place: Place,
  { layers, parts }: Held,
  pool: Pool,
): Snapshot {
  const position: Position = {
    engine: "dense",
    order: order.sites,
    details: details as Details,
    place: { pass: place.pass, leg: place.step },
    fingerprint: fingerprintAt(schedule, place),
    layers: layers.map(({ terms, limbs, low, range }) => ({
      terms,
      limbs,
      low,
      ...(range && { range: savedRange(range) }),
    })),
    parts: parts.map((part) => part.map(String)),
  };
  const tables = [...layers.map(({ table }) => table), ...pool.used()];
  return { position, tables: tables.map((words) => new Uint8Array(words.buffer, words.byteOffset, words.byteLength)) };
}

/** Fills an empty pool. It takes the tables out of the snapshot as it goes, so that they are not held twice. */
export function restored({ position, tables }: Snapshot, pool: Pool): Held {
  const saved = position as Position;
  const layers = saved.layers.map(({ range, ...form }): Planes => {
    const bytes = tables.shift() as Uint8Array;
    const table = newWords(bytes.length / 4, pool.shared);
    new Uint8Array(table.buffer).set(bytes);
    return { ...form, table, range: range && restoredRange(range) };
  });
  pool.restore(
    tables,
    layers.map(({ table }) => table),
  );
  return { layers, parts: saved.parts.map((part) => part.map(BigInt)) };
}
