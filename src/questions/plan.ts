import type { Graph } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { forJson } from "../math/integers.js";
import { formOf } from "../methods/forms/forms.js";
import { reduceGraph } from "../methods/forms/reductions.js";
import type { Plan as Planned } from "../methods/job.js";
import { METHODS } from "../methods/methods.js";
import type { MethodName, Options, Settings } from "../options.js";
import { settle } from "../options.js";
import { best, rank } from "../planner/planner.js";
import { splitJob } from "../planner/split.js";
import { checkProblem, lower, whyNone } from "../problems/kinds.js";
import type { Problem } from "../problems/problem.js";
import type { SemiringName } from "../semirings/semirings.js";
import { longStrip } from "../strips/long.js";
import { STRIP_METHODS } from "../strips/methods.js";
import type { System } from "../systems/system.js";
import { IMPOSSIBLE } from "../systems/system.js";
import type { Work } from "../work.js";
import { groupOrder } from "./distinct.js";
import { loopless } from "./polynomials.js";
import { asking, checkStatistics, systemsOf } from "./statistics.js";

/** What counting would take. Each figure says in its name whether it is a proved bound or an estimate. */
export interface Plan {
  /** One of the methods, or "none" where reductions or an argument give the count at once. */
  method: MethodName | "none";
  /** How the scan order was found. */
  order: string;
  /** The most sites and open rules on the frontier. */
  width: number;
  /** The states of the largest layer, or the nodes of a search. Exactly one of the two is present. */
  statesBound?: number;
  statesEstimate?: number;
  bytesEstimate: number;
  /** On one core. */
  secondsEstimate: number;
  /** Present where only the start of the job could be seen: the three figures are then the least that it takes. */
  atLeast?: true;
  /** Present where the job would be refused: the cause. */
  refusal?: string;
  /** Present with `distinct`: the order of the group, as a string past 2^53. The other figures are of the plain count. */
  symmetries?: number | string;
}

const NO_WORK: Plan = { method: "none", order: "none", width: 0, statesBound: 0, bytesEstimate: 0, secondsEstimate: 0 };

export function* planWork(problem: Problem, options: Options, split = false): Work<Plan> {
  const [reason, given] = [whyNone(problem), settle(options)];
  if (reason) return { ...NO_WORK };
  const plan = yield* plainPlan(problem, given, split);
  return given.distinct ? { ...plan, symmetries: forJson(yield* groupOrder(problem, given)) } : plan;
}

function* plainPlan(problem: Problem, given: Settings, split: boolean): Work<Plan> {
  const long = split ? undefined : yield* longStrip(problem, given);
  if (long) return reported(best(yield* rank(STRIP_METHODS, long)));
  const settings = checkProblem(problem, given);
  if (split) {
    const names = checkStatistics(problem, undefined, "split by");
    const job = yield* splitJob(systemsOf(lower(asking(problem, names)), names)[0], settings);
    return yield* jobPlan(job.system, job.semiring, job.settings);
  }
  return yield* systemPlanWork(lower(problem).system, settings);
}

/** The plan of a system's plain count. */
export function systemPlanWork(system: System, settings: Settings): Work<Plan> {
  const { core, semiring } = formOf(system).counted(system, settings);
  return jobPlan(core, semiring, settings);
}

/** The plan of a chromatic polynomial, of its value at `colors`, or with `potts` of the Potts and Tutte polynomials. */
export function polynomialPlanWork(
  graph: Graph,
  options: Options,
  { colors, potts }: { colors?: bigint; potts?: boolean },
): Work<Plan> {
  const { system, settings } = loopless(potts ? graphFor(graph, "repeats", "loops") : graph, settle(options));
  const core = potts ? { ...system, potts: system.sites + 1 } : reduceGraph({ ...system, colors }, settings).core;
  return jobPlan(core.sites > 0 ? core : undefined, colors === undefined ? "polynomials" : "integers", settings);
}

export function* jobPlan(system: System | undefined, semiring: SemiringName, settings: Settings): Work<Plan> {
  if (!system || system === IMPOSSIBLE) return { ...NO_WORK };
  return reported((yield* rank(METHODS, { system, semiring, settings, foresight: true }))[0], system);
}

/** The planner's rates are those of warm code on a quick core, and leave out the problem's writing and the planning. */
const [SLACK, SECONDS_TO_START, SECONDS_A_SITE] = [3, 0.05, 1e-4];

/** A long strip has no `system`, as it is not written out. */
export function reported(plan: Planned, system?: System): Plan {
  const { method, order, width, bounded, atLeast, refusal } = plan;
  const [states, bytes, seconds] = [plan.states, plan.bytes, plan.seconds].map((figure) => figure * (atLeast ?? 1));
  const rough = (figure: number): number => Number(Math.min(figure, 1e300).toPrecision(2));
  return {
    method,
    order: order.name,
    width,
    [bounded && !atLeast ? "statesBound" : "statesEstimate"]: Math.round(Math.min(states, 1e300)),
    bytesEstimate: rough(bytes),
    secondsEstimate: rough(SECONDS_TO_START + SECONDS_A_SITE * (system?.sites ?? 0) + SLACK * seconds),
    ...(atLeast !== undefined && { atLeast: true }),
    ...(refusal && { refusal: refusal.reason }),
  };
}
