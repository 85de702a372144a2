// Determinants as a method: for spanning trees, and for perfect matchings in the plane. They take polynomial time.

import type { Remedy } from "../../errors.js";
import { showAmount, showBytes } from "../../math/figures.js";
import { log2 } from "../../math/integers.js";
import { semiringOf } from "../../semirings/semirings.js";
import { partFromTotals } from "../../semirings/totals.js";
import type { ChoiceSystem } from "../../systems/system.js";
import { MAX_HEAP } from "../../wasm/heap.js";
import { memoryLimit } from "../../wasm/memory.js";
import type { Snapshot, Work } from "../../work.js";
import { isChoiceSystem } from "../forms/choices.js";
import { hasNegativeWeight } from "../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../job.js";
import type { Method } from "../method.js";
import { dissection, greedyElimination } from "../order/elimination.js";
import { RATES, WORTH_A_LOOK } from "../rates.js";
import { kasteleyn } from "./kasteleyn.js";
import { kirchhoff } from "./kirchhoff.js";
import type { Matrix, Theorem } from "./matrix.js";
import { blockNeighbors, type Fill, fillOf } from "./pattern.js";
import { type Known, LANES, pivotProduct, SPARE_BITS } from "./residues.js";

const THEOREMS: Theorem[] = [kirchhoff, kasteleyn];

interface Details {
  turned: boolean;
  /** The order of the matrix's blocks. */
  blocks: number[];
}

/** A snapshot's position. It has no tables. docs/stored-formats.md describes it. */
interface Position extends Known {
  engine: "determinant";
  turned: boolean;
}

/** An entry has a residue for each lane, and an index on each side of the diagonal, both here and in the kernel. */
const BYTES_AN_ENTRY = 4 * LANES + 16;
const PRIME_BITS = 27;
/** Vertices of up to so many neighbors may be eliminated before the rest is dissected. */
const PEELED = 24;

export const determinant: Method = {
  engine: "determinant",
  names: {
    determinant: "counts and optima of spanning trees and counts of planar perfect matchings, with no negative weight",
  },
  serves: [],
  takes: (job) => theoremFor(job, false) !== undefined,
  worthALook: ({ system }) => WORTH_A_LOOK.determinant + 2 * system.sites * RATES.determinant.site,

  *estimate(job) {
    return { plans: [yield* planOf(job, false)] };
  },

  *perform(job, { details }, context) {
    const { turned, blocks } = details as Details;
    const { primes = [], residues = [] } = (context.snapshot?.position ?? {}) as Partial<Position>;
    const save = (): Snapshot => ({
      position: { engine: "determinant", turned, primes, residues } satisfies Position,
      tables: [],
    });
    const matrix = yield* matrixOf(job, turned);
    const machine = context.machine(tableBytes(job.settings));
    try {
      const product = yield* pivotProduct(machine, matrix, blocks, { primes, residues }, save, turned);
      const count = (product * matrix.factor[0]) / matrix.factor[1];
      return partFromTotals(semiringOf(job.semiring), [[matrix.score ?? 0n, count]], job.settings);
    } finally {
      machine.release();
    }
  },

  *resume(job, { position }) {
    const { turned, primes } = position as Position;
    return yield* planOf(job, turned, primes.length);
  },

  /** Numbered backward, the graph gets another drawing, matching or root. The check also takes other primes. */
  *variant(job) {
    const plan = yield* planOf(job, true);
    return plan.refusal ? undefined : plan;
  },
};

/** Keyed by the list of choices, which is one object in a job and in its task. */
const theorems = new WeakMap<
  object,
  { rules: object; statistic: string; make: ReturnType<Theorem>; matrix?: Matrix }
>();

function theoremFor({ system, semiring }: Job, turned: boolean): ReturnType<Theorem> {
  if (!isChoiceSystem(system) || system.cutOff !== undefined) return undefined;
  const known = turned ? undefined : theorems.get(system.choices);
  const { statistic } = semiringOf(semiring);
  if (known?.rules === system.rules && known.statistic === statistic) return known.make;
  let make: ReturnType<Theorem>;
  for (const theorem of THEOREMS) make ??= theorem(system, turned, statistic);
  if (make && hasNegativeWeight(system)) make = undefined;
  if (!turned) theorems.set(system.choices, { rules: system.rules, statistic, make });
  return make;
}

function* matrixOf(job: Job, turned: boolean): Work<Matrix> {
  const make = theoremFor(job, turned) as () => Work<Matrix>;
  const known = turned ? undefined : theorems.get((job.system as ChoiceSystem).choices);
  if (!known) return yield* make();
  known.matrix ??= yield* make();
  return known.matrix;
}

function* planOf(job: Job, turned: boolean, knownPrimes = 0): Work<Plan> {
  const matrix = yield* matrixOf(job, turned);
  const neighbors = blockNeighbors(matrix);
  const room = tableBytes(job.settings, MAX_HEAP);
  function* by(name: string, blocks: number[]): Work<Plan> {
    const fill = yield* fillOf(neighbors, blocks, room / BYTES_AN_ENTRY);
    const order = { name: turned ? `${name}, renumbered` : name, sites: [...Array(job.system.sites).keys()] };
    return { ...priced(job, matrix, fill, knownPrimes), order, details: { turned, blocks } satisfies Details };
  }
  const dissected = yield* by("nested dissection", yield* dissection(neighbors, [...neighbors.keys()]));
  if (dissected.seconds < 1e-3 * neighbors.length && !dissected.refusal) return dissected;
  if (job.system.board) return dissected;
  const { order, core, rest } = yield* greedyElimination(neighbors, "degree", PEELED);
  const peeled = yield* by("least degree first", order.concat(yield* dissection(rest, core)));
  return peeled.seconds < dissected.seconds ? peeled : dissected;
}

function priced({ system, settings }: Job, matrix: Matrix, fill: Fill, knownPrimes: number): Omit<Plan, "order"> {
  const { rows, block, bits } = matrix;
  const entries = block ** 2 * fill.entries;
  const passes = Math.max(Math.ceil(((bits + SPARE_BITS) / PRIME_BITS - knownPrimes) / LANES), 0);
  const each =
    block ** 3 * fill.updates * RATES.determinant.update +
    entries * RATES.determinant.entry +
    rows.length * RATES.determinant.row;
  const values = new Set(rows.flatMap((row) => row.map(({ value }) => value)));
  const words = [...values].reduce((total, value) => total + 10 + log2(value) / 64, bits / 64);
  const seconds =
    system.sites * RATES.determinant.site +
    passes * (each + LANES * (RATES.determinant.prime + words * RATES.determinant.word));
  const bytes = BYTES_AN_ENTRY * entries + 200 * rows.length;
  const allowed = tableBytes(settings, MAX_HEAP);
  const what = `a determinant of order ${showAmount(rows.length)}`;
  const reason = `${what} takes over ${showBytes(bytes)}, and the limit is ${showBytes(allowed)}`;
  const remedies: Remedy[] = allowed < MAX_HEAP ? ["memory", "smaller"] : ["smaller"];
  return {
    engine: "determinant",
    method: "determinant",
    width: block * fill.widest,
    states: entries + rows.length,
    bounded: true,
    certain: true,
    atLeast: bytes > allowed ? 1 : undefined,
    bytes,
    seconds,
    effort: `${what} would take about ${showAmount(seconds)} seconds`,
    refusal: bytes > allowed ? memoryLimit(reason, bytes, allowed, remedies) : undefined,
  };
}
