// The hashed sweep: it takes any system, in any order.

import type { MethodName } from "../../../options.js";
import { type Block, MAX_HEAP } from "../../../wasm/heap.js";
import type { Snapshot, Work } from "../../../work.js";
import type { Encoding } from "../../forms/form.js";
import { encodingOf, formOf, stepsOf } from "../../forms/forms.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import type { Context } from "../../method.js";
import type { ScanOrder } from "../../order/orders.js";
import { RATES, WORTH_A_LOOK } from "../../rates.js";
import { profileOf } from "../frontier.js";
import type { Opened, SpaceKind } from "../method.js";
import type { Carrier } from "../space.js";
import { lengthen } from "../steps/repeats.js";
import { bareSteps, fingerprintOf } from "../steps/step.js";
import { CARRIERS } from "../values/carriers.js";
import { compile } from "./circuit.js";
import { estimateHashed } from "./estimate.js";
import { Layer } from "./layer.js";
import { HashedSpace } from "./space.js";
import type { Transitions } from "./transitions.js";
import { watcher } from "./watch.js";

/** A snapshot's position. Its tables are the keys and the values. docs/stored-formats.md describes it. */
interface Position {
  engine: "hashed";
  route: { method: MethodName; order: number[]; centered?: true };
  fingerprint: string;
  sweep: { step: number; steps: number; keyBytes: number };
}

export const hashed: SpaceKind = {
  engine: "hashed",
  ceiling: MAX_HEAP,
  hasKernels: ({ semiring }) => semiring in CARRIERS,
  names: { sweep: "counts", deltas: "colorings" },
  serves: ["marginals", "solutions", "beam", "longer"],
  takes: (job, name) =>
    (!job.longer || job.semiring in CARRIERS) && encodingsFor(job).some(({ method }) => method === name),
  worthALook: ({ system }) => WORTH_A_LOOK.hashed + system.sites * RATES.hashed.step,

  *estimate(job) {
    const { method: named } = job.settings;
    return yield* estimateHashed(
      job,
      encodingsFor(job).filter(({ method, byName }) => (named ? method === named : !byName)),
    );
  },

  open: (job, plan, context) => openHashed(job, plan, context, watcher),

  *resume(job, { position, tables: [keys, values] }) {
    const { route: saved, fingerprint, sweep } = position as Position;
    const [states, bytes] = [keys.length / sweep.keyBytes, 2 * (keys.length + values.length)];
    // The transitions of one period are found, and all the others may be replayed.
    const seconds = (sweep.steps - sweep.step) * (states * 0.1 * RATES.hashed.state + (bytes / 8) * RATES.hashed.limb);
    const order = { name: "as saved", sites: saved.order };
    const plan: Plan = {
      engine: "hashed",
      method: saved.method,
      order,
      width: 0,
      states,
      bounded: false,
      bytes,
      seconds,
      details: { asStated: !saved.centered },
    };
    const frontier = encodingOf(job.system, saved.method).frontier?.(job.system);
    const width = frontier ? profileOf(frontier, saved.order).width : 1;
    const { system = job.system } = centeredFor(job, plan) ?? {};
    return fingerprintOf(yield* stepsOf({ ...job, system }, plan)) === fingerprint ? { ...plan, width } : undefined;
  },

  /** On a symmetric board another order can be the same steps, so they are compared. */
  *variant(job, used, others) {
    const fingerprint = fingerprintOf(yield* stepsOf(job, used));
    const { name, sites } = used.order;
    const orders: ScanOrder[] = [
      { name: `${name}, backward`, sites: sites.toReversed(), backward: true },
      { name: `${name}, with neighbors exchanged`, sites: sites.map((site, i) => sites[i ^ 1] ?? site) },
    ];
    const plans = [...others, ...orders.map((order) => ({ ...used, order }))];
    // Where states fill late, far more of them may come in another direction than any probe shows.
    if (encodingOf(job.system, used.method).frontier?.(job.system).fillsLate) plans.unshift(plans.pop() as Plan);
    for (const plan of plans) {
      if (fingerprintOf(yield* stepsOf(job, plan)) !== fingerprint) return plan;
    }
    return undefined;
  },

  compile,
};

function encodingsFor({ system, solutions }: Job): Encoding[] {
  return formOf(system)
    .encodings(system)
    .filter(({ picks }) => picks || !solutions);
}

/** A sweep that goes on from a snapshot keeps the variable that it had. */
function centeredFor({ system, semiring, longer, settings }: Job, { details }: Plan) {
  const asStated = (details as { asStated?: boolean } | undefined)?.asStated;
  return asStated || longer || !CARRIERS[semiring]?.centers ? undefined : formOf(system).centered?.(system, settings);
}

/** `watching` gives the forecasts of the run. */
export function* openHashed(
  job: Job,
  plan: Plan,
  context: Context,
  watching: typeof watcher,
): Work<Opened<Transitions>> {
  const { system, longer, settings } = job;
  const centered = centeredFor(job, plan);
  const written = yield* stepsOf({ ...job, system: centered?.system ?? system }, plan);
  const steps = longer ? lengthen(written, longer, longer.periods) : written;
  const machine = context.machine(tableBytes(settings));
  const saved = context.snapshot;
  context.snapshot = undefined;
  const { sweep } = (saved?.position ?? {}) as Partial<Position>;
  const [savedKeys, savedValues] = saved?.tables ?? [];
  const { Values, applies } = CARRIERS[job.semiring] as NonNullable<(typeof CARRIERS)["integers"]>;
  const values = new Values(machine, (sweep && { ...sweep, table: savedValues }) as never, job, steps);
  const bytesAtEnd = (): number => values.bytesAtEnd(steps.length / space.step);
  const replays = longer !== undefined || !encodingOf(system, plan.method).global?.(system);
  const space = new HashedSpace(machine, applies ? bareSteps(steps, applies === "scores") : steps, {
    modulus: settings.modulus,
    start: sweep && { step: sweep.step, layer: Layer.of(machine, savedKeys, sweep.keyBytes) },
    cacheBytes: replays ? () => machine.heap.budget - 2.2 * bytesAtEnd() : undefined,
  });

  let fingerprint: string | undefined;
  const save = (): Snapshot => {
    const { keys, size, keyBytes } = space.layer;
    const { table, ...rest } = values.save();
    fingerprint ??= fingerprintOf(written);
    const position: Position = {
      engine: "hashed",
      route: { method: plan.method, order: plan.order.sites, centered: centered && true },
      fingerprint,
      sweep: { step: space.step, steps: steps.length, keyBytes, ...rest },
    };
    return { position, tables: [machine.heap.bytesOf(keys as Block, size * keyBytes), table] };
  };
  // A strip's plan is no extrapolation, and a run that goes on from a snapshot has not seen its first layers.
  const watch = longer || saved ? undefined : watching(job, plan, steps.length);
  const carrier: Carrier<Transitions> = {
    *cross(transitions) {
      const forecast = watch?.(transitions);
      yield* values.cross(transitions, steps[space.step - 1], space.step - 1);
      if (forecast) yield { forecast };
    },
    satisfied: () => values.satisfied?.() ?? false,
    result: () => (centered ? centered.restore(values.result()) : values.result()),
  };
  const saver = () => (space.layer.keys ? save : undefined);
  return { space, carrier, saver, numberBytes: () => bytesAtEnd() / space.states, release: machine.release };
}
