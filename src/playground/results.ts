// Has the panels answered in turn, and keeps each answer until its question changes.

import { setBusy, setIdle, showProgress } from "./activity.js";
import { Cancelled, Counter } from "./counter.js";
import { byId, copies, make } from "./dom.js";
import { bestPanel } from "./panels/best.js";
import { chartPanel } from "./panels/chart.js";
import { CountPanel, Unconfirmed } from "./panels/count.js";
import { heatMapPanels } from "./panels/heat-map.js";
import type { Panel, Recipe } from "./panels/panel.js";
import { picturePanel } from "./panels/picture.js";
import { recurrencePanel } from "./panels/recurrence.js";
import { termsPanel } from "./panels/terms.js";
import { weakestLinksPanel } from "./panels/weakest-links.js";
import { commandsOf, programOf } from "./recipe.js";
import { asFamily, type Job, lastFlaw } from "./subjects/subjects.js";
import { explain, sentence } from "./wording.js";
import type { Inspected } from "./worker/inspect.js";
import type { Failure } from "./worker/reply.js";

/** With a count of more digits, the next seed all but surely gives another solution. */
const FEW_DIGITS = 9;
const MOST_WARNINGS = 5;
const DIRECTED = "The graph is directed, and this answer follows its arcs. “Directions” can ignore them.";

export class Results {
  private readonly counter = new Counter(showProgress);
  private readonly count: CountPanel;
  private readonly panels: Panel[];
  /** The same, in the order of working: a slow picture must not hold up what the visitor asked for. */
  private readonly turns: Panel[];
  /** The question that each panel has answered, or failed at, so that only what changes is done again. */
  private readonly settled = new Map<Panel, string>();
  private running?: { panel: Panel; question: string };
  /** The panels that wait for it. */
  private due: Panel[] = [];
  private job?: Job;
  private file?: Inspected & { question?: string };

  /** `recount` asks for `show` again, with a new seed if one is given. */
  constructor(private readonly recount: (seed?: bigint) => void) {
    this.count = new CountPanel(() => {
      this.forget();
      recount();
    });
    const unasked = [picturePanel(() => this.another()), chartPanel(), weakestLinksPanel()];
    const asked = [bestPanel("min"), bestPanel("max"), ...heatMapPanels(), termsPanel(), recurrencePanel()];
    this.panels = [this.count, ...unasked, ...asked];
    this.turns = [this.count, ...asked, ...unasked];
    byId("asks").before(...unasked.map(({ card }) => card.element));
    byId("asks").after(...asked.map(({ card }) => card.element));
    byId("cancel").addEventListener("click", () => this.cancel());
    for (const id of ["command", "code"]) copies(byId(`copy-${id}`), () => byId(id).textContent);
    // They scroll sideways, which the keyboard must be able to do too.
    for (const block of byId("recipes").querySelectorAll("pre")) block.tabIndex = 0;
  }

  /** Takes over from whatever was running, unless that is still the first thing to do. */
  async show(described: Job): Promise<void> {
    const { classList } = byId("results");
    classList.remove("invalid");
    classList.toggle("distinct", described.state.distinct === "yes");
    this.notify("");
    byId("warnings").replaceChildren();
    try {
      const job = described.input ? await this.inspected(described) : described;
      const flaw = job.asks === "terms" && lastFlaw(job.state);
      if (flaw) return this.refuse(flaw);
      this.layOut(job);
      if (this.running) return;
      for (let panel = this.due.shift(); panel; panel = this.due.shift()) await this.work(panel, this.job as Job);
      setIdle(byId("start").hidden ? this.count.card.note.textContent || "Done." : byId("cost").textContent);
    } catch (error) {
      if (!(error instanceof Cancelled))
        this.refuse(explain(error as Failure, described.input?.what ?? this.count.what, described));
    }
  }

  /** Says something that leaves the results as they are. */
  notify(notice: string): void {
    byId("notice").textContent = notice;
  }

  /** Makes the next `show` work everything out again, or only the answer on one card. */
  forget(only?: HTMLElement): void {
    for (const panel of this.panels) if (!only || panel.card.element === only) this.settled.delete(panel);
  }

