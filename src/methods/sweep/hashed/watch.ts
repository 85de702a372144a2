// Estimates a hashed sweep again as its layers come, and stops one that cannot fit.

import { LimitError } from "../../../errors.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Pause } from "../../../work.js";
import { encodingOf } from "../../forms/forms.js";
import type { Job, Plan } from "../../job.js";
import { expandedShare } from "../candidates.js";
import { forecast, greatest } from "../forecast.js";
import { type Frontier, profileOf } from "../frontier.js";
import { outgrows, outOfMemory } from "../memory.js";
import { LEAST_BYTES_A_STATE, limbsEach, secondsFor, stateBytesOf, Traffic } from "./cost.js";
import type { Transitions } from "./transitions.js";

/** The first look comes after so many edges, or so many for each site, and the next after this many times more. */
const FIRST_LOOK = { edges: 2e6, eachSite: 200 };
const NEXT_LOOK = 1.5;

/** A function to call after each of the sweep's `steps`. It may give a new forecast, or throw a LimitError. */
export function watcher(job: Job, plan: Plan, steps: number): (transitions: Transitions) => Pause["forecast"] {
  const { system, settings } = job;
  const { order } = plan;
  const encoding = encodingOf(system, plan.method);
  const found = new Float64Array(order.sites.length);
  const traffic = new Traffic();
  let [step, look] = [0, FIRST_LOOK.edges + FIRST_LOOK.eachSite * found.length];
  return (transitions) => {
    const reached = Math.floor((step++ * found.length) / steps);
    found[reached] = Math.max(found[reached], Math.log2(Math.max(transitions.target.size, 1)));
    traffic.add(transitions);
    if (traffic.edges < look || found.length === 0) return undefined;
    look = NEXT_LOOK * traffic.edges;
    const frontier = encoding.frontier?.(system) as Frontier;
    const ahead = forecast(found, reached, profileOf(frontier, order.sites).bits, order, frontier);
    const { bits } = ahead;
    if (outgrows(stateBytesOf(ahead), settings, MAX_HEAP)) {
      const most = 2 ** Math.min(greatest(bits), 1000);
      const bytes = most * Math.max(plan.bytes / plan.states, LEAST_BYTES_A_STATE);
      throw new LimitError(outOfMemory(job, { ...plan, states: most, bytes }, MAX_HEAP));
    }
    const replays = !encoding.global?.(system) && !frontier.fillsSlowly;
    const [spent, left] = [bits.subarray(0, reached + 1), bits.subarray(reached + 1)].map((part, later) => {
      const expanded = expandedShare(order, plan.width, replays, later ? bits.length : part.length);
      return secondsFor(part, { frontier, limbs: limbsEach(job), expanded, ...traffic.each() });
    });
    return { spent, left };
  };
}
