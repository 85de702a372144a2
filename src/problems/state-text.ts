import { isRecord } from "../arguments.js";

/** Tells apart the states of a user's automaton. Throws a TypeError for one that has no such text, as a Set has not. */
export function stateText(state: unknown): string {
  return JSON.stringify(state, printable);
}

/** The same, but the order of an object's keys does not matter, and undefined in a list is not null. */
export function stateKey(state: unknown): string {
  return JSON.stringify(state, function (key, value) {
    if (value === undefined && Array.isArray(this)) return { undefined: true };
    const printed = printable(key, value);
    return isRecord(printed)
      ? Object.fromEntries(Object.entries(printed).sort(([a], [b]) => (a < b ? -1 : 1)))
      : printed;
  });
}

function printable(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return { bigint: String(value) };
  const plain = typeof value !== "object" || value === null || Array.isArray(value) || value.constructor === Object;
  if (plain && typeof value !== "function" && (typeof value !== "number" || Number.isFinite(value))) return value;
  throw new TypeError(
    `a state must be made of finite numbers, strings, arrays and plain objects, not ${String(value)}`,
  );
}