  /** Shows a message in place of all results, the recipes too. */
  refuse(message: string): void {
    this.stop();
    this.forget();
    this.notify("");
    this.count.clear("Nothing counted");
    for (const panel of this.panels) {
      mark(panel, "empty");
      panel.card.element.hidden = panel !== this.count;
    }
    byId("results").classList.add("invalid");
    byId("results").classList.remove("unscored", "fixed", "family");
    byId("warnings").replaceChildren();
    byId("message").textContent = message;
    setIdle("");
  }

  /** The job with what only its file or its model can tell. */
  private async inspected(job: Job): Promise<Job> {
    const question = `${job.command}\n${job.input?.key}`;
    if (!this.file || this.file.question !== question) {
      // Until the file is read, the answers on show are those of the last job.
      this.layOut(job);
      this.stop();
      setBusy("Reading…");
      this.file = { question, ...(await this.counter.run("inspect", job.problem)) };
    }
    const { warnings, statistic, weighted, fractional, directed, family } = this.file;
    const notes = [...(directed ? [DIRECTED] : []), ...warnings.slice(0, MOST_WARNINGS).map(sentence)];
    byId("warnings").append(...notes.map((note) => make("li", {}, note)));
    const read = {
      ...job,
      weighted,
      fractional,
      statistic: job.problem.callee === "readModel" ? statistic : job.statistic,
    };
    return family ? asFamily(read, family.strip) : read;
  }

  /** Shows the panels that the job asks for, and lines up those that have work to do. */
  private layOut(job: Job): void {
    this.job = job;
    const { classList } = byId("results");
    classList.toggle("unscored", !job.statistic);
    classList.toggle("family", job.asks === "terms");
    classList.toggle("fixed", job.input !== undefined && job.asks !== "terms");
    const recipes = this.panels.flatMap((panel) => recipeOf(panel, job) ?? []);
    byId("command").textContent = commandsOf(job, recipes);
    byId("code").textContent = programOf(recipes);
    this.due = [];
    for (const panel of this.turns) {
      const question = questionOf(panel, job);
      panel.card.element.hidden = question === undefined;
      if (question === undefined || this.settled.get(panel) === question) continue;
      this.settled.delete(panel);
      this.due.push(panel);
    }
    if (this.due.includes(this.count)) byId("message").textContent = "";
    else this.hideUnanswerable();
    if (this.due.length > 0 && this.running?.question === questionOf(this.due[0], job)) this.due.shift();
    else this.stop();
    for (const panel of this.due) {
      panel.prepare?.(job);
      mark(panel, "waiting");
    }
  }

  private stop(): void {
    this.counter.cancel();
    this.running = undefined;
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
    this.running = undefined;
    this.settled.set(panel, question);
    if (panel === this.count) this.hideUnanswerable();
  }

  private hideUnanswerable(): void {
    const { digits } = this.count;
    const { weighted, state } = this.job as Job;
    byId("results").classList.toggle("unique", digits === "1" && !weighted && state.distinct === "no");
    if (digits !== "" && digits !== "0") return;
    for (const { card, follows } of this.panels) card.element.hidden ||= follows !== undefined;
  }

  private cancel(): void {
    // Only Count tries it again, or it would hold up every later question.
    if (this.running) this.settled.set(this.running.panel, this.running.question);
    this.stop();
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
    this.stop();
    setBusy("Looking for another solution…");
    try {
      this.recount(await this.counter.run("otherSeed", { problem, seed }));
    } catch (error) {
      if (!(error instanceof Cancelled)) this.recount(seed + 1n);
    }
  }
}

function recipeOf(panel: Panel, job: Job): Recipe | undefined {
  return (panel.follows ?? job.asks) === job.asks ? panel.recipe(job) : undefined;
}

function questionOf(panel: Panel, job: Job): string | undefined {
  const recipe = recipeOf(panel, job);
  return recipe && `${recipe.key ?? recipe.command}\n${job.input?.key}`;
}

function mark({ card }: Panel, state: "waiting" | "ready" | "empty", note = ""): void {
  card.element.dataset.state = state;
  card.note.textContent = note;
}
