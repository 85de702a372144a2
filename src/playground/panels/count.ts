// The first panel: the count or the chance, and before a long one its cost.
import { showBytes } from "../../math/figures.js";
import type { Counter } from "../counter.js";
import { byId, copies, make } from "../dom.js";
import { roughly } from "../numbers.js";
import { FIELDS } from "../state.js";
import type { Job } from "../subjects/subjects.js";
import type { Cost } from "../worker/run.js";
import { HEADLINES } from "./headlines.js";
import { distinctOf, type Panel, type Recipe } from "./panel.js";

/** From so many seconds the cost is shown, and from so many the count waits for the visitor's word. */
const [WORTH_TELLING, WORTH_ASKING] = [2, 30];

/** What the count rejects with while it waits for that word. */
export class Unconfirmed extends Error {}

export class CountPanel implements Panel {
  readonly card = { element: byId("count-panel"), title: byId("title"), note: byId("count-note") };
  readonly what = "The count";
  readonly doing = "Counting…";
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
    return HEADLINES[job.asks].recipe(job);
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
    const { digits, shown, remark, facts } = await HEADLINES[job.asks].answer(job, counter, (cost) => {
      if (cost && cost.seconds >= WORTH_TELLING) this.tell(cost, job);
    });
    this.digits = digits;
    byId("count").replaceChildren(...shown.split(/(?<=,)/).flatMap((group) => [group, make("wbr")]));
    byId("count").classList.toggle("long", shown.length > 80);
    byId("cost").textContent = "";
    byId("reason").textContent = remark;
    byId("facts").textContent = facts;
  }

  /** The triangle's own method, which reaches much further, does not go by symmetry. */
  smaller(job: Job): string {
    return job.triangleSide && distinctOf(job) ? `Lower Side, or untick “${FIELDS.distinct.label}”.` : job.smaller;
  }

  private tell({ seconds, bytes, atLeast }: Cost, job: Job): void {
    const figures = `${atLeast ? "at least" : "about"} ${roughly(seconds)} and ${showBytes(bytes)} of memory`;
    byId("cost").textContent = `By estimate, this count takes ${figures}.`;
    const { confirmed } = this;
    if (seconds < WORTH_ASKING || (confirmed?.command === job.command && confirmed.input?.key === job.input?.key))
      return;
    this.offered = job;
    byId("start").hidden = false;
    throw new Unconfirmed();
  }
}
