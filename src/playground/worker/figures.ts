// The answers that are pictures.

import { HEAT_MAP, heatMaps } from "../../draw/heat-map.js";
import { drawSvg, drawText } from "../../draw/index.js";
import { sheet } from "../../draw/sheet.js";
import { checkSize } from "../../errors.js";
import type { Problem } from "../../problems/problem.js";
import { marginalsWork } from "../../questions/marginals.js";
import { type Goal, OPTIMUM, type SolutionOptions } from "../../questions/optimum.js";
import type { Shown } from "../../questions/question.js";
import { showExact } from "../../questions/show.js";
import { sampleWork } from "../../questions/solutions.js";
import type { Call } from "../call.js";
import { build } from "./build.js";
import { EXTRAS_MEMORY, MEMORY, run } from "./run.js";

/** More would stall the page. */
const MOST_SVG_CHARACTERS = 2_000_000;
/** Two equally likely solutions do not come out the same so often. */
const MOST_TRIES = 60n;

interface Seeded {
  problem: Call;
  seed: bigint;
}

async function drawOne(problem: Problem, options: SolutionOptions): Promise<unknown> {
  return (await run(sampleWork(problem, 1, options)))[0];
}

export function checkedSvg(svg: string): string {
  checkSize(svg.length, "characters", MOST_SVG_CHARACTERS);
  return svg;
}

export async function picture({ problem: call, seed }: Seeded): Promise<string> {
  const problem = await build(call);
  return checkedSvg(drawSvg(problem, [await drawOne(problem, { seed, maxMemory: EXTRAS_MEMORY })]));
}

/** The next seed whose solution is not this seed's. */
export async function otherSeed({ problem: call, seed }: Seeded): Promise<bigint> {
  const problem = await build(call);
  const textFor = async (own: bigint): Promise<string> =>
    drawText(problem, await drawOne(problem, { seed: own, maxMemory: EXTRAS_MEMORY }));
  const shown = await textFor(seed);
  let next = seed + 1n;
  while (next < seed + MOST_TRIES && (await textFor(next)) === shown) next++;
  return next;
}

/** `parts` are the sheet's maps one by one, and `count` is what their shares are of. */
export async function heatMap(asked: {
  problem: Call;
  best?: Goal;
}): Promise<{ svg: string; parts: string[]; count: string; onEdges: boolean[] }> {
  const problem = await build(asked.problem);
  const found = await run(marginalsWork(problem, { best: asked.best, maxMemory: MEMORY }));
  const maps = heatMaps(problem, found);
  const svg = checkedSvg(sheet(maps, HEAT_MAP));
  const [parts, onEdges] = [maps.map((map) => sheet([map], HEAT_MAP)), maps.map((map) => map.onEdges)];
  return { svg, parts, onEdges, count: showExact(found.count) };
}

export async function best(asked: Seeded & { goal: Goal }): Promise<{ value: string; count: string; svg: string }> {
  const [problem, { goal, seed }] = [await build(asked.problem), asked];
  const shown = await run(OPTIMUM.answer(problem, { [goal]: true, maxMemory: MEMORY }));
  const { value, count } = (shown as Shown).record as { value: string | null; count: string };
  if (value === null) throw new RangeError("there is no solution");
  const solution = await drawOne(problem, { seed, best: goal, maxMemory: MEMORY });
  return { value, count, svg: checkedSvg(drawSvg(problem, [solution])) };
}
