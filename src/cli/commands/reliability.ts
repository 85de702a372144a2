import { writeFileSync } from "node:fs";
import { type Command, Option } from "commander";
import type { drawImportance } from "../../draw/importance.js";
import type { Graph } from "../../lattices/graph.js";
import { type Fraction, parseFraction } from "../../math/fractions.js";
import { showFloat } from "../../math/rounded.js";
import { memberOf } from "../../questions/families.js";
import { importanceWork } from "../../questions/importance.js";
import { field } from "../../questions/marginals.js";
import { planWork } from "../../questions/plan.js";
import { optionsOf, type Shown } from "../../questions/question.js";
import { eachChance, reliabilityWork, roundedChanceWork, survivals } from "../../questions/reliability.js";
import { lazily, showExact, shownCount } from "../../questions/show.js";
import { type Work, withItems } from "../../work.js";
import { type Flags, readTerms, withRunFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { termsOutput } from "../output.js";
import { ask } from "../session.js";

interface Own {
  p: string;
  vertexP?: string;
  terminals?: string[];
  importance?: boolean;
}

export function addReliability(program: Command): void {
  const command = graphCommand(
    program,
    "reliability",
    "the chance that a graph stays connected, as a fraction",
    "grid:5x5 --p 0.9 --terminals first last",
  )
    .requiredOption("--p <chance>", "that an edge works: 0.9, 9/10, or an attribute of the edges, such as weight")
    .option(
      "--vertex-p <chance>",
      "that a vertex works, terminals too: a number, or an attribute of the vertices; default: 1",
    )
    .option(
      "--terminals <vertex...>",
      "the vertices that must stay connected, by default all; along arcs, the first must reach the others",
    )
    .addOption(
      new Option("--importance", "for each edge, the chance if it works, less that if it fails").conflicts([
        "terms",
        "checkpoint",
      ]),
    )
    .option("--svg <file>", "with --importance, also write a picture of the edges, shaded by it")
    .option("--float", "print 12 significant digits instead")
    .option("--terms <K|A..B>", "the chances for n = 0..K or A..B", readTerms);
  const answer = forEachGraph<Own>(async (graph, flags) => {
    if (flags.svg !== undefined && !flags.importance)
      throw new RangeError("--svg draws the importance of the edges: give --importance too");
    const isDrawn = flags.svg !== undefined && !flags.plan;
    const draw = isDrawn ? (await import("../../draw/index.js")).drawImportance : undefined;
    const [problem, { terms }] = [survivals(graph, flags.p, flags), flags];
    const plan = terms && (() => planWork(memberOf(problem, terms.last), optionsOf(flags)));
    return ask({ identity: ["reliability", problem, terms], plan, work: () => work(graph, flags, draw) }, flags);
  });
  withRunFlags(command).action((argument: string, flags: Flags & Own) =>
    answer(argument, {
      ...flags,
      attributes: [flags.p, flags.vertexP ?? "1"].filter((chance) => !parseFraction(chance)),
    }),
  );
}

function* work(graph: Graph, flags: Flags & Own, draw?: typeof drawImportance): Work<Shown | string[]> {
  const { p, terminals, vertexP, terms } = flags;
  const options = { ...optionsOf(flags), terminals, vertexP };
  if (flags.importance) {
    const { reliability, edges } = yield* importanceWork(graph, p, options);
    if (draw) writeFileSync(flags.svg as string, draw(graph, { edges }, terminals));
    const importance = lazily(edges, ({ edge, value }) => ({ edge, value: showExact(value, flags) }));
    const lines = lazily(edges, ({ edge, value }) => `${field(edge)}\t${showExact(value, flags)}`);
    return { lines, record: { count: showExact(reliability, flags), importance } };
  }
  if (terms) {
    const chances = withItems(eachChance(graph, p, terms, options), (chance: Fraction) => shownCount(chance, flags));
    return yield* termsOutput(chances, Number(terms.from ?? 0), "counts", flags);
  }
  // A checkpoint is shared with the exact question, so with one the chance is counted exactly.
  if (flags.float && flags.checkpoint === undefined) {
    const count = showFloat(yield* roundedChanceWork(graph, p, options));
    return { lines: [count], record: { count } };
  }
  const chance = yield* reliabilityWork(graph, p, options);
  const { lines, record } = shownCount(chance, flags);
  return { lines, record: { ...record, ...(!flags.float && chance) } };
}
