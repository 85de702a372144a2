// Dense blocks: a lattice's states as a few rectangles, with no keys and no lists of transitions.
//
// halves.ts cuts each row in two, and blocks.ts finds the rectangles. sums.ts and program.ts compile each half's map to
// straight-line sums, which panels.ts runs on 32 columns at once. The job is left to the hashed sweep if half a row
// multiplies a count by over 2^29, a number has over 1,024 limbs, or a block has over 2^20 rows.

import { LimitError } from "../../../errors.js";
import type { Board } from "../../../lattices/board.js";
import { showBytes } from "../../../math/figures.js";
import type { SemiringName } from "../../../semirings/semirings.js";
import { MAX_RENAMED } from "../../../systems/renamings.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import { memoryLimit } from "../../../wasm/memory.js";
import type { Snapshot, Work } from "../../../work.js";
import { choiceFrontier } from "../../forms/choices.js";
import { asChoices, formOf } from "../../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import type { Context } from "../../method.js";
import type { ScanOrder } from "../../order/orders.js";
import { RATES, WORTH_A_LOOK } from "../../rates.js";
import { statesIn } from "../candidates.js";
import { profileOf } from "../frontier.js";
import type { Opened, SpaceKind } from "../method.js";
import { BYTES_AN_EDGE } from "./cost.js";
import { folded, foldsCheaply } from "./folded.js";
import { type Axes, type Halving, halfLengths, type Run } from "./halves.js";
import { compile, planMarginals } from "./marginals.js";
import { mirrorCuts } from "./mirror.js";
import { costUnder, type Details, foundFor, planOf, priced, runsOf, valuesOf } from "./plan.js";
import { fingerprintAt, type Position, placeOf, restored, snapshotOf } from "./snapshot.js";
import { DenseSpace, PlaneCarrier } from "./space.js";
import { MainThread } from "./threads.js";
import { VALUES } from "./values.js";

const ENTANGLED = 0.75;
/** Folded rows take longer to plan, so they are tried only for jobs of so many seconds: fewer where they are sure to gain. */
const FOLDS = { sure: 3, doubtful: 8 };
/** Below so many states, half-empty tiles may take the gain of folding. From so many seconds, that is worth finding out. */
const PADDED = { states: 2 ** 18, seconds: 1 };

export const dense: SpaceKind = {
  engine: "dense",
  ceiling: Infinity,

  names: { sweep: "counts" },
  serves: ["marginals", "longer"],
  semirings: Object.keys(VALUES) as SemiringName[],

  takes(job) {
    const { system, marginals } = job;
    if (!system.board || !formOf(system).hasChoices?.(system, [2, MAX_RENAMED])) return false;
    // The planes of other values are not crossed backward.
    return valuesOf(job) !== undefined && !(marginals && valuesOf(job).planes);
  },

  worthALook: () => WORTH_A_LOOK.dense,
  leastSeconds: (job) => rowsOf(asChoices(job.system)).states * RATES.dense.profiled,

  *estimate(job, stake) {
    const counting = yield* countingPlan(job, stake);
    const plan = counting && job.marginals ? yield* planMarginals(job, counting) : counting;
    return { plans: plan ? [plan] : [] };
  },

  open,
  compile,

  *resume(job, { position }) {
    const { order: sites, details, fingerprint } = position as Position;
    const order = { name: "as saved", sites };
    const found = yield* foundFor(job, order, details);
    if (!found || fingerprintAt(found.schedule, placeOf(position as Position)) !== fingerprint) return undefined;
    const plan = priced(job, asChoices(job.system), order, details, found);
    if (plan.bytes <= tableBytes(job.settings)) return plan;
    // Starting afresh in passes might fit, but would throw away the saved work unasked.
    const { maxMemory } = job.settings;
    const reason = `going on from the checkpoint takes up to ${showBytes(plan.bytes)}, and the memory limit is ${showBytes(maxMemory)}`;
    const advice = "start afresh in another folder";
    throw new LimitError({ ...memoryLimit(reason, plan.bytes, maxMemory, ["memory"]), advice });
  },

  /** From the other end, with the rows split elsewhere and no mirror, so that no block or program is the same. */
  *variant(job, { details }) {
    const system = asChoices(job.system);
    const { order: used, axes } = rowsOf(system);
    const board = system.board as Board;
    const order = { name: `${used.name}, backward`, sites: used.sites.toReversed(), backward: true };
    // In a row of odd length, reversing the order already moves the split.
    const halves = halfLengths(board, order.sites, axes, 1 - (board.sides[axes.across] % 2));
    const runs = yield* runsOf(job, system, order, { halves });
    const plan = runs && (yield* planOf(job, { system, order, runs }, { halves, meets: (details as Details).meets }));
    return plan?.refusal ? undefined : plan;
  },
};

