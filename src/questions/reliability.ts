// The chance that terminals stay connected, as a weighted count of edge sets over the total weight of all.

import { shown } from "../arguments.js";
import type { Graph, Label } from "../lattices/graph.js";
import { graphFor } from "../lattices/graph-for.js";
import { network } from "../lattices/network.js";
import { sidesAt } from "../lattices/sides.js";
import { divider, type Fraction, type Powers, parseFraction, powersOf } from "../math/fractions.js";
import { type Float, fromPowers, over, toFloat } from "../math/rounded.js";
import { type Options, refuseOptions, type Settings, settle } from "../options.js";
import { type ConnectedEdges, connected } from "../problems/connected.js";
import { checkProblem, withSides } from "../problems/kinds.js";
import { type Work, withItems } from "../work.js";
import { countWork } from "./count.js";
import { blocking } from "./finish.js";
import { roundedWork } from "./float.js";
import { eachCount } from "./terms.js";

/** A decimal, a fraction such as "9/10", or the name of the attribute that has one for each edge. */
export type Chance = number | bigint | string;

export interface ReliabilityOptions extends Options {
  /** Default: all vertices. */
  terminals?: readonly Label[];
}

/** The key that only `reliability` takes. */
const TERMINALS = { terminals: "list?" } as const;

/** The edge sets that connect the terminals. An edge of chance a/b weighs a if it is taken, and b - a if not. */
export function survivals(graph: Graph, p: Chance, terminals?: readonly Label[]): ConnectedEdges {
  // A loop changes the number of these sets, but not their chance.
  const problem = connected(graphFor(graph, "direction", "repeats"), { edges: true, terminals }) as ConnectedEdges;
  const uniform = parseFraction(String(p)) !== undefined;
  const { labels = [], ends = [], attributes = {} } = problem.graph.listed ?? {};
  if (!uniform && !Object.hasOwn(attributes, String(p)))
    throw new RangeError(
      `the chance ${shown(p)} is neither a number, such as 0.9 or 9/10, nor an attribute of the edges`,
    );
  const weights = (uniform ? [String(p)] : attributes[String(p)]).map((text, edge): [bigint, bigint] => {
    const { numerator = -1n, denominator = 1n } = parseFraction(text ?? "") ?? {};
    if (numerator >= 0n && numerator <= denominator) return [denominator - numerator, numerator];
    const whose = uniform ? "" : ` of the edge ${labels[ends[2 * edge]]} - ${labels[ends[2 * edge + 1]]}`;
    throw new RangeError(`the chance${whose} must be a number from 0 to 1, not ${text ?? "missing"}`);
  });
  return { ...problem, weights };
}

/**
 * The chance that the terminals stay connected when each edge works with the chance p, as a fraction in lowest terms.
 * p is a number, which stands for the decimal that it prints as, a text such as "9/10", or the name of an attribute of
 * the edges. It costs what a count of `connected` edges does, with longer numbers. Throws as `count` does, and a
 * RangeError for an unknown vertex or a chance outside 0..1.
 */
export const reliability = /* @__PURE__ */ blocking(reliabilityWork);

export function* reliabilityWork(graph: Graph, p: Chance, options: ReliabilityOptions = {}): Work<Fraction> {
  const settings = settled(options);
  const problem = survivals(graph, p, options.terminals);
  checkProblem(problem, settings);
  return chanceOf(problem, yield* countWork(problem, settings));
}

/** The same chance to 12 digits, in a time that does not grow with the digits of p. */
export function* roundedChanceWork(graph: Graph, p: Chance, options: ReliabilityOptions): Work<Float> {
  const settings = settled(options);
  const problem = survivals(graph, p, options.terminals);
  checkProblem(problem, settings);
  return toFloat(over(yield* roundedWork(problem, settings), fromPowers(weightOfAll(problem))));
}

/** Hands out the chances for n = from..last as items. */
export function eachChance(
  graph: Graph,
  p: Chance,
  { from = 0n, last }: { from?: bigint; last: bigint },
  options: ReliabilityOptions,
): Work<void> {
  const problem = survivals(graph, p, options.terminals);
  let n = from;
  return withItems(eachCount(problem, last, { ...settled(options), from }), (count: bigint) =>
    chanceOf(withSides(problem, sidesAt(graph.sides, n++)) as ConnectedEdges, count),
  );
}

function settled(options: ReliabilityOptions): Settings {
  const settings = settle(options, TERMINALS);
  refuseOptions(settings, ["modulus", "distinct"], "a chance");
  return settings;
}

function chanceOf(problem: ConnectedEdges, count: bigint): Fraction {
  return divider(weightOfAll(problem))(count);
}

function weightOfAll({ graph, weights = [] }: ConnectedEdges): Powers {
  const edges = network(graph).ends.length / 2;
  return powersOf(Array.from({ length: edges }, (_, edge) => weights[edge % weights.length]).map(([a, b]) => a + b));
}
