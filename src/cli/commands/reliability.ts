import type { Command } from "commander";
import type { Graph } from "../../lattices/graph.js";
import { type Fraction, parseFraction } from "../../math/fractions.js";
import { memberOf } from "../../questions/families.js";
import { planWork } from "../../questions/plan.js";
import { reliabilityTermsWork, reliabilityWork, survivals } from "../../questions/reliability.js";
import type { Work } from "../../work.js";
import { type Flags, optionsOf, readTerms, withRunFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { ask, mapped } from "../session.js";
import { showExact, showPlan } from "../show.js";
import { toJson } from "../terminal.js";
import { printTerms } from "../terms.js";

interface Own {
  p: string;
  terminals?: string[];
}

export function addReliability(program: Command): void {
  const command = graphCommand(
    program,
    "reliability",
    "the chance that a graph stays connected, as a fraction",
    "grid:5x5 --p 0.9 --terminals first last",
  )
    .requiredOption("--p <chance>", "that an edge works: 0.9, 9/10, or an attribute of the edges, such as weight")
    .option("--terminals <vertex...>", "the vertices that must stay connected; default: all")
    .option("--float", "print 12 significant digits instead")
    .option("--terms <K|A..B>", "the chances for n = 0..K or A..B", readTerms);
  const answer = forEachGraph<Own>((graph, flags) => {
    const identity = ["reliability", survivals(graph, flags.p, flags.terminals), flags.terms];
    return ask({ identity, work: () => work(graph, flags) }, flags);
  });
  withRunFlags(command, "sweep or bigint").action((argument: string, flags: Flags & Own) =>
    answer(argument, { ...flags, attributes: parseFraction(flags.p) ? undefined : [flags.p] }),
  );
}

function work(graph: Graph, flags: Flags & Own): Work<string | undefined> {
  const { p, terminals, terms, json } = flags;
  const options = { ...optionsOf(flags), terminals };
  if (flags.plan) {
    const problem = survivals(graph, p, terminals);
    const planned = terms === undefined ? problem : memberOf(problem, terms.last);
    return mapped(planWork(planned, optionsOf(flags)), (plan) => showPlan(plan, flags));
  }
  if (terms !== undefined)
    return printTerms<Fraction>(
      reliabilityTermsWork(graph, p, terms, options),
      Number(terms.from ?? 0),
      flags,
      (chance) => showExact(chance, flags),
    );
  return mapped(reliabilityWork(graph, p, options), (chance) =>
    json ? toJson({ count: showExact(chance, flags), ...(!flags.float && chance) }) : showExact(chance, flags),
  );
}
