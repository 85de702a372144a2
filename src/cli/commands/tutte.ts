import type { Command } from "commander";
import type { Graph } from "../../lattices/graph.js";
import { graphFor } from "../../lattices/graph-for.js";
import { tutteWork } from "../../questions/polynomials.js";
import { exact, optionsOf } from "../../questions/question.js";
import { shareOf } from "../../questions/shards.js";
import { shownCount } from "../../questions/show.js";
import { tutteSystem, tutteValue } from "../../questions/tutte-value.js";
import { mapped } from "../../work.js";
import { type Flags, withGrouping, withRunFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { ask, type Run } from "../session.js";
import { inTwoVariables } from "./potts.js";

export function addTutte(program: Command): void {
  const command = graphCommand(program, "tutte", "the Tutte polynomial of a graph, in x and y", "torus:3x3");
  command.option("--at <X,Y>", "only its value at these integers", readPoint);
  withRunFlags(withGrouping(command)).action(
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

function atPoint(graph: Graph, at: bigint[], flags: Flags): Run {
  const [identity, options] = [["tutte", graphFor(graph, "repeats", "loops"), at], optionsOf(flags)];
  return {
    identity,
    work: () => mapped(tutteValue(graph, at, options), shownCount),
    shard: {
      answer: "count",
      // The system's total is a multiple of the value, so its bound holds for both.
      work: (share, shares) =>
        shareOf(tutteSystem(graph, at, options).system, options, share, shares, (modulus) =>
          mapped(tutteValue(graph, at, { ...options, modulus }), (value) => ({ from: 0, counts: [value] })),
        ),
    },
  };
}
