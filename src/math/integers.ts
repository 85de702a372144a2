/** The residue in 0..modulus-1, or the value itself without a modulus. */
export function reduce(value: bigint, modulus: bigint | undefined): bigint {
  if (modulus === undefined) return value;
  const rest = value % modulus;
  return rest < 0n ? rest + modulus : rest;
}

export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** The number of binary digits of |value|; 0 for 0. */
export function bitLength(value: bigint): number {
  const hex = abs(value).toString(16);
  return hex.length * 4 + 28 - Math.clz32(Number.parseInt(hex[0], 16));
}

/** No less than log2 of |value|, and never below 0. */
export function log2(value: bigint): number {
  const size = Math.abs(Number(value));
  return size < 2 ** 52 ? Math.log2(Math.max(size, 1)) : bitLength(value);
}

export function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [abs(first), abs(second)];
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}

/** base^exponent for exponent >= 0, reduced if there is a modulus. */
export function power(base: bigint, exponent: bigint, modulus?: bigint): bigint {
  let result = reduce(1n, modulus);
  for (const bit of exponent.toString(2)) result = reduce(result * result * (bit === "1" ? base : 1n), modulus);
  return result;
}

/** The inverse of a value that is coprime to the modulus. */
export function inverse(value: bigint, modulus: bigint): bigint {
  let [a, b, x, y] = [reduce(value, modulus), modulus, 1n, 0n];
  while (b > 0n) {
    const quotient = a / b;
    [a, b, x, y] = [b, a - quotient * b, y, x - quotient * y];
  }
  return reduce(x, modulus);
}

/** Multiplies halves of equal size, so that many small factors cost little more than the last product. */
export function product(factors: readonly bigint[], modulus?: bigint): bigint {
  if (factors.length <= 1) return reduce(factors[0] ?? 1n, modulus);
  const half = factors.length >> 1;
  return reduce(product(factors.slice(0, half), modulus) * product(factors.slice(half), modulus), modulus);
}

export function sum(values: readonly bigint[]): bigint {
  return values.reduce((total, value) => total + value, 0n);
}

/** The least, or 0 of none. */
export function leastOf(values: readonly bigint[]): bigint {
  let [least = 0n] = values;
  for (const value of values) if (value < least) least = value;
  return least;
}

export function greatestOf(values: readonly bigint[]): bigint {
  return -leastOf(values.map((value) => -value));
}

export function lcm(values: Iterable<bigint>): bigint {
  return [...new Set(values)].reduce((multiple, value) => (multiple / gcd(multiple, value)) * value, 1n);
}

/** Chinese remaindering: the one value in 0..product-1 with these residues. The moduli are pairwise coprime. */
export function fromResidues(residues: readonly bigint[], moduli: readonly bigint[]): bigint {
  let [value, range] = [0n, 1n];
  moduli.forEach((modulus, i) => {
    value += range * reduce((residues[i] - value) * inverse(range, modulus), modulus);
    range *= modulus;
  });
  return value;
}

/** The representative of a residue that is nearest to zero. */
export function centered(residue: bigint, modulus: bigint): bigint {
  return 2n * residue > modulus ? residue - modulus : residue;
}

/** A number, or past 2^53 its digits, as JSON would round those. */
export function forJson(value: bigint): number | string {
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}
