// What the commands on a graph share.

import { type Command, Option } from "commander";
import { GRAPH_FORMAT_NAMES } from "../formats/names.js";
import { parseEnds } from "../formats/options.js";
import type { Graph } from "../lattices/graph.js";
import { LATTICES } from "../lattices/lattice-kinds.js";
import { formsOf } from "../lattices/sides.js";
import { QUESTIONS } from "../questions/questions.js";
import { type Flags, withExample } from "./flags.js";
import type { GraphFlags, Read } from "./input.js";
import { isTerminal, say } from "./terminal.js";

const NAMES = formsOf(LATTICES)
  .join(" ")
  .replace(/(.{1,110})( |$)/g, "\n  $1");
const NOTES = `The graph is a file, - for standard input, or one of these, where any size may be n, or such as 2n+1:${NAMES}
A file of many graphs gives a line each.`;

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
    .optionsGroup("Changing the graph, in this order:")
    .option(
      "--times <graph>",
      "its Cartesian product with another; may be repeated",
      (name, earlier: string[] = []) => [...earlier, name],
    )
    .option("--line", "its line graph")
    .option("--complement", "its complement")
    .optionsGroup("Options:");
  return withExample(command, example, NOTES);
}

/** The action of a command that answers for each graph of its argument. */
export function forEachGraph<Own>(
  answer: (graph: Graph, flags: Flags & Own) => Promise<void>,
): (argument: string, flags: Flags & GraphFlags & Own & { undirected?: boolean; sizeBy?: string }) => Promise<void> {
  return async (argument, flags) => {
    const { derivedGraphsOf } = await import("./input.js");
    const attributes =
      flags.attributes ?? [flags.score, flags.weight, flags.sizeBy].filter((name) => name !== undefined);
    const graphs = derivedGraphsOf(argument, {
      ...flags,
      attributes,
      directed: flags.undirected ? false : flags.directed,
    });
    const single = [
      ...QUESTIONS.flatMap(({ name, goesWith }) => (goesWith.includes("svg") ? name : [])),
      "checkpoint",
      "shard",
      "svg",
    ].find((name) => flags[name as keyof Flags] !== undefined);
    let told = false;
    const answerFor = ({ graph, input }: Read, more: object): Promise<void> => {
      if (input && !told && !flags.plan && isTerminal())
        say(`read ${input.format}: ${input.vertices} vertices, ${input.edges} edges`);
      told = true;
      return answer(graph, { ...flags, input, ...more });
    };
    // These must know from the start whether more graphs follow.
    if (single || "split" in flags || "importance" in flags || flags.plan) {
      const [first, second] = [await graphs.next(), await graphs.next()];
      if (single && !second.done) throw new RangeError(`--${single} takes one graph, and ${argument} has several`);
      for (const { done, value } of [first, second]) if (!done) await answerFor(value, { oneLine: !second.done });
    }
    for await (const read of graphs) await answerFor(read, { oneLine: true });
  };
}
