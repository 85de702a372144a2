// What the methods share that stream their sums of products through cells. Each says only how it arranges a job. The
// sum in every semiring, the pieces of a long run and the circuit follow here. A new one passes its arrangement to
// `streamed`, as grow/method.ts does.

import type { Circuit } from "../../circuit/circuit.js";
import { type Marks, Trace } from "../../circuit/trace.js";
import { abs } from "../../math/integers.js";
import type { MethodName } from "../../options.js";
import { best } from "../../semirings/best.js";
import { integers } from "../../semirings/integers.js";
import { polynomials } from "../../semirings/polynomials.js";
import type { Semiring } from "../../semirings/semiring.js";
import { semiringOf } from "../../semirings/semirings.js";
import { sparse } from "../../semirings/sparse.js";
import { partFromTotals } from "../../semirings/totals.js";
import type { ChoiceSystem } from "../../systems/system.js";
import { without } from "../../systems/weights.js";
import { MAX_HEAP } from "../../wasm/heap.js";
import type { Part, Work } from "../../work.js";
import { formOf } from "../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../job.js";
import type { CompiledCircuit, Context, Method } from "../method.js";
import { RATES } from "../rates.js";
import { deferringArithmetic, semiringArithmetic, traceArithmetic } from "./boxes.js";
import { Cells, type Layout } from "./cells.js";

/** The address of a constant of this weight and score. A solution is known by the marks of its constants. */
export type Constant = (weight: bigint, score?: bigint, mark?: number) => number;

export interface Stream extends Marks {
  /** Bounds on the score of any product of its constants. 0 lies between them. */
  scores: readonly [bigint, bigint];
  /** Some constant is negative. */
  signed: boolean;
  /** A true weight is a streamed one times `factor` over `divisor`, and a true score is `offset` more. */
  factor: bigint;
  divisor: bigint;
  offset: bigint;
  /** Lays the job out. The function that it gives adds the sum, or the chosen piece's, to the cells' total. */
  open(cells: Cells, constant: Constant): (isFirstPiece: boolean) => Work<void>;
}

/** A row of terms is held in the kernels up to this length, and so many terms for all sites. */
const MOST_TERMS = { each: 256, all: 2 ** 21 };
/** A longer polynomial is likely to have gaps. */
const MOST_DENSE = 2n ** 22n;
/**
 * The bits of the sums that cells round. An exponent must stay below 2^30. Wide floats are asked for once doubles have
 * lost too many digits, and cells would lose the same, so short sums are then kept exact.
 */
const FLOAT_BITS = { most: 2 ** 29, leastWide: 2 ** 13 };

/** What a layout takes, beside its cache. */
const BYTES_A_SITE = 500;

/** A job that is laid out. */
interface Opened {
  stream: Stream;
  cells: Cells;
  layout: Layout & { semiring: Semiring };
  run(isFirstPiece: boolean): Work<void>;
}

/** The last piece's job, whose cache serves the next piece on this thread. */
let resting: (Opened & { token: number }) | undefined;

/** `planned` is the job that the plan was made for. `job` is the same, or has further given values. */
export function streamed(
  streamOf: (job: Job, plan: Plan, planned: Job) => Stream,
): Pick<Required<Method>, "perform" | "compile" | "release"> {
  function open(job: Job, plan: Plan, room: number): Opened {
    const stream = streamOf(job, plan, job);
    const layout = layoutOf(job, stream);
    const cells = new Cells(layout, Math.min(room, MAX_HEAP));
    const isScored = statisticOf(job) !== "ignored";
    return {
      stream,
      cells,
      layout,
      run: stream.open(cells, (weight, score) => cells.constant(weight, isScored ? score : 0n)),
    };
  }

  function* perform(job: Job, plan: Plan, { tasksAtOnce }: Context): Work<Part> {
    const { piece } = job;
    const opened =
      piece && resting?.token === piece.token ? resting : open(job, plan, tableBytes(job.settings) / tasksAtOnce);
    const { kernels, total } = opened.cells;
    resting = undefined;
    kernels.clear(total);
    kernels.choosePiece(piece?.index ?? 0, piece?.count ?? 1);
    yield* opened.run(!piece?.index);
    if (piece) resting = { ...opened, token: piece.token };
    return partOf(job, plan, opened);
  }

  function* record(job: Job, plan: Plan, planned: Job): Work<Circuit> {
    const [stream, trace] = [streamOf(job, plan, planned), new Trace()];
    const cells = new Cells(
      { form: "count", arithmetic: traceArithmetic(trace), traced: true },
      tableBytes(job.settings, MAX_HEAP),
    );
    const run = stream.open(cells, (weight, score, mark) => cells.constant(weight, score, mark));
    yield* run(true);
    const { factor, divisor, offset } = stream;
    const found = factor === 0n ? undefined : (cells.read(cells.total) as number | undefined);
    const root = found === undefined ? found : trace.addProduct(undefined, found, trace.leaf(1n, offset));
    // Single solutions need only be in the right proportions.
    const scaled = (weight: bigint): bigint =>
      job.marginals ? (weight * factor) / (divisor * (plan.repeats ?? 1n)) : weight;
    return yield* trace.circuit(root, stream, statisticOf(job) === "least", scaled);
  }

  /** Given values change what a method may skip, so each set of them is streamed anew. */
  function* compile(job: Job, plan: Plan): Work<CompiledCircuit> {
    const whole = yield* record(job, plan, job);
    function open(barred?: ReadonlySet<number>): Circuit {
      if (!barred?.size) return whole;
      const circuit: Circuit = {
        ...whole,
        *evaluate() {
          Object.assign(
            circuit,
            yield* record({ ...job, system: without(job.system as ChoiceSystem, barred) }, plan, job),
          );
        },
      };
      return circuit;
    }
    return { open, release() {} };
  }

  const release = (): void => {
    resting = undefined;
  };
  return { perform, compile, release };
}

