import { expect, test } from "vitest";
import { finish } from "../../src/questions/finish.js";
import { cornerTask, performCorner } from "../../src/triangle/corner.js";
import { triangleCount } from "../../src/triangle/count.js";
import { acquire, release } from "../../src/triangle/kernels.js";
import { blockBytes } from "../../src/triangle/layout.js";
import { primesFor } from "../../src/triangle/primes.js";
import { traceOfCube } from "../../src/triangle/trace.js";
import { KNOWN } from "./known.js";
import { SWEEP_MODULUS, sweep } from "./sweep.js";

const PRIMES = primesFor(100, 0).slice(0, 8);
const residues = (count: bigint, primes: number[]) => primes.map((prime) => count % BigInt(prime));

// SWEEP=21 goes further, in 2.3 GB. Each size takes three times as long as the last.
const SWEPT = Number(process.env.SWEEP ?? 18);

test(`agrees with a plain row sweep up to size ${SWEPT}`, () => {
  const counts = Array.from({ length: SWEPT }, (_, i) => finish(triangleCount(i + 1, { method: "corner" })));
  expect(counts.map((count) => Number(count % BigInt(SWEEP_MODULUS)))).toEqual(sweep(SWEPT));
});

test("agrees with the stored results of a longer row sweep", () => {
  expect([19, 20].map((n) => finish(triangleCount(n, { modulus: 32_749 })))).toEqual([18_167n, 17_304n]);
});

test("counts grow by the honeycomb's colorings per site", () => {
  const counts = [20, 21, 22, 23, 24, 25, 26].map((n) => finish(triangleCount(n, {})));
  const growth = counts
    .slice(2)
    .map((next, i) => Math.sqrt(Number((next * counts[i] * 10n ** 18n) / counts[i + 1] ** 2n) / 1e18));
  expect(growth).toEqual(growth.toSorted((a, b) => a - b));
  for (const value of growth) expect(value).toBeCloseTo(1.6600877056, 6);
});

test.each([1, 2, 3, 4, 5, 8])("takes %i primes at once, over memory that is not clean", (lanes) => {
  const primes = PRIMES.slice(0, lanes);
  for (let n = 6; n <= 16; n++) {
    const task = cornerTask(n, primes);
    const machine = acquire(task.bytes);
    new Uint8Array(machine.memory.buffer, 0, task.bytes).fill(0xa5);
    release(machine);
    expect(finish(performCorner(task))).toEqual(residues(KNOWN[n - 1], primes));
  }
});

test("tasks that take turns on one thread keep apart", () => {
  const other = cornerTask(25, [PRIMES[0]]);
  const expected = finish(performCorner(other));
  const work = performCorner(cornerTask(25, PRIMES));
  let next = work.next();
  expect(next.done).toBe(false);
  expect(finish(performCorner(cornerTask(16, [13])))).toEqual([KNOWN[15] % 13n]);
  while (!next.done) next = work.next();
  expect(next.value[0]).toBe(expected[0]);
});

// The block with one value throughout has trace(B^3) = (order * value)^3. The largest values test the overflow bounds.
test.each([
  [1, 0],
  [13, 0],
  [2100, 0],
  [600, 2 ** 31],
])("traces a full block of order %i at address %i", (order, base) => {
  const prime = 8191;
  const block = base + 16 * order + 64;
  const { kernels, memory } = acquire(block + blockBytes(order));
  for (const value of [4095, 4096]) {
    new Uint16Array(memory.buffer, base, 8 * order).fill(value);
    kernels.clearPadding(block, order);
    for (let row = 0; row < order; row++) kernels.storeRow(block, row, base, prime);
    const work = traceOfCube(kernels, block, order, prime);
    let next = work.next();
    while (!next.done) next = work.next();
    expect((BigInt(next.value) - BigInt(order * value) ** 3n) % BigInt(prime)).toBe(0n);
  }
});
