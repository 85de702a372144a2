// The corner method: three kites cover the triangle, so T(n) is the trace of M^3. See docs/triangle.md.
import { inverse, reduce } from "../math/integers.js";
import type { Part, Task, Work } from "../work.js";
import { acquire, type Machine, release } from "./kernels.js";
import { Kite } from "./kite.js";
import { type Layout, layOut } from "./layout.js";
import { traceCost, traceOfCube } from "./trace.js";

/** T(n) modulo each of up to eight primes, which share one sweep of the kite. */
export interface CornerTask extends Task {
  engine: "corner";
  n: number;
  /** Each is below 2^13, and 1 or 11 modulo 12. */
  primes: number[];
}

// Rough rates on one core. They only weigh progress and size tasks.
const SECONDS_A_BYTE = 1e-10;
const SECONDS_A_MULTIPLY = 1 / 26e9;
const SECONDS_A_PAUSE = 0.01;

export function cornerTask(n: number, primes: number[]): CornerTask {
  const layout = layoutFor(n, primes);
  return { engine: "corner", n, primes, seconds: secondsFor(layout, primes), bytes: layout.bytes };
}

function layoutFor(n: number, primes: number[]): Layout {
  return layOut(n, 2 ** Math.ceil(Math.log2(primes.length)));
}

function secondsFor({ topRows, entryBytes, orders }: Layout, primes: number[]): number {
  const swept = 5 * topRows * 3 ** (topRows - 1) * entryBytes;
  const multiplies = orders.reduce((sum, order) => sum + traceCost(order), 0);
  return swept * SECONDS_A_BYTE + primes.length * multiplies * SECONDS_A_MULTIPLY;
}

/** The residues of a task, in the order of its primes. Tasks are short, so none saves or takes a snapshot. */
export function* performCorner({ n, primes }: CornerTask): Work<Part> {
  const layout = layoutFor(n, primes);
  const seconds = secondsFor(layout, primes);
  let [spent, paused] = [0, 0];
  function* paced<Result>(work: Generator<number, Result>, rate: number): Work<Result> {
    for (let next = work.next(); ; next = work.next()) {
      if (next.done) return next.value;
      spent += next.value * rate;
      if (spent - paused < SECONDS_A_PAUSE) continue;
      paused = spent;
      yield { done: Math.min(spent / seconds, 1) };
    }
  }

  const machine = acquire(layout.bytes);
  configure(machine, layout, primes);
  yield* paced(new Kite(machine, layout, primes).build(), SECONDS_A_BYTE);
  const residues: bigint[] = [];
  for (const [lane, prime] of primes.entries()) {
    const traces: bigint[] = [];
    for (const [i, order] of layout.orders.entries()) {
      const work = traceOfCube(machine.kernels, layout.blocks[lane][i], order, prime);
      traces.push(BigInt(yield* paced(work, SECONDS_A_MULTIPLY)));
    }
    residues.push(combine(traces, BigInt(prime)));
  }
  release(machine);
  return residues;
}

function configure({ kernels, memory }: Machine, { batch, entryBytes }: Layout, primes: number[]): void {
  const vectors = new Uint16Array(memory.buffer, batch, 24);
  for (let i = 0; i < 8; i++) {
    const prime = primes[i % (entryBytes / 2)] ?? primes[0];
    const root = rootOfThree(prime);
    vectors[i] = prime;
    vectors[8 + i] = root;
    vectors[16 + i] = Math.round((root * 2 ** 15) / prime);
  }
  kernels.configure(batch, entryBytes);
}

function rootOfThree(prime: number): number {
  for (let root = 2; 2 * root < prime; root++) if ((root * root) % prime === 3) return root;
  throw new RangeError(`3 has no square root modulo ${prime}`);
}

/** Without a plane block, the center's three colors count alike. The plane block counts twice, and is stored doubled. */
function combine([trivial, sign, plane]: bigint[], prime: bigint): bigint {
  return reduce(plane === undefined ? 3n * (trivial + sign) : trivial + sign + plane * inverse(4n, prime), prime);
}
