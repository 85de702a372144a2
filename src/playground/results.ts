// Has the panels answered in turn, and keeps each answer until its question changes.
import { setBusy, setIdle, showProgress } from "./activity.js";
import { Cancelled, Counter } from "./counter.js";
import { byId, copies, make } from "./dom.js";
import { bestPanel } from "./panels/best.js";
import { chartPanel } from "./panels/chart.js";
import { CountPanel, Unconfirmed } from "./panels/count.js";
import { heatMapPanel } from "./panels/heat-map.js";
import type { Panel } from "./panels/panel.js";
import { picturePanel } from "./panels/picture.js";
import { recurrencePanel } from "./panels/recurrence.js";
import { termsPanel } from "./panels/terms.js";
import { commandsOf, programOf } from "./recipe.js";
import type { Job } from "./subjects/subjects.js";
import { explain, sentence } from "./wording.js";
import type { Failure } from "./worker/reply.js";

/** With a count of more digits, the next seed all but surely gives another solution. */
const FEW_DIGITS = 9;
const MOST_WARNINGS = 5;

export class Results {
  private readonly counter = new Counter(showProgress);
  private readonly count: CountPanel;
  private readonly panels: Panel[];
  /** The same, in the order of working: a slow picture must not hold up what the visitor asked for. */
  private readonly turns: Panel[];
  /** The question that each panel has answered, or failed at, so that only what changes is done again. */
  private readonly settled = new Map<Panel, string>();
  private running?: { panel: Panel; question: string };
  private job?: Job;

  /** `recount` asks for `show` again, with a new seed if one is given. */
  constructor(private readonly recount: (seed?: bigint) => void) {
    this.count = new CountPanel(() => {
      this.forget();
      recount();
    });
    const unasked = [picturePanel(() => this.another()), chartPanel()];
    const asked = [bestPanel("min"), bestPanel("max"), heatMapPanel(), termsPanel(), recurrencePanel()];
    this.panels = [this.count, ...unasked, ...asked];
    this.turns = [this.count, ...asked, ...unasked];
    byId("asks").before(...unasked.map(({ card }) => card.element));
    byId("asks").after(...asked.map(({ card }) => card.element));
    byId("cancel").addEventListener("click", () => this.cancel());
    for (const id of ["command", "code"]) copies(byId(`copy-${id}`), () => byId(id).textContent);
    // They scroll sideways, which the keyboard must be able to do too.
    for (const block of byId("recipes").querySelectorAll("pre")) block.tabIndex = 0;
  }

  /** Takes over from whatever was running. */
  async show(described: Job): Promise<void> {
    this.counter.cancel();
    byId("results").classList.remove("invalid");
    byId("results").classList.toggle("distinct", described.state.distinct === "yes");
    byId("warnings").replaceChildren();
    try {
      const job = described.state.problem === "file" ? await this.inspected(described) : described;
      for (const panel of this.layOut(job)) await this.work(panel, job);
      setIdle(byId("start").hidden ? "Done." : byId("cost").textContent);
    } catch (error) {
      if (!(error instanceof Cancelled)) this.refuse(explain(error as Failure, "This file", described));
    }
  }

  /** Makes the next `show` work everything out again. */
  forget(): void {
    this.settled.clear();
  }

  /** Shows a message in place of all results, the recipes too. */
  refuse(message: string): void {
    this.counter.cancel();
    this.forget();
    this.count.clear("Nothing counted");
    for (const panel of this.panels) {
      mark(panel, "empty");
      panel.card.element.hidden = panel !== this.count;
    }
    byId("results").classList.add("invalid");
    byId("warnings").replaceChildren();
    byId("message").textContent = message;
    setIdle("");
  }

  /** The job with what only its file can tell. */
  private async inspected(job: Job): Promise<Job> {
    // Until the file is read, the answers on show are those of the last job.
    if (this.settled.get(this.count) !== questionOf(this.count, job)) this.layOut(job);
    this.running = undefined;
    setBusy("Reading the file…");
    const { warnings, statistic, fractional } = await this.counter.run("inspect", job.problem);
    byId("warnings").append(...warnings.slice(0, MOST_WARNINGS).map((warning) => make("li", {}, sentence(warning))));
    return { ...job, fractional, statistic: job.problem.callee === "readModel" ? statistic : job.statistic };
  }

  /** Shows the panels that the job asks for. Returns those that have work to do. */
  private layOut(job: Job): Panel[] {
    this.job = job;
    const recipes = this.panels.flatMap((panel) => panel.recipe(job) ?? []);
    byId("command").textContent = commandsOf(recipes);
    byId("code").textContent = programOf(job, recipes);
    const due: Panel[] = [];
    for (const panel of this.turns) {
      const question = questionOf(panel, job);
      panel.card.element.hidden = question === undefined;
      if (question === undefined || this.settled.get(panel) === question) continue;
      this.settled.delete(panel);
      panel.prepare?.(job);
      mark(panel, "waiting");
      due.push(panel);
    }
    if (due.includes(this.count)) byId("message").textContent = "";
    else this.hideUnanswerable();
    return due;
  }

  private async work(panel: Panel, job: Job): Promise<void> {
    if (panel.card.element.hidden) return;
    const question = questionOf(panel, job) as string;
    this.running = { panel, question };
    setBusy(panel.doing);
    try {
      await panel.answer(job, this.counter);
      mark(panel, "ready");
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      const way = { ...job, smaller: panel.smaller?.(job) ?? job.smaller };
      const message = error instanceof Unconfirmed ? "" : explain(error as Failure, panel.what, way);
      mark(panel, "empty", panel === this.count ? "" : message);
      if (panel === this.count) byId("message").textContent = message;
    }
    this.settled.set(panel, question);
    if (panel === this.count) this.hideUnanswerable();
  }

  private hideUnanswerable(): void {
    const { digits } = this.count;
    byId("results").classList.toggle("unique", digits === "1" && this.job?.state.distinct === "no");
    if (digits !== "" && digits !== "0") return;
    for (const { card, needsSolutions } of this.panels) card.element.hidden ||= needsSolutions;
  }

  private cancel(): void {
    this.counter.cancel();
    // Only Count tries it again, or it would hold up every later question.
    if (this.running) this.settled.set(this.running.panel, this.running.question);
    for (const panel of this.panels) {
      if (panel.card.element.dataset.state === "waiting") mark(panel, "empty", "Cancelled. Press Count to try again.");
    }
    this.hideUnanswerable();
    setIdle("Cancelled.");
  }

  private async another(): Promise<void> {
    const { problem, state } = this.job as Job;
    const seed = BigInt(state.seed);
    if (this.count.digits.length > FEW_DIGITS) return this.recount(seed + 1n);
    this.running = undefined;
    setBusy("Looking for another solution…");
    try {
      this.recount(await this.counter.run("otherSeed", { problem, seed }));
    } catch (error) {
      if (!(error instanceof Cancelled)) this.recount(seed + 1n);
    }
  }
}

function questionOf(panel: Panel, job: Job): string | undefined {
  return panel.recipe(job)?.command.concat(`\n${job.state.file?.serial}`);
}

function mark({ card }: Panel, state: "waiting" | "ready" | "empty", note = ""): void {
  card.element.dataset.state = state;
  card.note.textContent = note;
}
