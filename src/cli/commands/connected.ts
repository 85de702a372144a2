import type { Command } from "commander";
import { type ConnectedOptions, connected } from "../../problems/connected.js";
import { exact } from "../../questions/question.js";
import { withQuestionFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { askOf } from "../questions.js";

export function addConnected(program: Command): void {
  const command = graphCommand(
    program,
    "connected",
    "connected sets of vertices, or sets of edges that connect a graph",
    "grid:6x6 --edges --terminals first last",
  )
    .option("--edges", "count sets of edges")
    .option("--terminals <vertex...>", "the vertices that a set holds, or with --edges connects; then default: all")
    .option("--max-size <K>", "only those of at most K vertices, or with --edges K edges", exact("--max-size", 0));
  withQuestionFlags(command).action(
    forEachGraph<ConnectedOptions>((graph, flags) =>
      askOf(connected(graph, { edges: flags.edges, terminals: flags.terminals, maxSize: flags.maxSize }), flags),
    ),
  );
}
