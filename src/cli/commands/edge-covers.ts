import type { Command } from "commander";
import { edgeCovers } from "../../problems/edge-covers.js";
import { withQuestionFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { askOf } from "../questions.js";

export function addEdgeCovers(program: Command): void {
  const command = graphCommand(
    program,
    "edge-covers",
    "sets of edges that touch every vertex of a graph",
    "grid:6x6 --split",
  );
  withQuestionFlags(command).action(forEachGraph((graph, flags) => askOf(edgeCovers(graph), flags)));
}
