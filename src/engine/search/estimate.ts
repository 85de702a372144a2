// The size of the search tree, from Knuth's "Estimating the efficiency of backtrack programs" (1975).
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { ChoiceSystem } from "../../systems/system.js";
import type { Work } from "../../work.js";
import { Position } from "./position.js";
import { EFFORT_PER_PAUSE, EFFORT_PER_SECOND, Walk } from "./walk.js";

/** Estimates stop growing here, so that they stay finite. */
const COUNTLESS = 1e300;

/**
 * The nodes of the search tree, and the time to walk it on one core. The nodes are exact for a small tree, and
 * otherwise a mean over random paths from the root, which tends to fall short on lopsided trees. The same system
 * always gives the same figures, at a cost about linear in its size.
 */
export function* estimateSearch(system: ChoiceSystem): Work<{ nodes: number; seconds: number }> {
  const budget = Math.min(5e5 + 100 * system.choices.length, EFFORT_PER_PAUSE);
  const walk = new Walk(system);
  let event = walk.advance(budget);
  while (event === "solution") event = walk.advance(budget);
  const seen = { nodes: walk.nodes, effort: walk.position.effort };
  if (event === "end") return { nodes: seen.nodes, seconds: seen.effort / EFFORT_PER_SECOND };
  yield {};
  const { nodes, effort } = yield* probe(system, budget);
  return { nodes: Math.max(nodes, seen.nodes), seconds: Math.max(effort, seen.effort) / EFFORT_PER_SECOND };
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
