import type { Command } from "commander";
import type { Graph } from "../../lattices/graph.js";
import { graphFor } from "../../lattices/graph-for.js";
import { polynomialPlanWork } from "../../questions/plan.js";
import { pottsWork } from "../../questions/polynomials.js";
import type { Work } from "../../work.js";
import { type Flags, optionsOf, withGrouping, withRunFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { ask, mapped, type Question } from "../session.js";
import { showPlan, showTwoVariables } from "../show.js";

export function addPotts(program: Command): void {
  const command = graphCommand(program, "potts", "the Potts partition function of a graph, in q and v", "torus:3x3");
  withRunFlags(withGrouping(command), "deltas or bigint").action(
    forEachGraph((graph, flags) => ask(inTwoVariables("potts", ["q", "v"], pottsWork, graph, flags), flags)),
  );
}

/** The Potts and Tutte polynomials are one, in two sets of variables. */
export function inTwoVariables(
  name: string,
  variables: [string, string],
  polynomial: typeof pottsWork,
  graph: Graph,
  flags: Flags,
): Question {
  const work = (): Work<string> =>
    flags.plan
      ? mapped(polynomialPlanWork(graph, optionsOf(flags), { potts: true }), (plan) => showPlan(plan, flags))
      : mapped(polynomial(graph, optionsOf(flags)), (rows) => showTwoVariables(rows, variables, flags));
  return { identity: [name, graphFor(graph, "repeats", "loops")], work };
}
