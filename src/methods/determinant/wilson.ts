// Random spanning trees by Wilson's algorithm. From each vertex in turn, a random walk runs until it meets the tree, and
// joins that without its loops. Each tree comes with a chance in exact proportion to its weight.

import { showAmount } from "../../math/figures.js";
import { log2, sum } from "../../math/integers.js";
import { semiringOf } from "../../semirings/semirings.js";
import type { Work } from "../../work.js";
import { isChoiceSystem } from "../forms/choices.js";
import type { Job } from "../job.js";
import type { Method } from "../method.js";
import { RATES } from "../rates.js";
import { subgraphOf } from "../stream/subgraph.js";
import { DETERMINANT } from "./method.js";
import { type TreeGraph, treeGraphOf } from "./tree-graph.js";

const graphs = new WeakMap<object, TreeGraph | undefined>();

export const wilson: Method = {
  engine: "wilson",
  names: DETERMINANT,
  serves: ["solutions"],
  takes: (job) => job.samples !== undefined && graphOf(job) !== undefined,

  *estimate(job) {
    const graph = graphOf(job) as TreeGraph;
    const steps = mostSteps(graph);
    const seconds =
      (job.samples as number) * (steps * RATES.determinant.step + graph.around.length * RATES.determinant.row);
    const order = { name: "random walks", sites: [] };
    const effort = `random walks could take ${showAmount(steps)} steps for each tree`;
    const states = graph.around.length;
    return {
      plans: [
        {
          engine: "wilson",
          method: "determinant",
          order,
          width: 0,
          states,
          bounded: true,
          certain: true,
          bytes: 200 * states,
          seconds,
          effort,
        },
      ],
    };
  },

  perform() {
    throw new TypeError("random walks give no sum");
  },

  *sample(job, below) {
    const graph = graphOf(job) as TreeGraph;
    // Equal weights need only a choice of the link.
    const totals = graph.around.map((edges) =>
      edges.every(({ value }) => value === edges[0].value) ? 0n : sum(edges.map(({ value }) => value)),
    );
    const next = (vertex: number): number => {
      const edges = graph.around[vertex];
      if (totals[vertex] === 0n) return below(edges.length);
      let [place, rest] = [0, below(totals[vertex])];
      for (; rest >= edges[place].value; place++) rest -= edges[place].value;
      return place;
    };
    for (let left = job.samples as number; left > 0; left--)
      yield { item: subgraphOf(job)?.solution(yield* walked(graph, next)) };
  },
};

/** Undefined where there is no tree, or several solutions have the same links. */
function graphOf(job: Job): TreeGraph | undefined {
  const { system, semiring } = job;
  if (!graphs.has(system)) {
    const make =
      isChoiceSystem(system) &&
      system.cutOff === undefined &&
      treeGraphOf(system, false, semiringOf(semiring).statistic);
    graphs.set(system, make && subgraphOf(job) ? make() : undefined);
  }
  return graphs.get(system);
}

/** A bound on the mean number of steps: the sum over the vertices of their conductance times a path's resistance to the root. */
function mostSteps({ around, scales, root }: TreeGraph): number {
  const resistances = new Map([[root, 0]]);
  let steps = 0;
  for (const [vertex, resistance] of resistances) {
    for (const { other, value } of around[vertex]) {
      const conductance = value === scales[vertex] ? 1 : 2 ** (log2(value) - log2(scales[vertex]));
      steps += conductance * resistance;
      if (!resistances.has(other)) resistances.set(other, resistance + 1 / conductance);
    }
  }
  return Number.isNaN(steps) ? Infinity : steps;
}

/** The links of one tree. `next` draws the place of a link around a vertex. */
function* walked({ around, root, forced }: TreeGraph, next: (vertex: number) => number): Work<number[]> {
  const [exits, inTree, links] = [new Int32Array(around.length), new Uint8Array(around.length), [...forced]];
  inTree[root] = 1;
  for (let start = 0, steps = 0; start < around.length; start++) {
    // Only the last exit from each vertex is kept, which erases the loops.
    for (let vertex = start; !inTree[vertex]; vertex = around[vertex][exits[vertex]].other) {
      exits[vertex] = next(vertex);
      if (++steps % 2 ** 18 === 0) yield {};
    }
    for (let vertex = start; !inTree[vertex]; vertex = around[vertex][exits[vertex]].other) {
      inTree[vertex] = 1;
      links.push(around[vertex][exits[vertex]].link);
    }
  }
  return links;
}
