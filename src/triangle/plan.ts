import { type Integer, integer, oneOf } from "../arguments.js";
import { checkSize } from "../errors.js";
import { showAmount, showBytes } from "../math/figures.js";
import { type Options, type Settings, settle } from "../options.js";
import { bigIntAdditions } from "./bigint.js";
import { boundBits } from "./bound.js";
import { type CornerTask, cornerTask } from "./corner.js";
import { CORNER_LEAST, layOut } from "./layout.js";
import { isCornerPrime, primesFor, SPARE_PRIMES } from "./primes.js";
import { ROWS_MOST } from "./rows.js";

const METHODS = ["rows", "corner", "bigint", "brute"] as const;
export type TriangleMethod = (typeof METHODS)[number];

/** The options of `countTriangle`. */
export interface TriangleOptions extends Options {
  /** Do not first check the method on small triangles. */
  skipCheckpoints?: boolean;
}

/** What counting T(n) would take, without the checks. */
export interface TrianglePlan {
  n: number;
  method: TriangleMethod;
  /** Proved: T(n) < 2^bitsBound. */
  bitsBound: number;
  /** Corner method: the order of the kite's matrix. */
  matrixOrder?: number;
  /** Corner method: the orders of its symmetry blocks. */
  blockOrders?: number[];
  /** Corner method: how many primes, the spare ones included. */
  primes?: number;
  /** Corner method: how many tasks threads can share. */
  tasks?: number;
  /** Corner method: the most that a thread's tables take. */
  bytesBound?: number;
  /** The other methods: about what the tables take. */
  bytesEstimate?: number;
  /** On one core. */
  secondsEstimate: number;
}

/** A checked request that is within the limits. */
export interface Request extends Settings {
  n: number;
  method: TriangleMethod;
}

/** Corner: the last size that fits the 4 GiB that WASM can address. The others take hours at their next size. */
const MOST = { corner: 38, bigint: 14, brute: 6 };

/** Memory is worth more than the little time that wide batches save, so large tables take fewer primes at once. */
const BATCHES = [
  { lanes: 8, bytes: 2 ** 27 },
  { lanes: 4, bytes: 2 ** 30 },
  { lanes: 2, bytes: 1.5 * 2 ** 30 },
];

/**
 * What counting T(n) would take. Counts nothing and takes milliseconds.
 * Throws as counting would for a bad argument, or for a size that cannot finish or fit.
 */
export function trianglePlan(size: Integer, options: TriangleOptions): TrianglePlan {
  const asked = request(size, options);
  const { n, method } = asked;
  const plan = { n, method, bitsBound: boundBits(n) };
  if (method !== "corner")
    return { ...plan, bytesEstimate: bytesFor(method, n), secondsEstimate: secondsFor(method, n) };
  const primes = solePrime(asked) ?? primesFor(plan.bitsBound, SPARE_PRIMES);
  const tasks = cornerTasks(asked, primes);
  const { orders } = layOut(n, 1);
  return {
    ...plan,
    matrixOrder: orders[0] * (n % 3 === 0 ? 6 : 2),
    blockOrders: orders,
    primes: primes.length,
    tasks: tasks.length,
    bytesBound: tasks[0].bytes,
    secondsEstimate: tasks.reduce((total, task) => total + task.seconds, 0),
  };
}

/** Checks the arguments, picks the method, and refuses what is over a limit before anything is allocated. */
export function request(size: Integer, options: TriangleOptions): Request {
  const exact = integer(size, "the size", 1);
  const n = Number(exact);
  // The smallest sizes need under a megabyte, and asking the system for its memory would add a third to their time.
  const settings = settle(
    n <= ROWS_MOST && options.maxMemory === undefined ? { ...options, maxMemory: 2 ** 24 } : options,
  );
  let method = oneOf(options.method ?? (n <= ROWS_MOST ? "rows" : "corner"), "the method", METHODS);
  if (method === "corner" && n < CORNER_LEAST) method = "rows";
  const name = `T(${n < 1e30 ? exact : showAmount(n)})`;

  if (method === "rows") {
    if (n > ROWS_MOST) {
      throw new RangeError(
        `the method "rows" counts in 64 bits, which hold sizes up to ${ROWS_MOST} but not ${name}: use the method "corner"`,
      );
    }
  } else if (n > MOST[method]) {
    const cost =
      method === "corner"
        ? `needs over ${showBytes(Math.max(2 * 3 ** (n / 2 - 1), 2 ** 32)).replace("over ", "")} a thread, and WASM can address 4 GiB`
        : `would take ${showAmount(secondsFor(method, n))} seconds by the method "${method}", which stops at size ${MOST[method]}`;
    const advice = n <= MOST.corner ? 'use the method "corner"' : `choose a size up to ${MOST.corner}`;
    checkSize(n, "rows", MOST[method], { reason: `${name} ${cost}`, advice });
  }

  const bytes = bytesFor(method, n);
  checkSize(bytes, "bytes", settings.maxMemory, {
    limit: "memory",
    reason: `${name} needs ${showBytes(bytes)} by the method "${method}", and the memory limit is ${showBytes(settings.maxMemory)}`,
    remedies: ["memory", "smaller"],
  });
  return { ...settings, n, method };
}

/** The modulus, if the kernels can work modulo it directly and no check of the whole count is asked for. */
export function solePrime({ modulus, verify }: Request): number[] | undefined {
  return modulus !== undefined && !verify && isCornerPrime(modulus) ? [Number(modulus)] : undefined;
}

/** The primes in batches, in order. Only a memory limit below the usual batch changes them. */
export function cornerTasks({ n, maxMemory }: Request, primes: number[]): CornerTask[] {
  const lanes = BATCHES.find(({ lanes, bytes }) => layOut(n, lanes).bytes <= Math.min(bytes, maxMemory))?.lanes ?? 1;
  return Array.from({ length: Math.ceil(primes.length / lanes) }, (_, i) =>
    cornerTask(n, primes.slice(i * lanes, (i + 1) * lanes)),
  );
}

/** The least memory that a method can do with. */
function bytesFor(method: TriangleMethod, n: number): number {
  if (method === "corner") return layOut(n, 1).bytes;
  return method === "brute" ? 9 * n * n : 3 ** n * (method === "rows" ? 16 : 96);
}

function secondsFor(method: Exclude<TriangleMethod, "corner">, n: number): number {
  // Brute force visits T(n) / 3 colorings, and T(n) is near 1.66^(n^2) * 1.8^n.
  if (method === "brute") return 1.66 ** (n * n) * 1.8 ** n * 4e-9;
  return bigIntAdditions(n) * (method === "rows" ? 1e-9 : 3e-8);
}
