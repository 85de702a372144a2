import { describe, expect, test } from "vitest";
import { LimitError } from "../../src/errors.js";
import { bitLength, fromResidues, product } from "../../src/math/integers.js";
import { finish } from "../../src/questions/finish.js";
import { boundBits } from "../../src/triangle/bound.js";
import { type TriangleOptions, triangleCount, trianglePlan, triangleShard } from "../../src/triangle/count.js";
import { KNOWN } from "./known.js";

const count = (n: unknown, options: TriangleOptions = {}) => finish(triangleCount(n as number, options));

describe("counts", () => {
  test.each([
    [undefined, 16],
    ["rows", 8],
    ["corner", 16],
    ["bigint", 9],
    ["brute", 5],
  ])("the method %s gives the known values up to %i", (method, most) => {
    for (let n = 1; n <= most; n++) expect(count(n, { method })).toBe(KNOWN[n - 1]);
  });

  test.each([
    ["rows", 8],
    ["corner", 9],
    ["corner", 16],
    ["bigint", 8],
    ["bigint", 9],
    ["brute", 4],
  ])("the method %s verifies size %i", (method, n) => {
    expect(count(BigInt(n), { method, verify: true })).toBe(KNOWN[n - 1]);
  });

  // 11, 13 and 8171 are primes that the corner kernels take directly.
  test.each([1n, 2n, 3n, 7n, 11n, 13n, 143n, 8171n, 8191n, 10n ** 9n + 7n, 10n ** 70n])("modulo %i", (modulus) => {
    for (const n of [3, 8, 14, 15, 16]) expect(count(n, { modulus })).toBe(KNOWN[n - 1] % modulus);
  });

  test("fits the least memory that it asks for", () => {
    const least = trianglePlan(16, { maxMemory: 40_000 }).bytesBound as number;
    expect(least).toBeLessThan(trianglePlan(16, {}).bytesBound as number);
    expect(count(16, { maxMemory: least })).toBe(KNOWN[15]);
  });

  test.each([
    ["bigint", 9],
    ["brute", 5],
  ])("the method %s pauses with rising progress", (method, n) => {
    const fractions = [...triangleCount(n, { method, skipCheckpoints: true })].map(({ done }) => done as number);
    expect(fractions.length).toBeGreaterThan(10);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeLessThanOrEqual(1);
  });
});

test("the bound holds, and is near", () => {
  KNOWN.forEach((value, i) => {
    expect(boundBits(i + 1)).toBeGreaterThanOrEqual(bitLength(value));
    expect(boundBits(i + 1)).toBeLessThanOrEqual(1.05 * bitLength(value) + 2);
  });
});

describe("plans", () => {
  test("describe the corner method", () => {
    expect(trianglePlan(30, {})).toMatchObject({
      method: "corner",
      matrixOrder: 7776,
      blockOrders: [1296, 1296, 2592],
    });
    expect([27, 28, 29, 33, 36].map((n) => trianglePlan(n, {}).matrixOrder)).toEqual([3888, 2592, 3888, 23328, 46656]);
    expect(trianglePlan(30, { modulus: 8171 }).primes).toBe(1);
  });

  test("survive JSON", () => {
    for (const n of [1, 8, 9, 30]) expect(JSON.parse(JSON.stringify(trianglePlan(n, {})))).toEqual(trianglePlan(n, {}));
  });

  test("fit what WASM can address", () => {
    expect(trianglePlan(36, { maxMemory: 2 ** 40 }).bytesBound).toBeLessThan(2 ** 31);
    expect(trianglePlan(38, { maxMemory: 2 ** 40 }).bytesBound).toBeLessThan(2 ** 32);
  });
});

describe("shards", () => {
  test.each([
    [3, 2],
    [8, 40],
    [15, 1],
    [16, 4],
  ])("size %i in %i", (n, shares) => {
    const parts = Array.from({ length: shares }, (_, share) => finish(triangleShard(n, share, shares, {})));
    const moduli = parts.map(({ modulus }) => modulus);
    const residues = parts.map(({ residue }) => residue);
    expect(fromResidues(residues, moduli)).toBe(KNOWN[n - 1]);
    expect(bitLength(product(moduli))).toBeGreaterThan(parts[0].bits + 24);
  });

  test("do not depend on the memory", () => {
    expect(finish(triangleShard(16, 1, 2, { maxMemory: 40_000 }))).toEqual(finish(triangleShard(16, 1, 2, {})));
  });

  test("refuse what they cannot honor", () => {
    expect(() => finish(triangleShard(16, 2, 2, {}))).toThrow(RangeError);
    expect(() => finish(triangleShard(16, 0, 2, { verify: true }))).toThrow(RangeError);
    expect(() => finish(triangleShard(8, 0, 2, { method: "bigint" }))).toThrow(RangeError);
  });
});

describe("bad input", () => {
  test.each(["", "8", undefined, null])("%j is a TypeError", (n) => {
    expect(() => count(n)).toThrow(TypeError);
  });

  test.each([0, -1, 2.5, Number.NaN, Number.POSITIVE_INFINITY, 1e20])("%d is a RangeError", (n) => {
    expect(() => count(n)).toThrow(RangeError);
  });

  test("an unknown method is told the known ones", () => {
    expect(() => count(4, { method: "fast" })).toThrow(/rows, corner, bigint, brute/);
  });

  test("the 64-bit kernel never wraps", () => {
    expect(() => count(9, { method: "rows" })).toThrow(RangeError);
    expect(() => count(9, { method: "rows" })).toThrow(/up to 8 .*"corner"/);
  });

  test.each<[bigint, TriangleOptions, RegExp]>([
    [39n, {}, /4 GiB: choose a size up to 38/],
    [1000n, {}, /TiB.*up to 38/],
    [10n ** 19n, {}, /up to 38/],
    [10n ** 400n, {}, /up to 38/],
    [30n, { method: "brute" }, /seconds.*"corner"/],
    [30n, { method: "bigint" }, /seconds.*"corner"/],
    [30n, { maxMemory: 2 ** 20 }, /\d+ MiB.*1\.0 MiB.*maxMemory/],
  ])("case %# is over a limit before any work", (n, options, message) => {
    expect(() => triangleCount(n, options).next()).toThrow(LimitError);
    expect(() => trianglePlan(n, options)).toThrow(message);
  });
});
