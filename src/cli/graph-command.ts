// What the commands on a graph share.

import { type Command, Option } from "commander";
import { GRAPH_FORMAT_NAMES, type GraphFormat } from "../formats/names.js";
import { parseEnds } from "../formats/options.js";
import type { Graph } from "../lattices/graph.js";
import { QUESTIONS } from "../questions/questions.js";
import { type Flags, withExample } from "./flags.js";
import type { GraphFlags } from "./input.js";
import { isTerminal, say } from "./terminal.js";

const NOTES = `The graph is a file, - for standard input, or a lattice: grid, king, knight, queen, rook, bishop, cylinder,
torus, honeycomb, triangular or kagome with :RxC; grid:AxBxC; or triangle-cells, triangle-points, complete, cycle or path
with :N. A file of many graphs gives a line each.`;

export function graphCommand(program: Command, name: string, description: string, example: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument("<graph>")
    .optionsGroup("Reading a file:")
    .addOption(
      new Option("--format <name>", "the file's format, if its content does not tell").choices(GRAPH_FORMAT_NAMES),
    )
    .option("--multigraph", "count an edge as often as the file gives it")
    .option("--no-multigraph", "count it once")
    .addOption(new Option("--directed", "read each edge as an arc").conflicts("undirected"))
    .option("--undirected", "read an arc, or an arc and its opposite, as one edge")
    .option("--loops", "keep loops, and so the diagonal of a matrix")
    .option("--no-loops", "leave them out")
    .option("--header", "the first row of a table has titles")
    .option("--no-header", "the first row is an edge")
    .option("--ends <A,B>", "the columns of the ends, by title or by number from 1", parseEnds)
    .optionsGroup("Options:");
  return withExample(command, example, NOTES);
}

/** The action of a command that answers for each graph of its argument. */
export function forEachGraph<Own>(
  answer: (graph: Graph, flags: Flags & Own) => Promise<void>,
): (argument: string, flags: Flags & GraphFlags & Own & { undirected?: boolean }) => Promise<void> {
  return async (argument, flags) => {
    const { graphsOf } = await import("./input.js");
    const attributes = flags.attributes ?? [flags.score, flags.weight].filter((name) => name !== undefined);
    const graphs = graphsOf(argument, { ...flags, attributes, directed: flags.undirected ? false : flags.directed });
    const single = [
      ...QUESTIONS.flatMap(({ name, goesWith }) => (goesWith.includes("svg") ? name : [])),
      "checkpoint",
      "shard",
    ].find((name) => flags[name as keyof Flags] !== undefined);
    let told = false;
    const answerFor = ({ graph, format }: { graph: Graph; format?: GraphFormat }, more: object): Promise<void> => {
      const input = format && {
        format,
        vertices: graph.listed?.labels.length,
        edges: (graph.listed?.ends.length ?? 0) / 2,
      };
      if (input && !told && !flags.plan && isTerminal())
        say(`read ${format}: ${input.vertices} vertices, ${input.edges} edges`);
      told = true;
      return answer(graph, { ...flags, input, ...more });
    };
    // These must know from the start whether more graphs follow.
    if (single || "split" in flags || flags.plan) {
      const [first, second] = [await graphs.next(), await graphs.next()];
      if (single && !second.done) throw new RangeError(`--${single} takes one graph, and ${argument} has several`);
      for (const { done, value } of [first, second]) if (!done) await answerFor(value, { oneLine: !second.done });
    }
    for await (const read of graphs) await answerFor(read, { oneLine: true });
  };
}
