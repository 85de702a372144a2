// What the commands on a graph share.
import { type Command, Option } from "commander";
import { GRAPH_FORMATS } from "../formats/names.js";
import type { Graph } from "../lattices/graph.js";
import { type Flags, withExample } from "./flags.js";
import type { GraphFlags } from "./input.js";

const NOTES = `The graph is a file, - for standard input, or a lattice: grid, king, knight, queen, rook, bishop, cylinder,
torus, honeycomb, triangular or kagome with :RxC; grid:AxBxC; or triangle-cells, triangle-points, complete, cycle or path
with :N. A file of many graphs gives a line each.`;

export function graphCommand(program: Command, name: string, description: string, example: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument("<graph>")
    .addOption(new Option("--format <name>", "the file's format, if its content does not tell").choices(GRAPH_FORMATS))
    .option("--multigraph", "count an edge as often as the file gives it");
  return withExample(command, example, NOTES);
}

/** The action of a command that answers for each graph of its argument. */
export function forEachGraph<Own>(
  answer: (graph: Graph, flags: Flags & Own & { oneLine?: boolean }) => Promise<void>,
): (argument: string, flags: Flags & GraphFlags & Own) => Promise<void> {
  return async (argument, flags) => {
    const { graphsOf } = await import("./input.js");
    const attributes = flags.attributes ?? [flags.score, flags.weight].filter((name) => name !== undefined);
    const graphs = graphsOf(argument, { ...flags, attributes });
    const single = (["sample", "list", "marginals", "checkpoint", "shard"] as const).find(
      (name) => flags[name] !== undefined,
    );
    // These must know from the start whether more graphs follow.
    if (single || flags.split || flags.plan) {
      const [first, second] = [await graphs.next(), await graphs.next()];
      if (single && !second.done) throw new RangeError(`--${single} takes one graph, and ${argument} has several`);
      for (const { done, value } of [first, second])
        if (!done) await answer(value, { ...flags, oneLine: !second.done });
    }
    for await (const graph of graphs) {
      await answer(graph, { ...flags, oneLine: true, small: isSmall(graph) });
    }
  };
}

function isSmall({ listed }: Graph): boolean {
  return listed !== undefined && listed.labels.length + listed.ends.length < 1000;
}
