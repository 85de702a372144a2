// Estimates a hashed sweep again as its layers come, and stops one that cannot fit.

import { LimitError } from "../../../errors.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Pause } from "../../../work.js";
import type { Job, Plan } from "../../job.js";
import { expandedShare } from "../../plan/candidates.js";
import { forecast, greatest } from "../../plan/forecast.js";
import { type Frontier, profileOf } from "../../plan/frontier.js";
import { outgrows, outOfMemory } from "../../plan/memory.js";
import { encodingOf } from "../../systems/kinds.js";
import { LEAST_BYTES_A_STATE, limbsEach, secondsFor } from "./cost.js";
import type { Transitions } from "./transitions.js";

/** The first look comes after so many edges, or so many for each site, and the next after this many times more. */
const FIRST_LOOK = { edges: 2e6, eachSite: 200 };
const NEXT_LOOK = 1.5;

/** A function to call after each of so many steps, from the first. It throws a LimitError, or may give a forecast. */
export function watcher(job: Job, plan: Plan, steps: number): (transitions: Transitions) => Pause["forecast"] {
  const { system, settings } = job;
  const { order } = plan;
  const encoding = encodingOf(system, plan.method);
  const found = new Float64Array(order.sites.length);
  let [step, edges, states, look] = [0, 0, 0, FIRST_LOOK.edges + FIRST_LOOK.eachSite * found.length];
  return ({ edges: more, source, target }) => {
    const reached = Math.floor((step++ * found.length) / steps);
    found[reached] = Math.max(found[reached], Math.log2(Math.max(target.size, 1)));
    edges += more;
    states += Math.max(source.size, target.size);
    if (edges < look || found.length === 0) return undefined;
    look = NEXT_LOOK * edges;
    const frontier = encoding.frontier?.(system) as Frontier;
    const { bits, least } = forecast(found, reached, profileOf(frontier, order.sites).bits, order, frontier);
    if (outgrows(LEAST_BYTES_A_STATE * 2 ** least, settings, MAX_HEAP)) {
      const most = 2 ** Math.min(greatest(bits), 1000);
      const bytes = most * Math.max(plan.bytes / plan.states, LEAST_BYTES_A_STATE);
      throw new LimitError(outOfMemory({ ...plan, states: most, bytes }, settings, MAX_HEAP));
    }
    const expanded = expandedShare(order, !encoding.global?.(system));
    const pace = { frontier, limbs: limbsEach(job), expanded, fanout: edges / states };
    const spent = secondsFor(bits.subarray(0, reached + 1), {
      ...pace,
      expanded: expandedShare(order, expanded < 1, reached + 1),
    });
    return { spent, left: secondsFor(bits.subarray(reached + 1), pace) };
  };
}
