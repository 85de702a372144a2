// The threads of a dense sweep. Each takes the next panel that nobody has, so one that is slow or never starts does no harm.

import { LimitError } from "../../../errors.js";
import { OverBudget } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import type { ThreadPool } from "../../method.js";
import { Desk } from "./desk.js";
import { type Crossing, type Meeting, type Panel, Panels } from "./panels.js";
import { newWords, Pool, type PoolData, TILE_BYTES } from "./pool.js";

/** The kernels for one kind of value. */
export interface PanelKind {
  name: string;
  Panels: typeof Panels;
}

/** Work on every panel of a layer, as plain data. */
export interface Message {
  work: { crossing: Crossing } | { meeting: Meeting };
  /** The name of its kind of panels. */
  values: string;
  panels: Omit<Panel, "index">[];
  pool: PoolData;
  control: Int32Array;
}

/** The words of a message's control block, and what the last can say. */
const [NEXT, DONE, FAILURE] = [0, 1, 2];
const [NO_MEMORY, BROKEN] = [1, 2];
/** Waits of 50 ms for another thread's panel. They are counted, not timed, so that a suspended process does no harm. */
const MAX_WAITS = 6000;

/** Does the next panel, and says whether there was one. */
function takePanel(kernels: Panels, pool: Pool, { work, panels, control }: Message): boolean {
  const index = Atomics.add(control, NEXT, 1);
  if (index >= panels.length) return false;
  const panel = { ...panels[index], index };
  if ("crossing" in work) kernels.cross(pool, work.crossing, panel);
  else kernels.meet(pool, work.meeting, panel);
  Atomics.add(control, DONE, 1);
  return true;
}

/** Another thread's side: a function that takes its share of each message. */
export function poolMember(kinds: readonly PanelKind[], sharedBinary: string): (message: Message) => void {
  let kernels: Panels | undefined;
  return (message) => {
    try {
      kernels ??= new (kinds.find(({ name }) => name === message.values)?.Panels ?? Panels)(new Desk(sharedBinary));
      const pool = new Pool(message.pool, true);
      while (takePanel(kernels, pool, message));
    } catch (error) {
      Atomics.store(message.control, FAILURE, error instanceof LimitError ? NO_MEMORY : BROKEN);
    }
    Atomics.notify(message.control, DONE);
  };
}

/** The calling thread's side, with the tiles that they share. */
export class MainThread {
  readonly pool: Pool;
  readonly threads: number;
  private readonly kernels: Panels;

  constructor(
    bytes: number,
    private readonly others?: ThreadPool,
    private readonly kind: PanelKind = { name: "limbs", Panels },
  ) {
    this.threads = 1 + (others?.size ?? 0);
    this.kernels = new kind.Panels(new Desk(others?.binary));
    this.pool = Pool.of(bytes, this.threads);
  }

  /** Does the work on every panel, with the other threads. `groups` has the number of panels in each block. */
  *share(work: Message["work"], groups: readonly number[]): Work<void> {
    const { pool, others } = this;
    const panels = groups.flatMap((length, block) => Array.from({ length }, (_, group) => ({ block, group })));
    const control = newWords(3, pool.shared);
    const message: Message = { work, values: this.kind.name, panels, pool: pool.data, control };
    if (panels.length > 1) others?.post(message);
    while (control[FAILURE] === 0 && takePanel(this.kernels, pool, message)) yield {};
    for (let waits = 0; ; waits++) {
      const [done, failure] = [Atomics.load(control, DONE), Atomics.load(control, FAILURE)];
      if (done === panels.length) return;
      if (failure === NO_MEMORY) throw new OverBudget(TILE_BYTES * (pool.data.limit + 1), TILE_BYTES * pool.data.limit);
      if (failure === BROKEN || waits > MAX_WAITS) throw new Error("a worker died, so the run stops");
      if (Atomics.wait(control, DONE, done, 50) === "timed-out") yield {};
    }
  }

  release(): void {
    this.others?.close();
  }
}
