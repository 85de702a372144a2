// A state space for small tilings. Most steps of the hashed sweep only pass a covered cell; here each state is filed
// under its first free cell, with its count, so covered cells cost no step. It keeps no statistic and no snapshot.

import { integers } from "../../../semirings/integers.js";
import type { Linear } from "../../../systems/rules/data.js";
import { ruleKind } from "../../../systems/rules/kinds.js";
import { isAtMostOne } from "../../../systems/rules/linear.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import { soloMachine } from "../../../wasm/machine.js";
import { choiceFrontier, isChoiceSystem } from "../../forms/choices.js";
import { type Plan, tableBytes } from "../../job.js";
import { RATES } from "../../rates.js";
import { Candidates } from "../candidates.js";
import type { Opened, SpaceKind } from "../method.js";
import type { Carrier } from "../space.js";
import { type Cover, coverOf } from "./cover.js";
import { ENTRY_BYTES, FirstFreeCell, MAX_ENTRIES } from "./space.js";

const MOST_SITES = 160;
const MOST_MOVES = 1024;
/** On a board this many times as long as a piece, the rows repeat often enough for cached transitions to win. */
const CACHE_WINS = 5;
const MAX_BYTES = 2 ** 30;

export const firstFreeCell: SpaceKind = {
  engine: "first free cell",
  ceiling: MAX_BYTES,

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
    const entries = states * system.sites;
    if (entries > 2 * MAX_ENTRIES) return { plans: [] };
    const plan: Plan = {
      engine: "first free cell",
      method: "sweep",
      order,
      details: cover,
      width: width + supplies.length,
      states,
      bounded: false,
      bytes: Math.min(ENTRY_BYTES * span * states, MAX_BYTES),
      seconds: entries * RATES.firstFreeCell.entry,
      tentative: true,
    };
    return { plans: [plan] };
  },

  *open({ settings }, { details }) {
    const machine = soloMachine(tableBytes(settings, MAX_BYTES));
    const space = new FirstFreeCell(machine, details as Cover);
    // The counts travel inside the states, so there is nothing to carry.
    const result = (): bigint[] => integers.write(space.total());
    const carrier: Carrier<void> = { *cross() {}, result };
    return { space, carrier, release: machine.release } satisfies Opened<void>;
  },
};

/** Each rule as a supply of at most one, if the system is a small board with only such rules and no weights. */
function suppliesOf({ sites, choices, rules, board }: ChoiceSystem): Linear[] | undefined {
  if (sites > MOST_SITES || (board && board.points.length !== sites) || choices.some(({ weight }) => weight !== 1n))
    return undefined;
  const supplies = rules.map((rule) => ruleKind(rule).propagated?.(rule).sum);
  return supplies.every((supply) => supply && isAtMostOne(supply)) ? (supplies as Linear[]) : undefined;
}
