// The counts of a family for n = 1, 2, ..., and their b-file.
import { asCode } from "../call.js";
import { button, scroller } from "../dom.js";
import { grouped } from "../numbers.js";
import { save } from "../save.js";
import type { Description } from "../subjects/subject.js";
import { card, distinctOf, type Panel, table, tableRow } from "./panel.js";

export function termsPanel(): Panel {
  let lines: string[] = [];
  /** All the terms so far of one family, past Last n too, so that none is counted twice. */
  let known = { family: "", terms: [] as string[] };
  const list = scroller("terms-list", "The terms", table("terms", ["n", "a(n)"]));
  const rows = list.querySelector("tbody") as HTMLElement;
  const keep = (): void => save("b-file.txt", new Blob(lines, { type: "text/plain" }));
  const saver = button("Save b-file", keep, { id: "save-terms" });
  const own = card("terms", "Terms", [saver], list);
  own.element.classList.add("wide");

  function show(digits: string): void {
    const n = String(lines.length + 1);
    lines.push(`${n} ${digits}\n`);
    rows.append(tableRow([n, grouped(digits, 300)]));
    saver.hidden = list.hidden = false;
  }

  function add(digits: string): void {
    known.terms.push(digits);
    show(digits);
  }

  return {
    card: own,
    what: "The next term",
    doing: "Counting the terms…",
    recipe(job) {
      if (!job.family) return undefined;
      const [{ last }, distinct] = [job.state, distinctOf(job)];
      return {
        command: `${job.family.command} --terms 1..${last}${distinct ? " --distinct board" : ""}`,
        code: [
          `const family = ${asCode(job.family.problem)};`,
          job.fractional
            ? "// Its weights are fractions, so put a number for n and ask for the totalWeight."
            : `console.log(terms(family, ${last}, ${asCode({ from: 1n, ...(distinct && { distinct }) })}));`,
        ],
      };
    },
    prepare(job) {
      own.title.textContent = `${job.family?.title}${distinctOf(job) ? ", up to symmetry" : ""}`;
      const family = `${job.family?.command} ${distinctOf(job)} ${job.input?.key}`;
      if (family !== known.family) known = { family, terms: [] };
      lines = [];
      rows.replaceChildren();
      saver.hidden = list.hidden = true;
      for (const digits of known.terms.slice(0, Number(job.state.last))) show(digits);
    },
    async answer(job, counter) {
      const { problem, triangleSide } = job.family as Description;
      const [from, last, distinct] = [known.terms.length + 1, Number(job.state.last), distinctOf(job)];
      if (from > last) return;
      if (triangleSide && !distinct) await counter.run("triangleTerms", { from, last }, add);
      else await counter.run("terms", { problem, distinct, from, last }, add);
    },
    smaller: ({ family }) => (family?.strip ? family.smaller : "Lower Last n."),
  };
}
