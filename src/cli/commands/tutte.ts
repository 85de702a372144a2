import type { Command } from "commander";
import type { Graph } from "../../lattices/graph.js";
import { graphFor } from "../../lattices/graph-for.js";
import { systemPlanWork } from "../../questions/plan.js";
import { tutteWork } from "../../questions/polynomials.js";
import { residuesOf } from "../../questions/shards.js";
import { tutteSystem, tutteValueWork } from "../../questions/tutte-value.js";
import { exact, type Flags, optionsOf, withGrouping, withRunFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { ask, mapped, type Question } from "../session.js";
import { showCount, showPlan } from "../show.js";
import { inTwoVariables } from "./potts.js";

export function addTutte(program: Command): void {
  const command = graphCommand(program, "tutte", "the Tutte polynomial of a graph, in x and y", "torus:3x3");
  command.option("--at <X,Y>", "only its value at these integers", readPoint);
  withRunFlags(withGrouping(command), "deltas or bigint; with --at, sweep or bigint").action(
    forEachGraph<{ at?: bigint[] }>((graph, flags) =>
      ask(
        flags.at ? atPoint(graph, flags.at, flags) : inTwoVariables("tutte", ["x", "y"], tutteWork, graph, flags),
        flags,
      ),
    ),
  );
}

function readPoint(text: string): bigint[] {
  const point = text.split(text.includes(",") ? "," : " ");
  if (point.length !== 2) throw new RangeError(`--at must be two integers such as 2,1, not "${text}"`);
  return point.map(exact("each number of --at"));
}

function atPoint(graph: Graph, at: bigint[], flags: Flags): Question {
  const [identity, options] = [["tutte", graphFor(graph, "repeats", "loops"), at], optionsOf(flags)];
  if (flags.plan) {
    const { system, settings } = tutteSystem(graph, at, options);
    return { identity, work: () => mapped(systemPlanWork(system, settings), (plan) => showPlan(plan, flags)) };
  }
  return {
    identity,
    work: () => mapped(tutteValueWork(graph, at, options), (value) => showCount(value, flags)),
    shard: {
      answer: "count",
      // The system's total is a multiple of the value, so its bound holds for both.
      work: (share, shares) =>
        residuesOf(tutteSystem(graph, at, options).system, share, shares, (modulus) =>
          mapped(tutteValueWork(graph, at, { ...options, modulus }), (value) => ({ from: 0, counts: [value] })),
        ),
    },
  };
}
