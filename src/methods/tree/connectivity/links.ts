// A rule of connectivity as the leaves of a tree: one for each link, and one for each node that has a switch or no link.

import { product } from "../../../math/integers.js";
import { END, THROUGH } from "../../../systems/rules/degrees.js";
import type { Clusters } from "../../forms/form.js";
import type { Job } from "../../job.js";
import { clustersOf } from "../../stream/subgraph.js";
import type { Skeleton } from "../network.js";

export interface Links extends Clusters {
  /** An index is a node. */
  skeleton: Skeleton;
  /** By leaf, its link; or past the end, none. */
  links: number[];
}

/** The states that a node adds to a table, as the search for a tree takes them: of a path, and of any other subgraph. */
const STATES = { path: 3, other: 4 };

/** Links that can only be off in the `planned` job are left out. Further given values keep its leaves, and so its tree. */
export function linksOf(job: Job, planned = job): Links {
  const clusters = clustersOf(job) as Clusters;
  const [{ rule, off }, { on }] = [clusters, clustersOf(planned) as Clusters];
  const { over, nodes, ends, degrees, induced } = rule;
  const isUsable = (node: number): boolean =>
    over === "nodes" ? on[node] !== 0n : !degrees || (degrees[node] & (END | THROUGH)) !== 0;
  const [links, idle, isAlone] = [[] as number[], [] as bigint[], new Array<boolean>(nodes).fill(true)];
  for (let link = 0; 2 * link < ends.length; link++) {
    const [u, v] = [ends[2 * link], ends[2 * link + 1]];
    if (isUsable(u) && isUsable(v) && (over === "nodes" || induced || on[link] !== 0n)) {
      links.push(link);
      isAlone[u] = isAlone[v] = over === "nodes";
    } else if (over === "links" && off[link] !== 1n) idle.push(off[link]);
  }
  const scopes = links.map((link) => [...new Set(ends.slice(2 * link, 2 * link + 2))]);
  for (let node = 0; node < nodes; node++) if (isAlone[node]) scopes.push([node]);
  while (scopes.length < 2) scopes.push([]);
  const index = { size: degrees ? STATES.path : STATES.other, sum: { least: 0, capped: true } };
  const leaves = scopes.map((indices) => ({ indices, sizes: indices.map(() => 2) }));
  return {
    ...clusters,
    factor: clusters.factor * product(idle),
    links,
    skeleton: { indices: new Array(nodes).fill(index), leaves },
  };
}
