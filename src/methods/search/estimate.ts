// The size of the search tree, from Knuth's "Estimating the efficiency of backtrack programs" (1975).
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { ChoiceSystem } from "../../systems/system.js";
import type { Work } from "../../work.js";
import { Position } from "./position.js";
import { EFFORT_PER_PAUSE, EFFORT_PER_SECOND, UNSEEN, Walk } from "./walk.js";

/** Estimates stop growing here, so that they stay finite. */
const COUNTLESS = 1e300;

/** A search is short if it ends within effort + each * choices, and finds fewer than so many solutions. */
const SHORT = { effort: 3e5, each: 200, solutions: 100 };

export interface SearchSize {
  nodes: number;
  seconds: number;
  /** The whole tree was walked. */
  exact: boolean;
  /** The walk has already cost more than the random paths predict for the whole tree. */
  lopsided: boolean;
}

/** The size of a search that ends at once. */
export function sizeIfShort(system: ChoiceSystem): SearchSize | undefined {
  const walk = new Walk(system);
  for (let solutions = 0; solutions < SHORT.solutions; solutions++) {
    const event = walk.advance(SHORT.effort + SHORT.each * system.choices.length);
    if (event !== "solution") return event === "end" ? walked(walk) : undefined;
  }
  return undefined;
}

function walked({ nodes, position }: Walk): SearchSize {
  return { nodes, seconds: position.effort / EFFORT_PER_SECOND, exact: true, lopsided: false };
}

/**
 * The nodes of the search tree, and the time to walk it on one core, for about so many `seconds` and a cost linear in
 * the system. They are a mean over random paths from the root, which tends to fall short on lopsided trees, or what the
 * start of the walk shows. The same arguments always give the same figures.
 */
export function* estimateSearch(system: ChoiceSystem, seconds = 0): Work<SearchSize> {
  const least = Math.min(5e5 + 100 * system.choices.length, EFFORT_PER_PAUSE);
  const budget = Math.max(least, (seconds * EFFORT_PER_SECOND) / 2);
  const walk = new Walk(system);
  for (let limit = 0; limit < budget; yield {}) {
    limit = Math.min(limit + EFFORT_PER_PAUSE, budget);
    let event = walk.advance(limit);
    while (event === "solution") event = walk.advance(limit);
    if (event === "end") return walked(walk);
  }
  const [seen, mean] = [walked(walk), yield* probe(system, budget)];
  const times = mean.effort / walk.position.effort;
  if (times > UNSEEN) return { nodes: mean.nodes, seconds: times * seen.seconds, exact: false, lopsided: false };
  const more = Math.max(times, Math.min(1 / walk.done(), UNSEEN), 1.5);
  return { nodes: more * seen.nodes, seconds: more * seen.seconds, exact: false, lopsided: times < 1 };
}

/** A node on a random path stands for as many as the product of the branchings above it. */
function* probe(system: ChoiceSystem, budget: number): Work<{ nodes: number; effort: number }> {
  const position = new Position(system);
  const random = xoroshiro128plus(0x5eed1e55);
  const candidates = new Int32Array(system.choices.length);
  // Forced moves at the root cannot be undone and made again, so all paths share them.
  let [shared, pause] = [1, EFFORT_PER_PAUSE];
  let [paths, nodes, effort, sharedEffort] = [0, 0, 0, 0];
  do {
    const path: number[] = [];
    let [peers, open] = [1, true];
    while (open && peers < COUNTLESS) {
      let before = position.effort;
      const count = position.branch(candidates, 0);
      if (count === 0) break;
      if (count === 1 && path.length === 0) {
        open = position.take(candidates[0]);
        [shared, sharedEffort] = [shared + 1, position.effort];
        if (!open) return { nodes: shared, effort: sharedEffort };
      } else {
        effort += peers * (position.effort - before);
        before = position.effort;
        peers *= count;
        path.push(candidates[count > 1 ? uniformInt(random, 0, count - 1) : 0]);
        open = position.take(path[path.length - 1]);
        nodes += peers;
        effort += peers * (position.effort - before);
      }
      if (position.effort >= pause) {
        pause = position.effort + EFFORT_PER_PAUSE;
        yield {};
      }
    }
    paths++;
    if (path.length === 0) break;
    for (const choice of path.reverse()) position.undo(choice);
  } while (position.effort < sharedEffort + budget);
  return {
    nodes: Math.min(shared + nodes / paths, COUNTLESS),
    effort: Math.min(sharedEffort + effort / paths, COUNTLESS),
  };
}
