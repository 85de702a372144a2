// The chance that terminals stay connected, as a weighted count of the working parts over the total weight of all.

import { type Keys, shown } from "../arguments.js";
import type { Graph, Label } from "../lattices/graph.js";
import { AS_EDGES, directedFor, isDirected } from "../lattices/graph-for.js";
import { type Attributes, showEdge } from "../lattices/listed.js";
import { listingOf, network } from "../lattices/network.js";
import { sidesAt } from "../lattices/sides.js";
import { checkVertex } from "../lattices/vertices.js";
import { divider, type Fraction, type Powers, parseFraction, powersOf } from "../math/fractions.js";
import { type Float, fromPowers, over, toFloat } from "../math/rounded.js";
import { type Options, refuseOptions, type Settings, settle } from "../options.js";
import { flag, phrase, phrased } from "../phrase.js";
import { connected } from "../problems/connected.js";
import { checkProblem, withSides } from "../problems/kinds.js";
import { type Odds, oddsOf, type Survivors } from "../problems/survivors.js";
import { type Work, withItems } from "../work.js";
import { countWork } from "./count.js";
import { blocking } from "./finish.js";
import { roundedWork } from "./float.js";
import { eachCount } from "./terms.js";

/**
 * A chance from 0 to 1: a decimal, a fraction such as "9/10", or the name of an attribute that gives one for each edge
 * or vertex.
 */
export type Chance = number | bigint | string;

/** The options of `reliability` and `importance`. */
export interface ReliabilityOptions extends Options {
  /**
   * The vertices that must stay connected. Default: all. In a directed graph, the first must reach the others, or if it
   * is the only one, every vertex.
   */
  terminals?: readonly Label[];
  /** The chance that a vertex works, terminals too. Default: 1. */
  vertexP?: Chance;
}

const FURTHER: Keys = { terminals: "list?", vertexP: "any?" };

/** The working parts that connect the terminals. A part of chance a/b weighs a if it works, and b - a if not. */
export function survivals(given: Graph, p: Chance, { terminals, vertexP }: ReliabilityOptions = {}): Survivors {
  // A loop changes the number of these sets, but not their chance.
  const graph = directedFor(given, "repeats");
  if (isDirected(graph) && !terminals?.length)
    throw phrased(
      RangeError,
      phrase`the graph is directed, so say which vertex is to reach which: give terminals${flag("--terminals", "A B")}, or ${AS_EDGES}`,
    );
  const listed = graph.sides.length === 0 ? listingOf(graph) : { labels: [], ends: [] };
  const { attributes, vertexAttributes } = listed;
  const weights = oddsBy(p, "edges", attributes, (edge) => `edge ${showEdge(listed, edge)}`);
  if (vertexP === undefined && !parseFraction(String(p)) && Object.hasOwn(vertexAttributes ?? {}, String(p)))
    throw phrased(
      RangeError,
      phrase`vertices have the attribute ${shown(p)} too: give it as vertexP${flag("--vertex-p", String(p))} if they fail, or 1 if they do not`,
    );
  const vertexWeights = oddsBy(
    vertexP ?? 1,
    "vertices",
    vertexAttributes,
    (vertex) => `vertex ${listed.labels[vertex]}`,
  );
  const mayFail = vertexWeights.some(([failing]) => failing > 0n);
  if (!mayFail && !isDirected(graph)) return { ...connected(graph, { edges: true, terminals }), weights } as Survivors;
  const named = terminals?.map((vertex) => checkVertex(graph, vertex));
  return { problem: "survivors", graph, terminals: named, weights, ...(mayFail && { vertexWeights }) };
}

function oddsBy(
  chance: Chance,
  parts: string,
  attributes: Attributes | undefined,
  nameOf: (part: number) => string,
): Odds {
  const uniform = parseFraction(String(chance)) !== undefined;
  if (!uniform && !Object.hasOwn(attributes ?? {}, String(chance)))
    throw phrased(
      RangeError,
      phrase`the chance ${shown(chance)} is neither a number, such as 0.9 or 9/10, nor an attribute of the ${parts}${flag(parts === "edges" ? "--p" : "--vertex-p")}`,
    );
  return (uniform ? [String(chance)] : (attributes as Attributes)[String(chance)]).map((text, part) => {
    const { numerator = -1n, denominator = 1n } = parseFraction(text ?? "") ?? {};
    if (numerator >= 0n && numerator <= denominator) return [denominator - numerator, numerator];
    const whose = uniform ? "" : ` of the ${nameOf(part)}`;
    throw new RangeError(`the chance${whose} must be a number from 0 to 1, not ${text ?? "missing"}`);
  });
}

/**
 * The chance that the terminals stay connected when each edge works with the chance `p`, as a fraction in lowest terms.
 * `p` is a number, which stands for the decimal that it prints as; a text such as "9/10"; or the name of an attribute
 * of the edges. It takes no `modulus` or `distinct`.
 *
 * @cost That of a count of `connected` edges, with longer numbers. On a directed graph, about 8^width states.
 * @throws A LimitError or a CheckError as {@link count} does. A RangeError for an unknown vertex, a chance outside
 * 0..1, or a directed graph with no terminals; and if vertices also have the attribute that `p` names while `vertexP`
 * is missing.
 * @example
 * ```js
 * import { grid, reliability } from "latticount";
 *
 * console.log(reliability(grid(3, 3), "1/2")); // { numerator: 431n, denominator: 4096n }
 * ```
 * @group Questions
 * @function
 */
export const reliability = /* @__PURE__ */ blocking(reliabilityWork);

export function* reliabilityWork(graph: Graph, p: Chance, options: ReliabilityOptions = {}): Work<Fraction> {
  const { problem, settings } = checkedSurvivals(graph, p, options);
  return chanceOf(problem, yield* countWork(problem, settings));
}

/** The same chance to 12 digits, in a time that does not grow with the digits of p. */
export function* roundedChanceWork(graph: Graph, p: Chance, options: ReliabilityOptions): Work<Float> {
  const { problem, settings } = checkedSurvivals(graph, p, options);
  return toFloat(over(yield* roundedWork(problem, settings), fromPowers(weightOfAll(problem))));
}

/** Hands out the chances for n = from..last as items. */
export function eachChance(
  graph: Graph,
  p: Chance,
  { from = 0n, last }: { from?: bigint; last: bigint },
  options: ReliabilityOptions,
): Work<void> {
  const problem = survivals(graph, p, options);
  let n = from;
  return withItems(eachCount(problem, last, { ...settled(options), from }), (count: bigint) =>
    chanceOf(withSides(problem, sidesAt(graph.sides, n++)) as Survivors, count),
  );
}

export function checkedSurvivals(
  graph: Graph,
  p: Chance,
  options: ReliabilityOptions,
): { problem: Survivors; settings: Settings } {
  const settings = settled(options);
  const problem = survivals(graph, p, options);
  checkProblem(problem, settings);
  return { problem, settings };
}

function settled(options: ReliabilityOptions): Settings {
  const settings = settle(options, FURTHER);
  refuseOptions(settings, ["modulus", "distinct"], "a chance");
  return settings;
}

function chanceOf(problem: Survivors, count: bigint): Fraction {
  return divider(weightOfAll(problem))(count);
}

export function weightOfAll(problem: Survivors): Powers {
  return powersOf(oddsOf(problem, network(problem.graph)).map(([a, b]) => a + b));
}
