// Which methods are worth asking, and how their plans compare. A method estimates only itself.

import { type Job, type Plan, tableBytes } from "../methods/job.js";
import type { Method } from "../methods/method.js";

/** A plan that will probably not fit must be this many times quicker than one that does. */
const TIGHT = 100;
/** An extrapolation must be this many times quicker than a plan whose states were found. */
const CERTAIN = 2;
/** An estimate is often off by this factor. */
export const DEARER = 3;
/** A plan whose limit is time is refused from here on. */
export const MAX_SECONDS = 1e6;
/** A trial's forecast counts this many times against an estimate. The pruned sweep is exempt: it is never much slower than the plain one. */
const DOUBT = 5;

/** A tentative plan has the fewest states of any sweep, so it is tried first if it takes less than this. */
const TENTATIVE_SECONDS = 1;

/** By engine: whether it cannot beat the best plan so far, the `leader`, however long that takes. */
const NO_BETTER: Record<string, (leader: Plan, job: Job) => boolean | undefined> = {
  // On a full box a tentative sweep takes the same order with fewer states, so the two estimates need no comparing.
  hashed: ({ tentative, seconds }, { system }) => tentative && (seconds < TENTATIVE_SECONDS || system.board?.full),
  // Blocks list the states of half the frontier, too many past a width of 400. And they take at least 8 bytes a state.
  // Pieces that reach over more than two rows fill few of a block's states.
  dense: ({ tentative, seconds, width, tight, states }, { system, settings }) =>
    (tentative && (seconds < TENTATIVE_SECONDS || width > 2.5 * rowOf(system))) ||
    width > 400 ||
    (tight && states > tableBytes(settings)),
  // A full box does not branch, so its rows are as narrow as any tree.
  tree: (_leader, { system }) => system.board?.full,
  search: isThin,
  grow: isThin,
  "connectivity tree": (leader, { system }) => system.board?.full || isThin(leader),
};

/** The cells across the longest side. */
function rowOf({ board, sites }: Job["system"]): number {
  return sites / Math.max(...(board?.sides ?? [1]));
}

/** A sweep of few states is linear in the size, which no search beats. */
function isThin({ refusal, bounded, states }: Plan): boolean {
  return !refusal && bounded && states < 1000;
}

/** Where elimination is this wide, so is every sweep and tree. */
function isPolynomial({ method, width, refusal }: Plan): boolean {
  return method === "determinant" && width > 70 && !refusal;
}

/** The seconds that another method could save. */
export function stakeOf(leader: Plan | undefined): number {
  return !leader || leader.refusal || leader.tight ? Infinity : leader.seconds;
}

/** Whether a method is not asked for a plan, as the `leader` is good enough. */
export function standsBack<Asked>(method: Method<Asked>, job: Asked, leader: Plan): boolean {
  if (isPolynomial(leader)) return true;
  return stakeOf(leader) < (method.worthALook?.(job) ?? 0) || !!NO_BETTER[method.engine]?.(leader, job as Job);
}

/** A plan as it is ranked. One refused midway takes the leader's figures, and one of too many seconds is refused. */
export function vetted(plan: Plan, leader: Plan | undefined, allowed = MAX_SECONDS): Plan {
  const { refusal, certain, bounded, effort, seconds: needed } = plan;
  if (refusal && certain && !bounded && leader)
    return {
      ...plan,
      seconds: leader.seconds,
      ...(leader.states > plan.states && { states: leader.states, bytes: leader.bytes }),
    };
  if (refusal || !effort || needed < allowed) return plan;
  return {
    ...plan,
    refusal: { limit: "time", reason: effort, needed, allowed, unit: "seconds", remedies: ["smaller"] },
  };
}

export function cost(plan: Plan | undefined): number {
  if (!plan || plan.refusal) return Infinity;
  return (
    (plan.seconds * (plan.tight ? TIGHT : 1) * (plan.onTrial && !plan.part && plan.method !== "sweep" ? DOUBT : 1)) /
    (plan.certain ? CERTAIN : 1)
  );
}

/** Whether a plan that is known not to fit shows that `guess`, of about the same size, will not fit either. */
export function rulesOut({ certain, bounded, states, refusal }: Plan, guess: Plan): boolean {
  if (!certain || refusal?.limit !== "memory") return false;
  const needed = refusal.needed as number;
  if (bounded) return !!(guess.tight || guess.atLeast) && needed < DEARER * guess.bytes;
  // Blocks found so far may hold many states that nothing reaches, so they must be fewer than the guess too.
  return !!guess.tight && !guess.refusal && needed < guess.bytes && states < guess.states;
}
