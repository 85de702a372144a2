// When a method that needs little memory is refused for its time.

import type { Limit } from "../errors.js";

const MAX_SECONDS = 1e6;

/** The limit that a plan of so many seconds meets, if any. */
export function tooLong(seconds: number, reason: string): Limit | undefined {
  if (seconds < MAX_SECONDS) return undefined;
  return { limit: "time", reason, needed: seconds, allowed: MAX_SECONDS, unit: "seconds", remedies: ["smaller"] };
}
