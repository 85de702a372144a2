// Ranked states: the frontier of a path or a cycle in the plane, numbered by formula and updated in place.

import { limbsFor } from "../../../semirings/integers.js";
import { END, IDLE } from "../../../systems/rules/degrees.js";
import type { ChoiceSystem } from "../../../systems/system.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Snapshot } from "../../../work.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import type { ScanOrder } from "../../order/orders.js";
import { RATES, WORTH_A_LOOK } from "../../rates.js";
import { judged, outOfMemory } from "../memory.js";
import type { SpaceKind } from "../method.js";
import { RankedCarrier, type Saved } from "./carrier.js";
import { type Snake, snakeOf, strandOf } from "./snake.js";
import { RankedSpace } from "./space.js";
import { countWords } from "./words.js";

/** A snapshot's position. Its table has the counts. docs/stored-formats.md describes it. */
interface Position extends Omit<Saved, "table"> {
  engine: "ranked";
  snake: Snake;
  step: number;
}

/** A half of a word fits 30 bits. Far narrower ones already fill the memory. */
const MAX_WIDTH = 26;

export const ranked: SpaceKind = {
  engine: "ranked",
  ceiling: MAX_HEAP,

  names: { sweep: "counts" },
  serves: [],
  semirings: ["integers"],
  takes: ({ system }) => !!system.board && !!strandOf(system),
  worthALook: () => WORTH_A_LOOK.ranked,

  *estimate(job) {
    const narrow = Math.min(...(job.system.board?.sides ?? [])) <= MAX_WIDTH;
    const found = narrow && snakeOf(job.system as ChoiceSystem);
    return { plans: found ? [planOf(job, found.snake, { name: "to and fro", sites: found.sites })] : [] };
  },

  *open({ settings }, { details }, context) {
    const snake = details as Snake;
    const machine = context.machine(tableBytes(settings));
    const { position, tables } = (context.snapshot ?? {}) as { position?: Position; tables: Uint8Array[] };
    context.snapshot = undefined;
    const space = new RankedSpace(machine.heap, snake, position?.step);
    const saved = position && { ...position, table: tables[0] };
    const carrier = new RankedCarrier(machine, space.states, settings.modulus, saved);
    const save = (): Snapshot => {
      const { table, ...rest } = carrier.save();
      return { position: { engine: "ranked", snake, step: space.step, ...rest } satisfies Position, tables: [table] };
    };
    return { space, carrier, saver: () => (space.finished ? undefined : save), release: machine.release };
  },

  *resume(job, { position }) {
    const { snake, step } = position as Position;
    const plan = planOf(job, snake, { name: "as saved", sites: [] });
    return { ...plan, seconds: plan.seconds * (1 - step / snake.vertices.length) };
  },

  /** From the other end, and with the words cut elsewhere, so that no rectangle is the same. */
  *variant(job) {
    const { snake, sites } = snakeOf(job.system as ChoiceSystem, true) as { snake: Snake; sites: number[] };
    const plan = planOf(job, { ...snake, cut: snake.cut - 1 }, { name: "to and fro, backward", sites });
    return plan.refusal ? undefined : plan;
  },
};

function planOf(job: Job, snake: Snake, order: ScanOrder): Plan {
  const { settings } = job;
  const { width, vertices } = snake;
  const sizes = [0, 1, 2].map((loose) => countWords(width + 1, loose));
  // A guess from the square grid: the bits that each vertex adds to the count.
  const bitsEach = vertices.some(({ degrees }) => degrees & IDLE) ? 0.75 : 0.5;
  let [loose, states, work, bytes] = [0, 0, 0, 0];
  vertices.slice(0, -1).forEach(({ degrees }, step) => {
    const [before, limbs] = [sizes[loose], limbsFor(bitsEach * step, settings.modulus)];
    if (degrees === END) loose++;
    states = Math.max(states, sizes[loose]);
    work += sizes[loose] * (1 + limbs);
    // The counts are copied when they gain a limb, and at an end of the path.
    bytes = Math.max(bytes, 8 * (sizes[loose] * limbs + before * (degrees === END ? limbs : limbs - 1)));
  });
  const seconds = RATES.ranked.start + work * RATES.ranked.limb;
  const plan: Plan = {
    engine: "ranked",
    method: "sweep",
    order,
    details: snake,
    width,
    states,
    bounded: true,
    certain: true,
    bytes,
    seconds,
  };
  const hopeless = Math.max(8 * states, bytes / 2) > tableBytes(settings, MAX_HEAP);
  return judged(job, { ...plan, refusal: hopeless ? outOfMemory(job, plan, MAX_HEAP) : undefined }, bytes, MAX_HEAP);
}