/** The plan of a method whose time shows only as it runs. */
export function trialPlan({ system }: Job, engine: string, method: MethodName): Plan {
  const [bytes, seconds] = [BYTES_A_SITE * system.sites, system.sites * RATES.stream.site];
  const order = { name: "none", sites: [] };
  return { engine, method, order, width: 0, states: 1, bounded: false, bytes, seconds, onTrial: true };
}

/** What the values must keep of the scores. A stream keeps a cut-off itself. */
function statisticOf({ semiring, settings }: Job): Semiring["statistic"] {
  return settings.summed ? "ignored" : semiringOf(semiring).statistic;
}

function layoutOf(job: Job, { scores: [low, high], divisor, signed }: Stream): Opened["layout"] {
  const { system, settings } = job;
  // This modulus keeps the residue through a division, and a sum that is counted twice through its halving.
  const modulus = settings.modulus && 2n * settings.modulus * abs(divisor);
  const by = (form: Layout["form"], semiring: Semiring): Opened["layout"] => ({
    form,
    semiring,
    arithmetic: semiringArithmetic(semiring, modulus),
  });
  const [statistic, terms] = [statisticOf(job), Number(high - low) + 1];
  if (statistic === "least") return by("best", best);
  if (statistic === "kept" && terms <= Math.min(MOST_TERMS.each, MOST_TERMS.all / system.sites))
    return { ...by("terms", integers), lowest: Number(low), terms };
  if (statistic === "kept") {
    const semiring: Semiring = high - low < MOST_DENSE && semiringOf(job.semiring).cutsOff ? polynomials : sparse;
    return { form: "count", semiring, arithmetic: deferringArithmetic(semiring, modulus) };
  }
  const { rounded } = semiringOf(job.semiring);
  const rounds = rounded && divisor === 1n && !signed;
  const [least, bits] = [
    rounded === "narrow" ? 0 : FLOAT_BITS.leastWide,
    rounds ? formOf(system).mostBits(system) : Infinity,
  ];
  return by(least <= bits && bits < FLOAT_BITS.most ? "float" : "count", integers);
}

function partOf(job: Job, { repeats = 1n }: Plan, { stream, cells, layout }: Opened): Part {
  const semiring: Semiring = semiringOf(job.semiring);
  const { factor, divisor, offset } = stream;
  if (layout.form === "float") {
    const ball = cells.float();
    return semiring.write(
      semiring.multiply({ ...ball, exponent: ball.exponent - Math.log2(Number(repeats)) }, semiring.of(factor, 0n)),
    );
  }
  const total = cells.read(cells.total);
  const value = total === undefined ? layout.semiring.zero : (layout.arithmetic.settled?.(total) ?? total);
  const totals = layout.form === "terms" ? cells.terms() : (layout.semiring as Required<Semiring>).totals(value);
  // A piece need not have both copies of a solution, so only the sum of all is divided.
  const all = divisor * (job.piece ? 1n : repeats);
  const scaled = totals.map(([score, weight]): [bigint, bigint] => [score + offset, (weight * factor) / all]);
  return partFromTotals(semiring, scaled, job.settings);
}
