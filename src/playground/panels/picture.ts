// A solution, drawn at random.
import { asCode } from "../call.js";
import { button } from "../dom.js";
import { Figure } from "./figure.js";
import { card, type Panel } from "./panel.js";

export function picturePanel(onAnother: () => void): Panel {
  const figure = new Figure("picture", "solution", "The solution");
  const another = button("Another", onAnother, { id: "another", class: "answer" });
  return {
    card: card("picture", "A random solution", [another], figure.element),
    what: "A random solution of this size",
    doing: "Drawing a solution…",
    follows: "count",
    recipe: ({ command, state: { seed } }) => ({
      command: `${command} --sample 1 --seed ${seed} --svg solution.svg`,
      code: [`const svg = drawSvg(problem, [sample(problem, { seed: ${asCode(BigInt(seed))} })]);`],
    }),
    prepare: () => figure.outdate(),
    async answer({ problem, state }, counter) {
      figure.show(await counter.run("picture", { problem, seed: BigInt(state.seed) }));
    },
  };
}
