// Dense blocks: a lattice's states as a few rectangles, with no keys and no lists of transitions.

import type { Board } from "../../../lattices/board.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Snapshot, Work } from "../../../work.js";
import type { Job, Plan } from "../../job.js";
import { tableBytes } from "../../job.js";
import type { Context } from "../../methods/method.js";
import type { Opened, SpaceKind } from "../../methods/sweep.js";
import type { ScanOrder } from "../../order/orders.js";
import { statesIn } from "../../plan/candidates.js";
import type { Frontier } from "../../plan/frontier.js";
import { profileOf } from "../../plan/frontier.js";
import { outOfMemory } from "../../plan/memory.js";
import type { DenseValues } from "../../semirings/semiring.js";
import { semiringOf } from "../../semirings/semirings.js";
import { fields } from "../../systems/choices.js";
import { systemKind } from "../../systems/kinds.js";
import type { Cost } from "./cost.js";
import { answerBits, BYTES_AN_EDGE, costOf, passesFor, SECONDS_AN_EDGE } from "./cost.js";
import type { Details, Itinerary, Leg } from "./itinerary.js";
import { itineraryOf } from "./itinerary.js";
import { Phases } from "./phases.js";
import { modulusBits, residueLimbs } from "./planes.js";
import type { Position } from "./snapshot.js";
import { fingerprintAt, restored, snapshotOf } from "./snapshot.js";
import { DenseSpace, moduliOf, PlaneCarrier } from "./space.js";
import { Lead } from "./team.js";

/** Below this, a rival's job is over before the blocks would be found. */
export const WORTH_A_LOOK = 0.1;
/** Finding the blocks may take this share of the rival's time, and so many edges. */
const SHARE = 0.25;
const MAX_EDGES = 80_000_000;
/** No half of a wider frontier has few states, unless the whole has too. */
const MAX_WIDTH = 400;
/** Longer numbers are quicker where a state's limbs lie side by side. */
const MAX_LIMBS = 1024;

/** What planning found, for the run on the same thread. */
const found = new WeakMap<Details, { itinerary: Itinerary; edges: number }>();

export const dense: SpaceKind = {
  engine: "dense",
  ceiling: Infinity,

  names: ({ system, semiring, solutions, longer }) =>
    !solutions && !longer && system.board && semiringOf(semiring).dense && systemKind(system).hasChoices?.(system)
      ? ["sweep"]
      : [],

  *estimate(job, rival) {
    if (rival && (rival.seconds < WORTH_A_LOOK || rival.width > MAX_WIDTH)) return { plans: [] };
    const system = choicesOf(job);
    const { order, details } = rowsOf(system);
    const meeting = valuesOf(job).meets ? "mirror" : "none";
    const plan = yield* planOf(job, system, order, { ...details, meeting }, rival?.seconds);
    return { plans: plan ? [plan] : [] };
  },

  open,

  *resume(job, { position }) {
    const { order, details, place, fingerprint } = position as Position;
    const plan = yield* planOf(job, choicesOf(job), { name: "as saved", sites: order }, details, Infinity, true);
    const itinerary = plan && found.get(plan.details as Details)?.itinerary;
    return itinerary && fingerprintAt(itinerary, place) === fingerprint ? plan : undefined;
  },

  /** From the other end, with the rows split elsewhere and no mirror, so that no block or program is the same. */
  *variant(job, { order, details }) {
    const { along, split, meeting } = details as Details;
    const system = choicesOf(job);
    const side = (system.board as Board).sides[split.axis];
    const middle = side - split.middle === split.middle + 1 ? split.middle : split.middle + 1;
    const other: Details = { along, split: { ...split, middle }, meeting: meeting === "none" ? "none" : "backward" };
    const backward = { name: `${order.name}, backward`, sites: order.sites.toReversed(), backward: true };
    const plan = yield* planOf(job, system, backward, other);
    return plan?.refusal ? undefined : plan;
  },
};

export function choicesOf({ system }: Pick<Job, "system">): ChoiceSystem {
  return systemKind(system).asChoices?.(system) as ChoiceSystem;
}

function valuesOf(job: Job): DenseValues {
  return semiringOf(job.semiring).dense?.(job) as DenseValues;
}

/** The narrowest of the orders that go row by row, with each row split in its middle. */
function rowsOf(system: ChoiceSystem): { order: ScanOrder; details: Pick<Details, "along" | "split"> } {
  const board = system.board as Board;
  const frontier = fields.frontier?.(system) as Frontier;
  const [{ nesting, order }] = board
    .axisOrders()
    .map((axes) => ({ ...axes, states: statesIn(profileOf(frontier, axes.order).bits) }))
    .sort((a, b) => a.states - b.states);
  const [along, axis] = nesting;
  return {
    order: { name: ["rows", "columns", "layers"][along], sites: order },
    details: { along, split: { axis, middle: board.sides[axis] >> 1 } },
  };
}

