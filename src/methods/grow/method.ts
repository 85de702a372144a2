// Growth as a method: for one path, cycle or connected set, where the graph is wide but the states are few.

import type { Job, Plan } from "../job.js";
import type { Method } from "../method.js";
import { RATES, WORTH_A_LOOK } from "../rates.js";
import { arcsStream } from "../stream/arcs.js";
import { wantsSmallest } from "../stream/least.js";
import { isFoundTwice, type Shape, shapeOf } from "../stream/shape.js";
import { streamed, trialPlan } from "../stream/stream.js";
import { Growth } from "./growth.js";

/** With fewer sites a sweep is planned at once. */
const FEW_SITES = 40;

export const grow: Method = {
  engine: "grow",
  names: { grow: "one path, one cycle or one connected set of vertices" },
  serves: ["marginals", "solutions"],
  sparse: true,
  divides: true,
  trial: "growth",
  takes: (job) => shapeOf(job) !== undefined,
  worthALook: ({ system }) => WORTH_A_LOOK.grow + system.sites * RATES.stream.site,

  /** On a lattice, only a bound on the size makes the states few. */
  isPromising: (job) =>
    job.system.sites > FEW_SITES && (!job.system.board || (shapeOf(job)?.subgraph.rule.budget ?? Infinity) < FEW_SITES),

  *estimate(job) {
    return { plans: [growPlan(job)] };
  },

  ...streamed((job, plan) =>
    arcsStream(job, plan, (...parts) => {
      const growth = new Growth(...parts);
      return () => growth.run();
    }),
  ),

  *variant(job, used) {
    return { ...used, ...growPlan(job, true), seconds: used.seconds };
  },
};

function growPlan(job: Job, turned = false): Plan {
  const order = { name: turned ? "breadth first, backward" : "breadth first", sites: [], backward: turned };
  const shape = shapeOf(job) as Shape;
  const plan = { ...trialPlan(job, "grow", "grow"), order, repeats: isFoundTwice(shape, job) ? 2n : 1n };
  // A piece would not hear that another has found a solution, and would go on raising its budget.
  return wantsSmallest(job, shape) ? { ...plan, divided: false } : plan;
}
