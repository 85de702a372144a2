// A state space for small tilings. Most steps of the hashed sweep only pass a covered cell; here each state is filed
// under its first free cell, with its count, so covered cells cost no step. It keeps no statistic.

import { integers } from "../../../semirings/integers.js";
import type { Linear } from "../../../systems/rules/data.js";
import { ruleKind } from "../../../systems/rules/kinds.js";
import { isAtMostOne } from "../../../systems/rules/linear.js";
import type { ChoiceSystem, System } from "../../../systems/system.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Snapshot } from "../../../work.js";
import { choiceFrontier, isChoiceSystem } from "../../forms/choices.js";
import { type Plan, tableBytes } from "../../job.js";
import type { ScanOrder } from "../../order/orders.js";
import { RATES } from "../../rates.js";
import { Candidates } from "../candidates.js";
import type { Opened, SpaceKind } from "../method.js";
import type { Carrier } from "../space.js";
import { type Cover, coverOf } from "./cover.js";
import { ENTRY_BYTES } from "./lists.js";
import { FirstFreeCell } from "./space.js";

const MOST_SITES = 160;
const MOST_MOVES = 1024;
/** On a board this many times as long as a piece, the rows repeat often enough for cached transitions to win. */
const CACHE_WINS = 5;
/** About so many entries wait for each state of one site. An estimate of this many times the memory is not tried. */
const [WAITING, HOPELESS] = [8, 3];
/** A bucket's table should fit the cache. The kernel tells at most 1,024 apart, but filing into so many is slow. */
const [STATES_A_BUCKET, MOST_BUCKET_BITS] = [2 ** 14, 8];

interface Details {
  cover: Cover;
  buckets: number;
}

/** A snapshot's position. docs/stored-formats.md describes it. */
interface Position extends Details {
  engine: "first free cell";
  site: number;
}

export const firstFreeCell: SpaceKind = {
  engine: "first free cell",
  ceiling: MAX_HEAP,

  names: { sweep: "counts" },
  serves: [],
  semirings: ["integers"],
  takes: ({ system }) => !!system.board && isChoiceSystem(system) && suppliesOf(system) !== undefined,

  /** A probe would cost as much as the job, so the job is tried, as far as its own limits. */
  *estimate(job) {
    const system = job.system as ChoiceSystem;
    const supplies = suppliesOf(system) as Linear[];
    const cells = choiceFrontier({ ...system, rules: [] });
    const [{ order, width, bits }] = new Candidates(cells, system.board, false).list;
    // A key here keeps each supply's bit to the end, so hashing wins if a supply's last choice comes early.
    const late = new Set(order.sites.slice(Math.floor(system.sites / 2)));
    const lasts = ({ choices }: Linear): boolean =>
      choices.some((choice) => system.choices[choice].sites.some((site) => late.has(site)));
    if (!supplies.every(lasts)) return { plans: [] };
    const cover = coverOf(system, supplies, order.sites);
    const { span, made, mirror } = cover;
    const fits = span + Math.max(supplies.length, 1) <= 64 && made.every((list) => list.length <= MOST_MOVES);
    if (!fits || (supplies.length === 0 && system.sites > CACHE_WINS * span)) return { plans: [] };
    // Few of the frontier's patterns occur, and fewer of the sets of used pieces.
    const patterns = 0.62 * bits.reduce((a, b) => Math.max(a, b), 0) + 0.2 * supplies.length;
    const states = 2 ** (patterns - (mirror ? 1 : 0));
    const buckets = 2 ** Math.min(Math.max(Math.round(Math.log2(states / STATES_A_BUCKET)), 0), MOST_BUCKET_BITS);
    const plan = planOf(system, { cover, buckets }, order, width + supplies.length, states);
    return { plans: plan.bytes < HOPELESS * tableBytes(job.settings, MAX_HEAP) ? [plan] : [] };
  },

  *open({ settings }, { details }, context) {
    const machine = context.machine(tableBytes(settings));
    const { position, tables } = (context.snapshot ?? {}) as { position?: Position; tables?: Uint8Array[] };
    context.snapshot = undefined;
    const { cover, buckets } = details as Details;
    const space = new FirstFreeCell(machine, cover, buckets, position?.site, tables);
    // The counts travel inside the states, so there is nothing to carry.
    const result = (): bigint[] => integers.write(space.total());
    const carrier: Carrier<void> = { *cross() {}, result };
    const save = (): Snapshot => ({
      position: { engine: "first free cell", cover, buckets, site: space.site } satisfies Position,
      tables: space.save(),
    });
    return { space, carrier, saver: () => save, release: machine.release } satisfies Opened<void>;
  },

  *resume({ system }, { position, tables }) {
    const { cover, buckets, site } = position as Position;
    const states = tables.reduce((bytes, { length }) => bytes + length, 0) / ENTRY_BYTES / WAITING;
    const plan = planOf(system, { cover, buckets }, { name: "as saved", sites: [] }, cover.span, states);
    return { ...plan, seconds: plan.seconds * (1 - site / system.sites) };
  },
};

function planOf({ sites }: System, details: Details, order: ScanOrder, width: number, states: number): Plan {
  const [bytes, seconds] = [ENTRY_BYTES * WAITING * states, states * sites * RATES.firstFreeCell.entry];
  return {
    engine: "first free cell",
    method: "sweep",
    order,
    details,
    width,
    states,
    bounded: false,
    bytes,
    seconds,
    tentative: true,
  };
}

/** Each rule as a supply of at most one, if the system is a small board with only such rules and no weights. */
function suppliesOf({ sites, choices, rules, board }: ChoiceSystem): Linear[] | undefined {
  if (sites > MOST_SITES || (board && board.points.length !== sites) || choices.some(({ weight }) => weight !== 1n))
    return undefined;
  const supplies = rules.map((rule) => ruleKind(rule).propagated?.(rule).sum);
  return supplies.every((supply) => supply && isAtMostOne(supply)) ? (supplies as Linear[]) : undefined;
}
