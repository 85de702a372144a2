// The hashed sweep under a budget of switches, such as a bound on the length of a path. A state is dropped once the
// least that it has spent and a lower bound on what it still needs pass the budget.

import { MOST_BUDGET } from "../../../systems/rules/budget.js";
import { isConnectivity } from "../../../systems/rules/connectivity.js";
import { END } from "../../../systems/rules/degrees.js";
import { withBudget } from "../../../systems/switches.js";
import type { System } from "../../../systems/system.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Pause, Snapshot } from "../../../work.js";
import { isChoiceSystem } from "../../forms/choices.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import { RATES, WORTH_A_LOOK } from "../../rates.js";
import { LEAST_BYTES_A_STATE } from "../hashed/cost.js";
import { hashed, openHashed } from "../hashed/kind.js";
import type { Transitions } from "../hashed/transitions.js";
import type { SpaceKind } from "../method.js";

/** The orders are compared for about a tenth of this. */
const STAKE_SECONDS = 1;
/** A budget that leaves a wider frontier few states is so tight that growth has fewer. */
const WIDEST = 40;
/** A forecast comes after each so many edges. */
const EDGES_A_LOOK = 50_000;
/** A run is given up where its layers look this many times too large. */
const OUTGROWN = 30;

const systems = new WeakMap<System, System | undefined>();

/** The job with its budget told to its rule. Undefined unless it has one, and allows only one component. */
function budgeted(job: Job): Job | undefined {
  const { system } = job;
  if (!systems.has(system) && isChoiceSystem(system)) {
    const rule = withBudget(system)?.rule;
    const prunes = rule && (rule.budget ?? Infinity) <= MOST_BUDGET && rule.components?.[1] === 1;
    // The bound takes the component to be a path or else a cycle.
    const isEither = !rule?.acyclic && rule?.degrees?.some((allowed) => allowed & END);
    systems.set(
      system,
      prunes && !isEither
        ? { ...system, rules: system.rules.map((old) => (isConnectivity(old) ? rule : old)) }
        : undefined,
    );
  }
  return systems.get(system) && { ...job, system: systems.get(system) as System };
}

const inner = (job: Job): Job => budgeted(job) as Job;
const asPruned = (plan: Plan): Plan => ({ ...plan, engine: "pruned" });

export const pruned: SpaceKind = {
  ...hashed,
  engine: "pruned",
  names: { sweep: "counts" },
  serves: ["marginals", "solutions"],
  takes: (job) => budgeted(job) !== undefined,
  trial: "a pruned sweep",
  worthALook: ({ system }) => WORTH_A_LOOK.pruned + 10 * system.sites * RATES.hashed.step,

  /** No extrapolation tells how many states are dropped, so the plan is only an order. */
  *estimate(job) {
    const { plans, refine } = yield* hashed.estimate(
      { ...job, settings: { ...job.settings, method: "sweep" } },
      STAKE_SECONDS,
    );
    const [plan] = refine ? yield* refine(STAKE_SECONDS) : plans;
    const seconds = WORTH_A_LOOK.pruned + job.system.sites * plan.width ** 2 * RATES.pruned.distance;
    if (plan.width > WIDEST) return { plans: [] };
    return {
      plans: [
        {
          ...asPruned(plan),
          bounded: false,
          tight: false,
          atLeast: undefined,
          bytes: Math.min(plan.bytes, 2 ** 30),
          seconds,
          onTrial: true,
        },
      ],
    };
  },

  *open(job, plan, context) {
    const settings = { ...job.settings, maxMemory: tableBytes(job.settings) / context.tasksAtOnce, dataBytes: 0 };
    const opened = yield* openHashed({ ...inner(job), settings }, plan, context, watcher);
    const saver = () => {
      const save = opened.saver?.();
      const renamed = ({ position, tables }: Snapshot): Snapshot => ({
        position: { ...(position as object), engine: "pruned" },
        tables,
      });
      return save && (() => renamed(save()));
    };
    return { ...opened, saver };
  },

  *resume(job, snapshot) {
    const plan = yield* (hashed as Required<SpaceKind>).resume(inner(job), snapshot);
    return plan && asPruned(plan);
  },

  variant: (job, used, others) => (hashed as Required<SpaceKind>).variant(inner(job), used, others),
  compile: (job, plan) => (hashed as Required<SpaceKind>).compile(inner(job), plan),
};

/** The layers are taken to go on growing as a power of the step until the middle, and then to fall as they rose. */
function watcher({ settings }: Job, _plan: Plan, steps: number): (transitions: Transitions) => Pause["forecast"] {
  const edgesUpTo = [0];
  let looked = 0;
  return ({ edges, target }) => {
    const step = edgesUpTo.push(edges + edgesUpTo[edgesUpTo.length - 1]) - 1;
    if (edgesUpTo[step] < looked + EDGES_A_LOOK) return undefined;
    looked = edgesUpTo[step];
    const earlier = Math.floor(0.75 * step);
    const power = Math.log(looked / Math.max(edgesUpTo[earlier], 1)) / Math.log(step / Math.max(earlier, 0.5));
    const rise = Math.max(steps / 2 / step, 1);
    const fits = target.size * rise ** (power - 1) * LEAST_BYTES_A_STATE < OUTGROWN * tableBytes(settings, MAX_HEAP);
    const left = rise > 1 ? looked * (2 * rise ** power - 1) : Math.min((edges * (steps - step)) / 2, looked);
    return { spent: looked * RATES.pruned.edge, left: fits ? left * RATES.pruned.edge : 1e100 };
  };
}
