// Each test swaps a counter for one with a real fault, and expects the check that guards it to notice.
import { afterEach, expect, test, vi } from "vitest";
import type { CornerTask } from "../../src/triangle/corner.js";
import type { TriangleOptions } from "../../src/triangle/count.js";
import type { Work } from "../../src/work.js";
import { KNOWN } from "./known.js";

const ROWS = "../../src/triangle/rows.js";
const TRACE = "../../src/triangle/trace.js";

afterEach(() => {
  vi.doUnmock(ROWS);
  vi.doUnmock(TRACE);
});

/** A fresh copy of the library, in which no checkpoint has passed. */
async function load() {
  vi.resetModules();
  const { triangleCount } = await import("../../src/triangle/count.js");
  const { finish } = await import("../../src/questions/finish.js");
  const { performCorner } = await import("../../src/triangle/corner.js");
  const { CheckError } = await import("../../src/errors.js");
  const count = (n: number, options: TriangleOptions = {}) => finish(triangleCount(n, options));
  const partsOf = (work: Work<bigint>) =>
    (work.next().value as { tasks: CornerTask[] }).tasks.map((task) => finish(performCorner(task)));
  return { count, triangleCount, partsOf, CheckError };
}

function breakRows(fault: (count: (n: number) => bigint, n: number) => bigint) {
  vi.doMock(ROWS, async (original) => {
    const real = await original<typeof import("../../src/triangle/rows.js")>();
    return { ...real, countByRows: (n: number) => fault(real.countByRows, n) };
  });
}

test("the checkpoints catch a counter that forgets the contacts between rows", async () => {
  breakRows((_, n) => 3n ** BigInt(n) * 2n ** BigInt(n * n - n));
  const { count, CheckError } = await load();
  expect(() => count(8)).toThrow(CheckError);
  expect(() => count(8)).toThrow(/T\(2\) is 36 .* 24 by brute force/);
  expect(() => count(12)).toThrow(CheckError);
  expect(count(2, { skipCheckpoints: true })).toBe(36n);
});

test("verify catches a counter that wraps at 32 bits, which passes the checkpoints", async () => {
  breakRows((count, n) => BigInt.asUintN(32, count(n)));
  const { count, CheckError } = await load();
  expect(count(8)).not.toBe(KNOWN[7]);
  expect(() => count(8, { verify: true })).toThrow(CheckError);
});

test("the checkpoints catch a trace that drops a block's last row", async () => {
  vi.doMock(TRACE, async (original) => {
    const real = await original<typeof import("../../src/triangle/trace.js")>();
    const traceOfCube: typeof real.traceOfCube = (kernels, block, order, prime) =>
      real.traceOfCube(kernels, block, order - 1, prime);
    return { ...real, traceOfCube };
  });
  const { count } = await load();
  expect(() => count(12)).toThrow(/checkpoint failed: the method "corner"/);
  expect(() => count(9, { skipCheckpoints: true, verify: true })).toThrow(/disagree|by the method "bigint"/);
});

test("the spare primes catch any one wrong residue", async () => {
  const { triangleCount, partsOf, CheckError } = await load();
  const start = () => triangleCount(12, { skipCheckpoints: true });
  const parts = partsOf(start());
  for (const [task, part] of parts.entries()) {
    for (const [lane, residue] of part.entries()) {
      const work = start();
      work.next();
      expect(() => work.next(parts.with(task, part.with(lane, residue + 1n)))).toThrow(CheckError);
    }
  }
});

test("verify adds primes that the count did not use, and heeds them", async () => {
  const { triangleCount, partsOf, CheckError } = await load();
  const plain = partsOf(triangleCount(12, { skipCheckpoints: true }));
  const work = triangleCount(12, { skipCheckpoints: true, verify: true });
  const parts = partsOf(work);
  expect(parts.slice(0, -1)).toEqual(plain);
  const [first, second] = parts[plain.length];
  expect(() => work.next([...plain, [first, second + 1n]])).toThrow(CheckError);
});
