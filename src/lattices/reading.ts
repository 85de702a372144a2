// From the edges as they were listed to a graph, by what the user asks and what the source says of itself.

import { flag, type Phrase, phrase } from "../phrase.js";
import { firstCopies, type Listed, merged, showEdge, withoutDirections, withoutLoops } from "./listed.js";

/** What the answer to a problem may depend on, beside which vertices are neighbors. */
export type Feature = "direction" | "repeats" | "loops";

/** What a graph's source says beside its edges. */
export interface Notes {
  /** For each feature that has two fair readings, the message that says how to settle it. */
  doubts?: Partial<Record<Feature, Phrase>>;
  /** Some edges repeat, and no option has said what to do with them. */
  repeats?: boolean;
  /** The defaults for `paths`. */
  path?: { from?: string; to?: string; maxLength?: bigint };
}

/** What a source says of its edges. */
export interface Said extends Pick<Notes, "doubts" | "path">, Pick<Listed, "aliases"> {
  /** Whether its edges, or each of them, are arcs. */
  directed?: boolean | boolean[];
  /** Whether an edge that comes again is another edge. */
  multigraph?: boolean;
  /** It lists each edge from both of its ends. */
  mirrored?: boolean;
}

/** The user's options, which overrule the source. */
export interface Overrides {
  multigraph?: boolean;
  directed?: boolean;
  loops?: boolean;
}

/** What neither the user nor the source settles is noted as a doubt. */
export function readListing(
  all: Listed,
  said: Said,
  { multigraph, directed, loops }: Overrides,
): { listed: Listed; notes: Notes } {
  const doubts = {
    direction: directed === undefined ? said.doubts?.direction : undefined,
    repeats: multigraph === undefined ? said.doubts?.repeats : undefined,
    loops: loops === undefined ? said.doubts?.loops : undefined,
  };
  let listed = oriented({ ...all, aliases: said.aliases }, said, directed);
  if (loops === false) listed = withoutLoops(listed);

  const copies = multigraph ? new Int32Array() : firstCopies(listed);
  const repeat = copies.findIndex((first, edge) => first !== edge);
  const parallel = multigraph ?? said.multigraph;
  const merges = repeat >= 0 && (parallel === false || (!parallel && isBothWays(listed, copies)));
  if (merges) listed = merged(listed, copies, "refuse");
  else if (repeat >= 0 && !parallel)
    doubts.repeats = phrase`the file gives the edge ${showEdge(listed, repeat)} more than once: count each${flag("--multigraph")}, or count one${flag("--no-multigraph")}`;
  return { listed, notes: { doubts, repeats: repeat >= 0 && !merges, path: said.path } };
}

/** With the arcs marked, or if the graph is undirected, with each arc and its opposite as one edge. */
function oriented(listed: Listed, { directed: declared, mirrored }: Said, directed?: boolean): Listed {
  // Unless the source calls them edges, the option to ignore directions says that they have some.
  const arcs = directed || mirrored || (declared ?? directed === false);
  if (!arcs) return listed;
  const marked = { ...listed, oneWay: arcs === true ? new Array(listed.ends.length / 2).fill(true) : arcs };
  return (directed ?? [declared].flat().includes(true)) ? marked : withoutDirections(marked);
}

/** Whether each edge but a loop is given exactly once in each direction. */
function isBothWays({ ends }: Listed, firsts: Int32Array): boolean {
  const [forward, backward] = [new Int32Array(firsts.length), new Int32Array(firsts.length)];
  firsts.forEach((first, edge) => {
    (ends[2 * edge] === ends[2 * first] ? forward : backward)[first]++;
  });
  return firsts.every((first) =>
    ends[2 * first] === ends[2 * first + 1] ? forward[first] <= 2 : forward[first] === 1 && backward[first] === 1,
  );
}

/** From the values of each vertex's attributes `label` and `name`. */
export function aliasesOf(names: readonly (readonly unknown[])[]): Listed["aliases"] {
  const aliases: [string, number][] = [];
  names.forEach((values, vertex) => {
    for (const name of values)
      if (typeof name === "string" || typeof name === "number") aliases.push([String(name), vertex]);
  });
  return aliases.length > 0 ? aliases : undefined;
}
