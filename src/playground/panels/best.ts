// The least or the greatest value of the statistic, with a solution that has it.
import { make } from "../dom.js";
import { grouped } from "../numbers.js";
import { Figure } from "./figure.js";
import { allSolutionsHint, card, type Panel } from "./panel.js";

export function bestPanel(goal: "min" | "max"): Panel {
  const word = goal === "min" ? "smallest" : "largest";
  const figure = new Figure(goal, word, `The ${word} solution`);
  const verdict = make("p", { id: `${goal}-verdict`, class: "answer" });
  return {
    card: card(goal, `The ${word} solution`, [], verdict, allSolutionsHint("This is among"), figure.element),
    what: `The ${word} solution`,
    doing: `Finding the ${word} solution…`,
    follows: "count",
    recipe: ({ command, state, statistic }) =>
      state[goal] === "yes" && statistic
        ? { command: `${command} --${goal}`, code: [`console.log(optimum(problem, "${goal}"));`] }
        : undefined,
    prepare() {
      verdict.replaceChildren();
      figure.outdate();
    },
    async answer({ problem, statistic, weighted }, counter) {
      const { value, count, svg } = await counter.run("best", { problem, goal, seed: 1n });
      const many = grouped(count, 90);
      const ties = weighted
        ? `Such solutions weigh ${many} in all.`
        : count === "1"
          ? "This is the only such solution."
          : `This is one of ${many} such solutions.`;
      const name = `${goal === "min" ? "Minimum" : "Maximum"} ${statistic}`;
      verdict.replaceChildren(make("b", {}, `${name}: ${grouped(value)}.`), ` ${ties}`);
      figure.show(svg);
    },
  };
}
