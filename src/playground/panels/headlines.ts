// What the first panel can answer: a count, a chance, or for a side of n only where the terms are.
import { asCode, optional } from "../call.js";
import type { Counter } from "../counter.js";
import { duration, grouped } from "../numbers.js";
import type { Job } from "../subjects/subjects.js";
import { sentence } from "../wording.js";
import type { Cost } from "../worker/run.js";
import { distinctOf, type Recipe } from "./panel.js";

interface Answer {
  /** Exact, and what is copied. Blank where there is no number. */
  digits: string;
  shown: string;
  /** The two lines below it. */
  remark: string;
  facts: string;
}

interface Headline {
  recipe(job: Job): Recipe;
  /** `tell` hears what it will cost, and throws if it must wait. */
  answer(job: Job, counter: Counter, tell: (cost: Cost | undefined) => void): Promise<Answer>;
}

/** Those of `reliability`, with the graph under the name that the recipe declares. */
export function networkArguments({ problem }: Job): string {
  return ["network", ...problem.args.slice(1).map(asCode)].join(", ");
}

export const HEADLINES: Record<Job["asks"], Headline> = {
  count: {
    recipe(job) {
      const distinct = distinctOf(job);
      const options = optional({ distinct }).map(asCode);
      const start = job.triangleSide
        ? `countTriangle(${asCode(BigInt(job.triangleSide))}`
        : `${job.fractional ? "totalWeight" : "count"}(problem`;
      return {
        command: `${job.command}${distinct ? " --distinct board" : ""}`,
        code: [`const problem = ${asCode(job.problem)};`, `console.log(${[start, ...options].join(", ")}));`],
      };
    },
    async answer(job, counter, tell) {
      const asked = { problem: job.problem, distinct: distinctOf(job) };
      const side = asked.distinct ? undefined : job.triangleSide;
      tell(await (side ? counter.run("triangleCost", side) : counter.run("cost", asked)));
      const { digits, milliseconds, reason } = await (side
        ? counter.run("triangleCount", side)
        : counter.run("count", asked));
      const none = `nothing meets all the rules${job.weighted ? ", or the weights cancel" : ""}`;
      const length = digits.length === 1 ? "1 digit" : `${grouped(String(digits.length))} digits`;
      return {
        digits,
        shown: grouped(digits),
        remark: digits === "0" ? sentence(reason ?? none) : "",
        facts: `${job.weighted ? "The total weight" : length}, counted exactly in ${duration(milliseconds)}`,
      };
    },
  },

  chance: {
    recipe: (job) => ({
      command: job.command,
      code: [`const network = ${asCode(job.problem.args[0])};`, `console.log(reliability(${networkArguments(job)}));`],
    }),
    async answer({ problem }, counter, tell) {
      tell(await counter.run("cost", { problem }));
      const { digits, decimal, failure, milliseconds } = await counter.run("chance", problem);
      const remark = digits.includes("/")
        ? `It fails with chance ${failure}. The exact reliability is ${grouped(digits, 90)}.`
        : "";
      return { digits, shown: decimal, remark, facts: `A fraction, counted exactly in ${duration(milliseconds)}` };
    },
  },

  terms: {
    recipe: (job) => ({ code: [], key: `${job.command} ${distinctOf(job)}` }),
    answer: async () => ({
      digits: "",
      shown: "",
      remark: "Each n has a count of its own. The terms are below.",
      facts: "",
    }),
  },
};
