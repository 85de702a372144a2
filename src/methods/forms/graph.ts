import { integer } from "../../arguments.js";
import { adjacency, pairs } from "../../lattices/network.js";
import { abs, bitLength, log2, power, product } from "../../math/integers.js";
import { evaluate, shift } from "../../math/polynomials.js";
import { type Distribution, polynomials } from "../../semirings/polynomials.js";
import { toldApart } from "../../systems/renamings.js";
import type { GraphSystem } from "../../systems/system.js";
import { without } from "../../systems/weights.js";
import type { Part } from "../../work.js";
import { components } from "../order/orders.js";
import { graphStrides } from "../reference/oracle.js";
import { colorStages, deltaStages } from "../sweep/steps/partitions.js";
import type { PathStep, Stage } from "../sweep/steps/step.js";
import type { Encoding, Form } from "./form.js";
import { reduceGraph } from "./reductions.js";

/** With more colors than this, a count is larger than the whole chromatic polynomial, and is taken from it. */
const MAX_COLOR_BITS = 80;

/** A greater origin makes too many edges, and a longer polynomial takes too long to shift back. */
const [MAX_ORIGIN, MOST_CENTERED] = [3, 1000];

const agreeing: Encoding<GraphSystem> = {
  method: "sweep",
  frontier({ sites, ends, colors: given }) {
    const colors = Math.min(Math.max(Number(given), 2), 8);
    let renaming = 0;
    for (let k = 2; k <= colors; k++) renaming += Math.log2(k);
    const saved = { edge: -Math.log2(1 - 1 / colors), renaming: Math.min(renaming, 7) };
    return {
      sites,
      behind: pairs(ends),
      ahead: [],
      fields: [],
      bits: () => Math.log2(colors),
      saved,
      bounds: false,
      steps: 1,
    };
  },
  stages: (system, order) => colorStages(system, order.sites),
  picks: (_system, stages, order, path) => colorsOf(stages, order.sites, path),
};

const deltas: Encoding<GraphSystem> = {
  method: "deltas",
  frontier({ sites, ends }) {
    const steps = Math.max(ends.length / 2 / sites, 1);
    // Partitions grow by about 1.6 bits a site on planar graphs. A probe finds the rate on others.
    return { sites, behind: [], ahead: pairs(ends), fields: [], bits: () => 1.6, bounds: false, steps };
  },
  stages: (system, order) => deltaStages(system, order.sites),
};

export const graphForm: Form<GraphSystem> = {
  strides: graphStrides,
  weights: () => [],

  /** Up to three colors, telling who agrees takes fewer states than deltas do. */
  encodings: ({ colors = -1n }) => (colors < 0n ? [deltas] : [agreeing, { ...deltas, byName: colors <= 3n }]),

  hasChoices: ({ colors = -1n, potts }, [least, most]) => colors >= least && colors <= most && !potts,
  fromChoices: ({ colors }, picks) => picks.map((pick) => pick % Number(colors)),

  /** Where it is rooted, the first vertex of each component has the first color. */
  asChoices(system) {
    const colors = Number(system.colors);
    const told = toldApart(system, colors);
    if (!system.rooted) return told;
    const roots = components(adjacency(system.sites, system.ends)).map(({ vertices }) => vertices[0]);
    const others = (root: number): number[] => Array.from({ length: colors - 1 }, (_, i) => colors * root + i + 1);
    return without(told, new Set(roots.flatMap(others)));
  },

  /** Fortuin and Kasteleyn: each set of edges weighs q for each component, and -1 or v for each edge. */
  clusters({ sites, ends, colors, potts, rooted }) {
    const each = { weight: colors ?? 1n, score: colors === undefined ? BigInt((potts ?? 0) + 1) : 0n };
    const parts = BigInt(rooted ? components(adjacency(sites, ends)).length : 0);
    const [on, off, scores] = [potts ? 1n : -1n, 1n, BigInt(potts ?? 0)].map((value) =>
      new Array(ends.length / 2).fill(value),
    );
    const rule = { over: "links" as const, nodes: sites, ends, spanning: true, each };
    const [divisor, offset] = [each.weight ** parts, -each.score * parts];
    return divisor === 0n ? undefined : { rule, on, off, scores, factor: 1n, divisor, offset, faithful: true };
  },

  /** The mean of the roots is the edges for each vertex. Around that, the coefficients have about half the digits. */
  centered(system, { modulus }) {
    const { sites, ends, colors, potts, rooted } = system;
    const origin = Math.min(Math.round(ends.length / 2 / sites), MAX_ORIGIN);
    if (colors !== undefined || potts || rooted || modulus !== undefined || !(origin > 0) || sites > MOST_CENTERED)
      return undefined;
    const restore = ([from, ...counts]: Part): Part =>
      polynomials.write(
        polynomials.mapCounts(
          { from: 0, counts: shift([...new Array(Number(from)).fill(0n), ...counts], BigInt(-origin)) },
          BigInt,
        ),
      );
    return { system: { ...system, origin }, restore };
  },

  counted(system, settings) {
    const { modulus, method = "deltas" } = settings;
    const { powers, core } = reduceGraph(system, settings);
    const colors = system.colors as bigint;
    const outside = product(
      powers.map((times, degree) => power(colors - BigInt(degree), BigInt(times), modulus)),
      modulus,
    );
    if (outside === 0n || core.sites === 0) return { semiring: "integers", finish: () => outside, reduced: true };
    const reduced = core !== system;
    if (bitLength(colors) <= MAX_COLOR_BITS || modulus !== undefined || method !== "deltas") {
      return { core, semiring: "integers", finish: (count: bigint) => outside * count, reduced };
    }
    const finish = ({ from, counts }: Distribution): bigint =>
      outside * colors ** BigInt(from) * evaluate(counts, colors);
    return { core: { ...core, colors: undefined }, semiring: "polynomials", finish, reduced };
  },

  magnitude({ sites, ends, colors, potts }) {
    if (colors !== undefined) return { bits: sites * Math.max(bitLength(colors) - 1.5, 0.6), terms: 1 };
    return { bits: 0.4 * ends.length, terms: sites * (potts ? Math.max(ends.length / 2 - sites, 0) + 10 : 0.7) + 1 };
  },

  /** The polynomial is a signed sum over edge sets; a spanning forest has no fewer colorings than the graph. */
  mostBits({ sites, ends, colors }) {
    if (colors === undefined) return ends.length / 2;
    if (colors < 0n) return sites * log2(colors) + ends.length / 2;
    const parts = components(adjacency(sites, ends)).length;
    return parts * log2(colors) + (sites - parts) * log2(colors - 1n);
  },

  /** With q colors and n vertices, each vertex has at least q - n colors left. */
  leastBits: ({ sites, colors = 0n }) => (abs(colors) > sites ? sites * (log2(abs(colors) - BigInt(sites)) - 1) : 0),

  shown(system) {
    integer(Number(system.colors), "the number of colors in a solution");
    return system;
  },
};

/** A block is a set of sites of one color. A new block takes the `copy`-th color that the frontier lacks. */
function colorsOf(stages: readonly Stage[], order: readonly number[], path: readonly PathStep[]): number[] {
  const colors: number[] = new Array(order.length);
  path.forEach(({ move, copy }, step) => {
    const present = [...new Set(stages[step].frontier?.map((site) => colors[site]))];
    const skipping = (color: number, used: number): number => (used <= color ? color + 1 : color);
    colors[order[step]] =
      move % 2 === 0 ? present[move >> 1] : present.sort((a, b) => a - b).reduce(skipping, Number(copy));
  });
  return colors;
}
