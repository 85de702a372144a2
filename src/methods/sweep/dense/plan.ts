// The plan of a dense sweep. Planning finds its blocks, so its states are known and not guessed.

import { isScored } from "../../../semirings/semirings.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import { choiceFrontier } from "../../forms/choices.js";
import { asChoices, formOf } from "../../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import type { ScanOrder } from "../../order/orders.js";
import { RATES } from "../../rates.js";
import { profileOf } from "../frontier.js";
import { outOfMemory } from "../memory.js";
import { type Insertion, lengthen } from "../steps/repeats.js";
import { TILE } from "./blocks.js";
import { answerBits, BYTES_AN_EDGE, type Cost, costOf } from "./cost.js";
import { type Half, type Halving, halvesOf, type Run } from "./halves.js";
import { Phases } from "./phases.js";
import { LEAST_MODULUS_BITS, moduliOf, modulusBits, residueLimbs } from "./planes.js";
import { TILE_BYTES } from "./pool.js";
import { type Schedule, scheduleOf } from "./schedule.js";
import { type DenseValues, VALUES } from "./values.js";

/** How a dense sweep goes, beside its scan order. Plain data, which docs/stored-formats.md describes. */
export interface Details extends Halving {
  meets: boolean;
  /** Two cuts at which the top half of the board stands for the bottom half. */
  mirror?: [number, number];
  /** For a job that stands for a longer strip, the halves that come again. */
  repeat?: Insertion;
  /** Where whole numbers do not fit: the limbs of each pass's residues. */
  passLimbs?: number;
}

/** What planning has found. */
export interface Found {
  halves: Half[];
  phases: Phases;
  schedule: Schedule;
  /** The periods that were put in. */
  periods?: number;
}

/** Finding the blocks may take this share of the stake, and so many edges. Only in a box do they repeat. */
const SHARE = { box: 0.4, other: 0.12 };
const MAX_EDGES = 80_000_000;
/** Longer numbers are quicker where a state's limbs lie side by side. */
const MAX_LIMBS = 1024;

/** The blocks that planning found, so that a run on the same thread need not find them again. */
const foundByDetails = new WeakMap<Details, Found>();

export function valuesOf(job: Job): DenseValues {
  return VALUES[job.semiring]?.(job.system) as DenseValues;
}

export function runsOf(job: Job, system: ChoiceSystem, order: ScanOrder, halving: Halving): Work<Run[] | undefined> {
  return halvesOf(system, order.sites, halving, { scored: isScored(job.semiring), renamed: !job.marginals });
}

/** Undefined where blocks do not suit, or are not found in a share of `stake` seconds. */
export function* planOf(
  job: Job,
  { system, order, runs }: { system: ChoiceSystem; order: ScanOrder; runs: Run[] },
  asked: Details,
  stake = Infinity,
): Work<Plan | undefined> {
  const room = tableBytes(job.settings);
  const share = system.board?.full ? SHARE.box : SHARE.other;
  const budget = Math.min((share * stake) / RATES.dense.edge, MAX_EDGES, room / 2 / BYTES_AN_EDGE);
  const phases = new Phases(budget, room);
  const found = yield* find(job, runs, asked, phases);
  // Passes count modulo small numbers already, so a refusal must not advise a modulus.
  const inPasses = { ...job, settings: { ...job.settings, exact: true } };
  if (!found && !phases.overflows) return undefined;
  if (!found) {
    const seen = { states: TILE * TILE * phases.mostTiles, bytes: TILE_BYTES * phases.mostTiles };
    const plan: Plan = { ...outline(system, order), ...seen, bounded: false, seconds: stake, atLeast: 1 };
    return { ...plan, refusal: outOfMemory(inPasses, plan, Infinity, seen) };
  }
  const details = { ...asked };
  const fits = (cost: Cost): boolean => bytesOf(cost, found) <= room && cost.panelBytes < MAX_HEAP;
  let cost = costUnder(job, found.schedule, details);
  if (cost.limbs > MAX_LIMBS) return undefined;
  while (!fits(cost) && modulusBits(cost.limbs - 1, found.schedule.growth) >= LEAST_MODULUS_BITS) {
    details.passLimbs = cost.limbs - 1;
    cost = costUnder(job, found.schedule, details);
  }
  foundByDetails.set(details, found);
  const plan = priced(job, system, order, details, found);
  return fits(cost) ? plan : { ...plan, refusal: outOfMemory(inPasses, plan, Infinity) };
}

