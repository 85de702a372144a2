// All counting happens here, so that the page stays responsive and can cancel by ending the worker.
import { countTriangle as countTriangleNow, LimitError } from "latticount";
import { count, countTriangle, distribution, sample } from "latticount/async";
import { drawSvg } from "latticount/draw";
import { worded } from "../errors.js";
import type { Reply, Request, Task, Tasks } from "./messages.js";
import { problemOf } from "./problem.js";

/** Nobody asked for the picture or the chart, so they get less memory than the count. */
const EXTRAS_MEMORY = 2 ** 28;
/** More than these would stall the page. */
const MOST_SVG_CHARACTERS = 2_000_000;
const MOST_BARS = 1000;
/** A browser's clock is coarse, so a quick count is repeated for this long. */
const LAP_MILLISECONDS = 250;

const reply = (message: Reply): void => self.postMessage(message);
const HERE = { threads: 0, onProgress: (progress: number) => reply({ progress }) };

const HANDLERS: { [Name in Task]: (input: Tasks[Name]["input"]) => Promise<Tasks[Name]["output"]> } = {
  async count(state) {
    const options = { ...HERE, distinct: state.distinct === "yes" ? ("board" as const) : undefined };
    const start = performance.now();
    const total = await (state.problem === "triangle"
      ? countTriangle(BigInt(state.size), options)
      : count(problemOf(state), options));
    const milliseconds = performance.now() - start;
    return { digits: String(total), milliseconds };
  },

  async picture(state) {
    const problem = problemOf(state);
    const solution = await sample(problem, { ...HERE, seed: BigInt(state.seed), maxMemory: EXTRAS_MEMORY });
    const svg = drawSvg(problem, [solution]);
    if (svg.length > MOST_SVG_CHARACTERS) throw new LimitError("it is too large for this page: use the command below");
    return svg;
  },

  async distribution(state) {
    const { from, counts } = await distribution(problemOf(state), { ...HERE, maxMemory: EXTRAS_MEMORY });
    const first = counts.findIndex((total) => total !== 0n);
    if (first < 0) throw new RangeError("this problem has no solution");
    if (counts.length - first > MOST_BARS) throw new LimitError("it is too large for this page: use the command below");
    return counts.slice(first).map((total, i) => ({ value: from + first + i, digits: String(total) }));
  },

  async lap({ size, method }) {
    // Compiling is not part of the race.
    countTriangleNow(6, { method });
    const start = performance.now();
    for (let runs = 1; ; runs++) {
      const total = countTriangleNow(size, { method, skipCheckpoints: true });
      const elapsed = performance.now() - start;
      if (elapsed >= LAP_MILLISECONDS) return { digits: String(total), milliseconds: elapsed / runs };
    }
  },
};

/** The page has no control for memory, a modulus or a method, so it leaves those ways out unsaid. */
function messageOf(error: unknown): string {
  if (!(error instanceof LimitError)) return error instanceof Error ? error.message : String(error);
  return worded(error, { smaller: "choose a smaller size", narrower: "choose a narrower shape" });
}

self.onmessage = async ({ data: { task, input } }: MessageEvent<Request>) => {
  try {
    reply({ output: await HANDLERS[task](input as never) });
  } catch (error) {
    reply({ error: messageOf(error) });
  }
};
