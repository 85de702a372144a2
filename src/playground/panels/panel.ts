// What a question must tell the page, and the card that it is answered on.
import type { Counter } from "../counter.js";
import { make } from "../dom.js";
import type { Job } from "../subjects/subjects.js";

export interface Panel {
  card: Card;
  /** What it shows, to open a sentence: "The heat map". */
  what: string;
  /** The status while it works. */
  doing: string;
  /** It waits for a count that is not 0. */
  needsSolutions: boolean;
  /** Undefined where it is not asked for. An answer is kept for as long as the command stays the same. */
  recipe(job: Job): Recipe | undefined;
  /** Writes the heading, and takes away what must not stand under it. */
  prepare?(job: Job): void;
  answer(job: Job, counter: Counter): Promise<void>;
  /** How to get under a limit, where the problem's own way is not all. */
  smaller?(job: Job): string;
}

/** The same question on the visitor's machine. The code may use `problem`. */
export interface Recipe {
  command: string;
  code: string[];
}

export interface Card {
  element: HTMLElement;
  title: HTMLElement;
  /** Says why there is no answer. */
  note: HTMLElement;
}

/** Parts of the class "answer" show only while the card has one. */
export function card(id: string, title: string, tools: Node[], ...body: Node[]): Card {
  const heading = make("h2", { id: `${id}-title` }, title);
  const note = make("p", { id: `${id}-note`, class: "hint note" });
  const attributes = { id: `${id}-panel`, class: "card", "aria-labelledby": heading.id, hidden: "" };
  const element = make("section", attributes, make("div", { class: "line" }, heading, ...tools), ...body, note);
  return { element, title: heading, note };
}

export function distinctOf({ state }: Job): "board" | undefined {
  return state.distinct === "yes" ? "board" : undefined;
}

/** For an answer that does not go by symmetry. The style sheet shows it while the count does. */
export function allSolutionsHint(what: string): HTMLElement {
  const text = `${what} all solutions. Unlike in the count, turned and mirrored ones are told apart.`;
  return make("p", { class: "hint answer all-solutions" }, text);
}
