import { test } from "vitest";

/** A test of some seconds, which `npm run test:slow` runs. A whole file says so with the tag "slow" in its first line. */
export const slow = (name, run) => test(name, { tags: ["slow"] }, run);