/** The blocks of a plan that another thread or process has made. */
export function* foundFor(job: Job, order: ScanOrder, details: Details): Work<Found | undefined> {
  const known = foundByDetails.get(details);
  if (known && known.periods === job.longer?.periods) return known;
  const runs = yield* runsOf(job, asChoices(job.system), order, details);
  const found = runs && (yield* find(job, runs, details, new Phases(Infinity, Infinity)));
  if (found) foundByDetails.set(details, found);
  return found;
}

function* find(job: Job, runs: Run[], { meets, mirror, repeat }: Details, phases: Phases): Work<Found | undefined> {
  const halves = runs.map(({ half }) => half);
  const all = repeat && job.longer ? lengthen(halves, repeat, job.longer.periods) : halves;
  const schedule = yield* scheduleOf(all, phases, { meets, mirror, rounded: valuesOf(job).planes?.rounded });
  return schedule && { halves, phases, schedule, periods: job.longer?.periods };
}

export function priced(job: Job, system: ChoiceSystem, order: ScanOrder, details: Details, found: Found): Plan {
  const cost = costUnder(job, found.schedule, details);
  const pass = cost.seconds.reduce((a, b) => a + b);
  return {
    ...outline(system, order),
    details,
    states: cost.states,
    bounded: true,
    bytes: bytesOf(cost, found),
    seconds:
      pass * passesOf(job, found.schedule, details) +
      RATES.dense.edge * found.phases.edges +
      RATES.dense.byte * cost.poolBytes,
  };
}

function outline(
  system: ChoiceSystem,
  order: ScanOrder,
): Pick<Plan, "engine" | "method" | "order" | "width" | "certain"> {
  const { width } = profileOf(choiceFrontier(system), order.sites);
  return { engine: "dense", method: "sweep", order, width, certain: true };
}

function bytesOf({ poolBytes, panelBytes }: Cost, { phases }: Found): number {
  return poolBytes + panelBytes + BYTES_AN_EDGE * phases.edges;
}

export function costUnder(job: Job, schedule: Schedule, { passLimbs }: Details): Cost {
  const [{ modulus }, { cutOff, planes }] = [job.settings, valuesOf(job)];
  if (planes?.rounded) return costOf(schedule, 1, planes.terms);
  const limbs = passLimbs ?? (modulus === undefined ? Infinity : residueLimbs(modulus, schedule.growth));
  const lowest = schedule.steps.reduce((low, { phase }) => low + phase.lowScore, 0);
  return costOf(schedule, limbs, planes?.terms ?? Math.max(cutOff - lowest + 1, 1));
}

function bitsOf({ system, longer }: Job, schedule: Schedule): number {
  return Math.min(answerBits(schedule), longer ? Infinity : formOf(system).mostBits(system)) * (1 + 1e-9);
}

/** For the estimate only. */
function passesOf(job: Job, schedule: Schedule, { passLimbs }: Details): number {
  return passLimbs === undefined ? 1 : Math.ceil((bitsOf(job, schedule) + 2) / modulusBits(passLimbs, schedule.growth));
}

/** One for each pass. */
export function moduliFor(job: Job, schedule: Schedule, { passLimbs }: Details): (bigint | undefined)[] {
  if (passLimbs === undefined) return [job.settings.modulus];
  return moduliOf(modulusBits(passLimbs, schedule.growth), bitsOf(job, schedule));
}
