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
  /** It shows only beside this answer of the first panel, and waits for one that is not 0. */
  follows?: Job["asks"];
  /** Undefined where it is not asked for. An answer is kept for as long as its recipe's key stays the same. */
  recipe(job: Job): Recipe | undefined;
  /** Writes the heading, and takes away what must not stand under it. */
  prepare?(job: Job): void;
  answer(job: Job, counter: Counter): Promise<void>;
  /** How to get under a limit, where the problem's own way is not all. */
  smaller?(job: Job): string;
}

/** The same question on the visitor's machine. The code may use what that of the first panel declares. */
export interface Recipe {
  /** Absent where the panel counts nothing itself. */
  command?: string;
  code: string[];
  /** Tells the question from any other. Default: the command. */
  key?: string;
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

/** A table whose rows each open with their title. */
export function table(id: string, columns: string[], rows: [string, string][] = []): HTMLElement {
  const head = make("tr", {}, ...columns.map((name) => make("th", { scope: "col" }, name)));
  return make("table", {}, make("thead", {}, head), make("tbody", { id }, ...rows.map(tableRow)));
}

export function tableRow([title, value]: [string, string]): HTMLElement {
  return make("tr", {}, make("th", { scope: "row" }, title), make("td", {}, value));
}
