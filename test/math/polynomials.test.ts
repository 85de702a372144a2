import fc from "fast-check";
import { expect, test } from "vitest";
import { power, reduce } from "../../src/math/integers.js";
import {
  add,
  evaluate,
  multiply,
  multiplyAll,
  shift,
  showBivariate,
  showPolynomial,
  trim,
} from "../../src/math/polynomials.js";

const coefficient = fc.oneof(fc.bigInt(-2n, 2n), fc.bigInt(-(2n ** 130n), 2n ** 130n));
const polynomial = fc.array(coefficient, { maxLength: 50, size: "max" });
const modulus = fc.option(fc.oneof(fc.bigInt(1n, 12n), fc.bigInt(1n, 2n ** 70n)), { nil: undefined, freq: 2 });

function naiveProduct(a: bigint[], b: bigint[]): bigint[] {
  const result = new Array<bigint>(a.length + b.length).fill(0n);
  for (const [i, x] of a.entries()) for (const [j, y] of b.entries()) result[i + j] += x * y;
  return result;
}

const naiveValue = (p: bigint[], x: bigint) => p.reduce((total, c, i) => total + c * x ** BigInt(i), 0n);

test("products agree with the schoolbook", () => {
  fc.assert(
    fc.property(polynomial, polynomial, modulus, (a, b, m) => {
      expect(multiply(a, b, m)).toEqual(trim(naiveProduct(a, b), m));
    }),
  );
});

test("coefficients of the greatest size stay in their slots", () => {
  for (const length of [15, 16, 31, 63]) {
    for (const sign of [1n, -1n]) {
      const [a, b] = [255n, sign * 255n].map((value) => new Array<bigint>(length).fill(value));
      expect(multiply(a, b)).toEqual(trim(naiveProduct(a, b)));
    }
  }
});

test("many factors multiply to binomial coefficients", () => {
  const prime = 10007n;
  const factors = Array.from({ length: Number(prime) }, () => [1n, 1n]);
  expect(multiplyAll(factors, prime)).toEqual([1n, ...new Array(Number(prime) - 1).fill(0n), 1n]);
  expect(evaluate(multiplyAll(factors.slice(0, 500)), -4n)).toBe(power(3n, 500n));
  expect(multiplyAll([])).toEqual([1n]);
  expect(multiplyAll([], 1n)).toEqual([]);
});

test("values, sums and shifts agree with the definitions", () => {
  fc.assert(
    fc.property(polynomial, polynomial, coefficient, coefficient, modulus, (a, b, x, by, m) => {
      expect(evaluate(a, x, m)).toBe(reduce(naiveValue(a, x), m));
      expect(evaluate(add(a, b, m), x, m)).toBe(reduce(naiveValue(a, x) + naiveValue(b, x), m));
      expect(evaluate(shift(a, by, m), x, m)).toBe(reduce(naiveValue(a, x + by), m));
    }),
  );
  expect(add([1n, 2n], [1n, -2n])).toEqual([2n]);
});

test("polynomials print as Sage and PARI read them", () => {
  expect(showPolynomial([0n, -1n, 1n], "q", "falling")).toBe("q^2 - q");
  expect(showPolynomial([1n, 0n, -4n, 0n, 1n], "x", "rising")).toBe("1 - 4*x^2 + x^4");
  expect(showPolynomial([-1n, -1n], "x", "falling")).toBe("-x - 1");
  expect(showPolynomial([0n], "x", "rising")).toBe("0");
  expect(showBivariate([[0n, 1n], [1n, 0n, -3n], [1n]], ["x", "y"])).toBe("x^2 - 3*x*y^2 + x + y");
});

test.each([5, 100, 101, 10_001])("a grouped polynomial of %i terms is the same sum", (length) => {
  const coefficients = Array.from({ length }, (_, i) => BigInt(i % 2 ? -i : i + 1));
  const [plain, grouped] = [false, true].map((own) => showPolynomial(coefficients, "q", "falling", own));
  expect(grouped.replace(/[()]/g, "").replaceAll("+ -", "- ")).toBe(plain);
  const longest = Math.max(...grouped.split(/[()]/).map((group) => group.split(/ [-+] /).length));
  expect(longest).toBe(Math.min(length, 100));
});
