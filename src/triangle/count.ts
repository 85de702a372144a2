import { type Integer, integer } from "../arguments.js";
import { CheckError } from "../errors.js";
import { bitLength, fromResidues, product, reduce } from "../math/integers.js";
import { spread, type Work } from "../work.js";
import { countByBigInt } from "./bigint.js";
import { boundBits } from "./bound.js";
import { countByBruteForce } from "./brute.js";
import { checkpoints } from "./checkpoints.js";
import { cornerTasks, type Request, request, solePrime, type TriangleMethod, type TriangleOptions } from "./plan.js";
import { primesFor, SPARE_PRIMES } from "./primes.js";
import { countByRows, ROWS_MOST } from "./rows.js";

export { type TriangleMethod, type TriangleOptions, type TrianglePlan, trianglePlan } from "./plan.js";

/** The last size that BigInt verifies in under a second. Fresh primes verify larger ones. */
const VERIFIED_BY_BIGINT = 10;
const FRESH_PRIMES = 2;

/**
 * T(n): the 3-colorings of a triangle cut into n^2 small ones, with neighbors unlike.
 *
 * | Method   | Sizes                | Time                        |
 * | -------- | -------------------- | --------------------------- |
 * | `rows`   | 1..8, the default    | O(6^n)                      |
 * | `corner` | 6..38, default above | O(2.45^n) for O(n^2) primes |
 * | `bigint` | 1..14                | O(6^n)                      |
 * | `brute`  | 1..6                 | O(T(n))                     |
 *
 * Below size 6, `corner` means `rows`. Throws a TypeError or RangeError for a bad argument, a LimitError at once for
 * a size that cannot finish or fit, and a CheckError if a checkpoint, a spare prime or `verify` disagrees.
 */
export function* triangleCount(n: Integer, options: TriangleOptions): Work<bigint> {
  const asked = request(n, options);
  const second = asked.verify ? secondOpinion(asked) : undefined;
  if (!options.skipCheckpoints) yield* checkpoints(asked.method);
  const count = yield* countBy(asked);
  if (second) {
    const other = yield* countBy(second);
    if (other !== count) {
      throw new CheckError(
        `T(${asked.n}) is ${count} by the method "${asked.method}" but ${other} by the method "${second.method}"`,
      );
    }
  }
  return reduce(count, asked.modulus);
}

/**
 * One of `shares` independent parts of T(n), numbered from 0: its residue modulo the product of that share's primes,
 * which is 1 if it has none. T(n) < 2^bits, and the product of all the moduli exceeds that by two spare primes, so
 * whoever merges the shares can check the result. The answer depends on n, share and shares alone.
 *
 * Throws as `triangleCount` does, and a RangeError for `verify` or a method other than "corner".
 */
export function* triangleShard(
  n: Integer,
  share: number,
  shares: number,
  options: TriangleOptions,
): Work<{ modulus: bigint; residue: bigint; bits: number }> {
  if (integer(shares, "the number of shards", 1) <= integer(share, "the shard", 0)) {
    throw new RangeError(`the shard must be below the number of shards, ${shares}, not ${share}`);
  }
  if ((options.method ?? "corner") !== "corner") {
    throw new RangeError(`only the method "corner" splits into shards, not "${options.method}"`);
  }
  if (options.verify) throw new RangeError("a shard cannot be verified alone: merging checks it against spare primes");
  const asked = request(n, { ...options, method: "corner" });
  if (!options.skipCheckpoints) yield* checkpoints(asked.method);

  const bits = boundBits(asked.n);
  const primes = primesFor(bits, SPARE_PRIMES).filter((_, i) => i % shares === share);
  const moduli = primes.map(BigInt);
  const modulus = product(moduli);
  if (asked.method === "rows" || primes.length === 0) {
    return { modulus, residue: primes.length === 0 ? 0n : countByRows(asked.n) % modulus, bits };
  }
  return { modulus, residue: fromResidues((yield* spread(cornerTasks(asked, primes))).flat(), moduli), bits };
}

/** The other method that verifies a count, if one can. */
function secondOpinion({ n, method, maxMemory }: Request): Request | undefined {
  if (method === "corner" && n > VERIFIED_BY_BIGINT) return undefined;
  const other: TriangleMethod = method !== "bigint" ? "bigint" : n <= ROWS_MOST ? "rows" : "corner";
  return request(n, { method: other, maxMemory });
}

function* countBy(asked: Request): Work<bigint> {
  if (asked.method === "rows") return countByRows(asked.n);
  if (asked.method === "bigint") return yield* countByBigInt(asked.n);
  if (asked.method === "brute") return yield* countByBruteForce(asked.n);
  return yield* countByCorner(asked);
}

/** T(n), or only its residue if the modulus is one of the method's primes. */
function* countByCorner(asked: Request): Work<bigint> {
  const sole = solePrime(asked);
  if (sole) return (yield* spread(cornerTasks(asked, sole)))[0][0];

  const bits = boundBits(asked.n);
  const fresh = asked.verify ? FRESH_PRIMES : 0;
  const primes = primesFor(bits, SPARE_PRIMES + fresh);
  // Fresh primes get tasks of their own, so that the others match those of an earlier run that was saved.
  const usual = primes.length - fresh;
  const tasks = [...cornerTasks(asked, primes.slice(0, usual)), ...cornerTasks(asked, primes.slice(usual))];
  const count = fromResidues((yield* spread(tasks)).flat(), primes.map(BigInt));
  if (bitLength(count) > bits) {
    throw new CheckError(
      `the residues of T(${asked.n}) disagree: they give a number of ${bitLength(count)} bits, and it has at most ${bits}`,
    );
  }
  return count;
}