/** Undefined where blocks do not suit. A plan that is `settled` keeps its passes, whatever the memory. */
function* planOf(
  job: Job,
  system: ChoiceSystem,
  order: ScanOrder,
  asked: Details,
  rival = Infinity,
  settled = false,
): Work<Plan | undefined> {
  const { settings } = job;
  const room = tableBytes(settings);
  const budget = settled ? Infinity : Math.min((SHARE * rival) / SECONDS_AN_EDGE, MAX_EDGES, room / 2 / BYTES_AN_EDGE);
  const phases = new Phases(budget, room);
  const itinerary = yield* itineraryOf(system, order.sites, asked, semiringOf(job.semiring).scored, phases);
  if (!itinerary) return undefined;
  const details: Details = { ...asked, meeting: itinerary.meeting };
  const bytesOf = ({ poolBytes, panelBytes }: Cost): number => poolBytes + panelBytes + BYTES_AN_EDGE * phases.edges;
  const fits = (cost: Cost): boolean => bytesOf(cost) <= room && cost.panelBytes < MAX_HEAP;
  let cost = costUnder(job, itinerary, details);
  if (cost.limbs > MAX_LIMBS) return undefined;
  while (!settled && !fits(cost) && cost.limbs > 1) {
    details.passLimbs = cost.limbs - 1;
    cost = costUnder(job, itinerary, details);
  }
  found.set(details, { itinerary, edges: phases.edges });
  const pass = cost.seconds.reduce((a, b) => a + b);
  const plan: Plan = {
    engine: "dense",
    method: "sweep",
    order,
    details,
    width: profileOf(fields.frontier?.(system) as Frontier, order.sites).width,
    states: cost.states,
    bounded: true,
    bytes: bytesOf(cost),
    seconds: pass * moduliFor(job, itinerary, details).length + SECONDS_AN_EDGE * phases.edges,
  };
  if (settled || fits(cost)) return plan;
  return { ...plan, refusal: outOfMemory(plan, { ...settings, exact: true }, Infinity) };
}

function costUnder(job: Job, itinerary: Itinerary, { passLimbs }: Details): Cost {
  const { modulus } = job.settings;
  const limbs = passLimbs ?? (modulus === undefined ? Infinity : residueLimbs(modulus, itinerary.growth));
  const lowest = itinerary.legs.reduce((low, { phase }) => low + phase.lowScore, 0);
  return costOf(itinerary, limbs, Math.max(valuesOf(job).cutOff - lowest + 1, 1));
}

/** One for each pass. */
function moduliFor({ system, settings }: Job, itinerary: Itinerary, { passLimbs }: Details): (bigint | undefined)[] {
  if (passLimbs === undefined) return [settings.modulus];
  const bits = Math.min(answerBits(itinerary), systemKind(system).mostBits(system)) * (1 + 1e-9);
  return moduliOf(modulusBits(passLimbs, itinerary.growth), passesFor(bits, passLimbs, itinerary.growth));
}

function* open(job: Job, given: Plan, context: Context): Work<Opened<Leg>> {
  const plan = found.has(given.details as Details)
    ? given
    : ((yield* planOf(job, choicesOf(job), given.order, given.details as Details, Infinity, true)) as Plan);
  const details = plan.details as Details;
  const { itinerary, edges } = found.get(details) as { itinerary: Itinerary; edges: number };
  const { poolBytes, panelBytes, seconds } = costUnder(job, itinerary, details);
  const room = tableBytes(job.settings) - BYTES_AN_EDGE * edges;
  const threads = Math.max(Math.min(context.threads, Math.floor((room - poolBytes) / panelBytes)), 1);
  const lead = new Lead(room - threads * panelBytes, threads > 1 ? context.team(threads - 1) : undefined);
  try {
    const saved = context.snapshot;
    context.snapshot = undefined;
    const { pass = 0, leg = 0 } = (saved?.position as Position | undefined)?.place ?? {};
    const moduli = moduliFor(job, itinerary, details);
    const signed = systemKind(job.system)
      .weights(job.system)
      .some((weight) => weight < 0n);
    const options = { moduli, signed, cutOff: valuesOf(job).cutOff, exact: details.passLimbs !== undefined };
    const carrier = new PlaneCarrier(lead, itinerary, options, saved && restored(saved, lead.pool), leg);
    const space = new DenseSpace(itinerary.legs, moduli.length, seconds, pass * itinerary.legs.length + leg);
    const save = (): Snapshot => {
      const { place } = space;
      const position = { order: plan.order.sites, details, place, fingerprint: fingerprintAt(itinerary, place) };
      return snapshotOf(position, carrier.held, lead.pool);
    };
    return {
      space,
      carrier: { cross: (next) => carrier.cross(next), result: () => carrier.result(), saver: () => save },
      release: () => lead.release(),
    };
  } catch (error) {
    lead.release();
    throw error;
  }
}
