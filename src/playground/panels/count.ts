// The count, and before a long one its cost.
import { showBytes } from "../../math/figures.js";
import { asCode, optional } from "../call.js";
import type { Counter } from "../counter.js";
import { byId, copies, make } from "../dom.js";
import { duration, grouped, roughly } from "../numbers.js";
import type { Job } from "../subjects/subjects.js";
import { sentence } from "../wording.js";
import type { Cost } from "../worker/run.js";
import { distinctOf, type Panel, type Recipe } from "./panel.js";

/** From so many seconds the cost is shown, and from so many the count waits for the visitor's word. */
const [WORTH_TELLING, WORTH_ASKING] = [2, 30];

/** What the count rejects with while it waits for that word. */
export class Unconfirmed extends Error {}

export class CountPanel implements Panel {
  readonly card = { element: byId("count-panel"), title: byId("title"), note: byId("count-note") };
  readonly what = "The count";
  readonly doing = "Counting…";
  readonly needsSolutions = false;
  /** Blank while there is no count. */
  digits = "";
  private offered?: Job;
  private confirmed?: Job;

  constructor(onConfirm: () => void) {
    copies(byId("copy-count"), () => this.digits);
    byId("start").addEventListener("click", () => {
      this.confirmed = this.offered;
      byId("count-panel").focus({ preventScroll: true });
      onConfirm();
    });
  }

  recipe(job: Job): Recipe {
    const distinct = distinctOf(job);
    const options = optional({ distinct }).map(asCode);
    const start = job.triangleSide
      ? `countTriangle(${asCode(BigInt(job.triangleSide))}`
      : `${job.fractional ? "totalWeight" : "count"}(problem`;
    return {
      command: `${job.command}${distinct ? " --distinct board" : ""}`,
      code: [`console.log(${[start, ...options].join(", ")}));`],
    };
  }

  prepare(job: Job): void {
    this.clear(`${job.title}${distinctOf(job) ? ", up to symmetry" : ""}`);
  }

  /** A number must never stand under another problem's title. */
  clear(title: string): void {
    this.card.title.textContent = title;
    this.digits = "";
    for (const id of ["count", "reason", "cost"]) byId(id).textContent = "";
    byId("start").hidden = true;
  }

  async answer(job: Job, counter: Counter): Promise<void> {
    const asked = { problem: job.problem, distinct: distinctOf(job) };
    const side = asked.distinct ? undefined : job.triangleSide;
    const cost = await (side ? counter.run("triangleCost", side) : counter.run("cost", asked));
    if (cost && cost.seconds >= WORTH_TELLING) this.tell(cost, job);
    const { digits, milliseconds, reason } = await (side
      ? counter.run("triangleCount", side)
      : counter.run("count", asked));
    this.digits = digits;
    const groups = grouped(digits).split(/(?<=,)/);
    byId("count").replaceChildren(...groups.flatMap((group) => [group, make("wbr")]));
    byId("count").classList.toggle("long", digits.length > 60);
    byId("cost").textContent = "";
    const none = `nothing meets all the rules${job.weighted ? ", or the weights cancel" : ""}`;
    byId("reason").textContent = digits === "0" ? sentence(reason ?? none) : "";
    const length = digits.length === 1 ? "1 digit" : `${grouped(String(digits.length))} digits`;
    byId("facts").textContent =
      `${job.weighted ? "The total weight" : length}, counted exactly in ${duration(milliseconds)}`;
  }

  private tell({ seconds, bytes, atLeast }: Cost, job: Job): void {
    const figures = `${atLeast ? "at least" : "about"} ${roughly(seconds)} and ${showBytes(bytes)} of memory`;
    byId("cost").textContent = `By estimate, this count takes ${figures}.`;
    const { confirmed } = this;
    if (seconds < WORTH_ASKING || (confirmed?.command === job.command && confirmed.state.file === job.state.file))
      return;
    this.offered = job;
    byId("start").hidden = false;
    throw new Unconfirmed();
  }
}
