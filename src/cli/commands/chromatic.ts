import type { Command } from "commander";
import type { Graph } from "../../lattices/graph.js";
import { graphFor } from "../../lattices/graph-for.js";
import { settle } from "../../options.js";
import { chromaticWork, loopless } from "../../questions/polynomials.js";
import { exact, optionsOf } from "../../questions/question.js";
import { shareOf } from "../../questions/shards.js";
import { shownChromatic, shownCount } from "../../questions/show.js";
import { mapped, type Work } from "../../work.js";
import { type Flags, withGrouping, withRunFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { ask, type Run } from "../session.js";

export function addChromatic(program: Command): void {
  const command = graphCommand(program, "chromatic", "the chromatic polynomial of a graph", "grid:4x4");
  command.option("--at <Q>", "only its value at this integer", exact("--at"));
  withRunFlags(withGrouping(command)).action(
    forEachGraph<{ at?: bigint }>((graph, flags) => ask(runOf(graphFor(graph, "loops"), flags), flags)),
  );
}

function runOf(graph: Graph, flags: Flags & { at?: bigint }): Run {
  const { at } = flags;
  const numbers = (modulus?: bigint): Work<bigint[]> =>
    mapped(chromaticWork(graph, { ...optionsOf(flags), modulus, at }), (found) => [found].flat());
  return {
    identity: ["chromatic", graph, at],
    work: () =>
      mapped(numbers(flags.mod), (found) =>
        at === undefined ? shownChromatic(found, flags.grouped) : shownCount(found[0]),
      ),
    shard: {
      answer: at === undefined ? "polynomial" : "count",
      work: (share, shares) =>
        shareOf(
          { ...loopless(graph, settle(optionsOf(flags))).system, colors: at },
          optionsOf(flags),
          share,
          shares,
          (modulus) => mapped(numbers(modulus), (counts) => ({ from: 0, counts })),
        ),
    },
  };
}
