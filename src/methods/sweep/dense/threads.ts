// The threads of a dense sweep. Each takes the next panel that nobody has, so one that is slow or never starts does no harm.

import { LimitError } from "../../../errors.js";
import { OverBudget } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import type { Team } from "../../method.js";
import { BestPanels } from "./best.js";
import { DoublePanels } from "./doubles.js";
import type { Crossing, Meeting, Panel } from "./panels.js";
import { Panels } from "./panels.js";
import type { PoolData } from "./pool.js";
import { newWords, Pool, TILE_BYTES } from "./pool.js";

const PANELS = { limbs: Panels, best: BestPanels, doubles: DoublePanels };

/** Work on every panel of a layer, as plain data. */
export interface Order {
  work: { crossing: Crossing } | { meeting: Meeting };
  values: keyof typeof PANELS;
  panels: Omit<Panel, "index">[];
  pool: PoolData;
  control: Int32Array;
}

/** The words of an order's control block, and what the last can say. */
const [NEXT, DONE, FAILURE] = [0, 1, 2];
const [NO_MEMORY, BROKEN] = [1, 2];
/** Waits of 50 ms for another thread's panel. They are counted, not timed, so that a suspended process does no harm. */
const MAX_WAITS = 6000;

/** Does the next panel, and says whether there was one. */
function takePanel(own: Panels, pool: Pool, { work, panels, control }: Order): boolean {
  const index = Atomics.add(control, NEXT, 1);
  if (index >= panels.length) return false;
  const panel = { ...panels[index], index };
  if ("crossing" in work) own.cross(pool, work.crossing, panel);
  else own.meet(pool, work.meeting, panel);
  Atomics.add(control, DONE, 1);
  return true;
}

/** Another thread's side: a function that takes its share of each order. */
export function teamMember(): (order: Order) => void {
  let own: Panels | undefined;
  return (order) => {
    try {
      own ??= new PANELS[order.values]();
      const pool = new Pool(order.pool, true);
      while (takePanel(own, pool, order));
    } catch (error) {
      Atomics.store(order.control, FAILURE, error instanceof LimitError ? NO_MEMORY : BROKEN);
    }
    Atomics.notify(order.control, DONE);
  };
}

/** The calling thread's side, with the pool that they share. */
export class Lead {
  readonly pool: Pool;
  private readonly own: Panels;

  constructor(
    bytes: number,
    private readonly team?: Team,
    private readonly values: Order["values"] = "limbs",
  ) {
    this.own = new PANELS[values]();
    this.pool = Pool.of(bytes, team !== undefined);
  }

  /** Has all the panels done. `groups` has their number in each block. */
  *share(work: Order["work"], groups: readonly number[]): Work<void> {
    const { pool, team } = this;
    const panels = groups.flatMap((length, block) => Array.from({ length }, (_, group) => ({ block, group })));
    const control = newWords(3, pool.shared);
    const order: Order = { work, values: this.values, panels, pool: pool.data, control };
    if (panels.length > 1) team?.post(order);
    while (control[FAILURE] === 0 && takePanel(this.own, pool, order)) yield {};
    for (let waits = 0; ; waits++) {
      const [done, failure] = [Atomics.load(control, DONE), Atomics.load(control, FAILURE)];
      if (done === panels.length) return;
      if (failure === NO_MEMORY) throw new OverBudget(TILE_BYTES * (pool.data.limit + 1), TILE_BYTES * pool.data.limit);
      if (failure === BROKEN || waits > MAX_WAITS) throw new Error("a worker died, so the run stops");
      if (Atomics.wait(control, DONE, done, 50) === "timed-out") yield {};
    }
  }

  release(): void {
    this.team?.close();
  }
}
