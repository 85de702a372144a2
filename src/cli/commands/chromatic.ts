import type { Command } from "commander";
import type { Graph } from "../../lattices/graph.js";
import { graphFor } from "../../lattices/graph-for.js";
import { settle } from "../../options.js";
import { polynomialPlanWork } from "../../questions/plan.js";
import { chromaticValueWork, chromaticWork, loopless } from "../../questions/polynomials.js";
import { residuesOf } from "../../questions/shards.js";
import type { Work } from "../../work.js";
import { exact, type Flags, optionsOf, withGrouping, withRunFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { ask, mapped, type Question } from "../session.js";
import { showChromatic, showCount, showPlan } from "../show.js";

export function addChromatic(program: Command): void {
  const command = graphCommand(program, "chromatic", "the chromatic polynomial of a graph", "grid:4x4");
  command.option("--at <Q>", "only its value at this integer", exact("--at"));
  withRunFlags(withGrouping(command), "deltas or bigint; with --at also sweep or tree").action(
    forEachGraph<{ at?: bigint }>((graph, flags) => ask(question(graphFor(graph, "loops"), flags), flags)),
  );
}

function question(graph: Graph, flags: Flags & { at?: bigint }): Question {
  const { at } = flags;
  const [identity, options] = [["chromatic", graph, at], optionsOf(flags)];
  if (flags.plan) {
    return {
      identity,
      work: () => mapped(polynomialPlanWork(graph, options, { colors: at }), (plan) => showPlan(plan, flags)),
    };
  }
  const numbers = (modulus?: bigint): Work<bigint[]> =>
    at === undefined
      ? chromaticWork(graph, { ...options, modulus })
      : mapped(chromaticValueWork(graph, at, { ...options, modulus }), (value) => [value]);
  return {
    identity,
    work: () =>
      mapped(numbers(flags.mod), (found) =>
        at === undefined ? showChromatic(found, flags) : showCount(found[0], flags),
      ),
    shard: {
      answer: at === undefined ? "polynomial" : "count",
      work: (share, shares) =>
        residuesOf({ ...loopless(graph, settle(options)).system, colors: at }, share, shares, (modulus) =>
          mapped(numbers(modulus), (counts) => ({ from: 0, counts })),
        ),
    },
  };
}
