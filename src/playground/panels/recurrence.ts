// The proved recurrence of a strip's terms.
import { make, scroller } from "../dom.js";
import type { Description } from "../subjects/subject.js";
import { card, distinctOf, type Panel } from "./panel.js";

export function recurrencePanel(): Panel {
  const [summary, formula, series] = [make("p", { class: "hint" }), make("code"), make("code")];
  const body = make(
    "div",
    { class: "stack answer" },
    summary,
    scroller("recurrence", "The recurrence", formula),
    make("p", { class: "hint" }, "The generating function, from n = 0:"),
    scroller("series", "The generating function", series),
  );
  const own = card("recurrence", "The recurrence of these terms", [], body);
  own.element.classList.add("wide");
  return {
    card: own,
    what: "The recurrence",
    doing: "Proving the recurrence…",
    recipe: (job) =>
      job.family?.strip && !job.fractional && !distinctOf(job)
        ? { command: `${job.family.command} --recurrence`, code: ["console.log(recurrence(family));"] }
        : undefined,
    prepare() {
      for (const part of [summary, formula, series]) part.replaceChildren();
    },
    async answer({ family }, counter) {
      const found = await counter.run("recurrence", (family as Description).problem);
      summary.textContent = `The shortest one has order ${found.order}. It is proved, not guessed from the terms:`;
      [formula.textContent, series.textContent] = [found.formula, found.series];
    },
    smaller: ({ family }) => (family as Description).smaller,
  };
}