/** With its rows cut in the middle, or folded. Both ways are planned only for a long job where that choice is in doubt. */
function* countingPlan(job: Job, stake: number): Work<Plan | undefined> {
  const system = asChoices(job.system);
  const [{ order, axes }, board] = [rowsOf(system), system.board as Board];
  const meets = valuesOf(job).meets && !job.marginals;
  function* planned(order: ScanOrder, halving: Halving, runs: Run[] | undefined, most: number): Work<Plan | undefined> {
    const mirror = runs && meets ? mirrorCuts(system, order.sites, axes.along, runs) : undefined;
    return runs && (yield* planOf(job, { system, order, runs }, { ...halving, meets, mirror }, most));
  }
  function* plannedFolded(most: number): Work<Plan | undefined> {
    const found = !job.marginals && folded(system, order, axes);
    if (!found) return undefined;
    const { order: endsFirst, ...halving } = found;
    return yield* planned(endsFirst, halving, yield* runsOf(job, system, endsFirst, halving), most);
  }
  const halving = { halves: halfLengths(board, order.sites, axes) };
  const runs = yield* runsOf(job, system, order, halving);
  if (!runs || (stake < Infinity && isEntangled(runs))) return undefined;
  const sure = stake > FOLDS.sure && foldsCheaply(board, axes, runs);
  const first = sure ? yield* plannedFolded(stake) : undefined;
  if (first && (first.states >= PADDED.states || first.seconds < PADDED.seconds)) return first;
  // Marginals cost many counts here, so less is gained, and less may be spent on finding out.
  const plain = yield* planned(order, halving, runs, stake / (job.marginals ? 10 : 1));
  if (first) return plain && !plain.refusal && plain.seconds < first.seconds ? plain : first;
  if (sure || !plain?.bounded || (plain.seconds < FOLDS.doubtful && !plain.refusal)) return plain;
  const other = yield* plannedFolded(plain.seconds / 2);
  return other && !other.refusal && (plain.refusal || other.seconds < plain.seconds) ? other : plain;
}

/** The narrowest of the orders that go row by row, and the states of all its layers by its profile. */
function rowsOf(system: ChoiceSystem): { order: ScanOrder; axes: Axes; states: number } {
  const frontier = choiceFrontier(system);
  const [{ nesting, order, states }] = (system.board as Board)
    .axisOrders()
    .map((axes) => ({ ...axes, states: statesIn(profileOf(frontier, axes.order).bits) }))
    .sort((a, b) => a.states - b.states);
  const [along, across] = nesting;
  return { order: { name: ["rows", "columns", "layers"][along], sites: order }, axes: { along, across }, states };
}

/** Whether the boundary has nearly as many bits as the columns. Finding blocks then costs as much as a hashed sweep. */
function isEntangled(runs: readonly Run[]): boolean {
  const bitsIn = (slice: "boundary" | "columns"): number =>
    runs.flatMap(({ half }) => half.before[slice].bits).reduce((a, b) => a + b, 0);
  return bitsIn("boundary") > ENTANGLED * bitsIn("columns");
}

function* open(job: Job, plan: Plan, context: Context): Work<Opened<number>> {
  const details = plan.details as Details;
  const found = yield* foundFor(job, plan.order, details);
  if (!found) throw new LimitError("the blocks of this plan do not suit a strip of that length");
  const { schedule, phases } = found;
  const { poolBytes, panelBytes, seconds } = costUnder(job, schedule, details);
  const room = tableBytes(job.settings) - BYTES_AN_EDGE * phases.edges;
  const threads = Math.max(Math.min(context.threads, Math.floor((room - poolBytes) / panelBytes)), 1);
  const others = threads > 1 ? context.threadPool(threads - 1) : undefined;
  const main = new MainThread(room - threads * panelBytes, others, valuesOf(job).planes);
  try {
    const saved = context.snapshot;
    context.snapshot = undefined;
    const { pass, step } = saved ? placeOf(saved.position as Position) : { pass: 0, step: 0 };
    const carrier = new PlaneCarrier(main, job, schedule, details, saved && restored(saved, main.pool));
    const space = new DenseSpace(schedule.steps, carrier.moduli.length, seconds, pass * schedule.steps.length + step);
    const save = (): Snapshot => snapshotOf(plan, schedule, space.place, carrier.held, main.pool);
    return { space, carrier, saver: () => save, release: () => main.release() };
  } catch (error) {
    main.release();
    throw error;
  }
}
