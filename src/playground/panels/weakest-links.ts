// The edges that matter most to a network's reliability.
import { make } from "../dom.js";
import { Figure } from "./figure.js";
import { networkArguments } from "./headlines.js";
import { card, type Panel, table } from "./panel.js";

const MEANING =
  "An edge's importance is the reliability if it works, less that if it fails. The stronger its shade, the more it matters.";

export function weakestLinksPanel(): Panel {
  const figure = new Figure("links", "weakest-links", "The network, shaded by importance");
  const list = make("div", { class: "answer" });
  const own = card(
    "links",
    "The weakest links",
    [],
    make("p", { class: "hint answer" }, MEANING),
    figure.element,
    list,
  );
  return {
    card: own,
    what: "The picture of the weakest links",
    doing: "Weighing each edge…",
    follows: "chance",
    recipe: (job) => ({
      command: `${job.command} --importance --svg weakest-links.svg`,
      code: [`const svg = drawImportance(network, importance(${networkArguments(job)}));`],
    }),
    prepare() {
      list.replaceChildren();
      figure.outdate();
    },
    async answer({ problem }, counter) {
      const { svg, links } = await counter.run("weakestLinks", problem);
      list.replaceChildren(table("weakest", ["edge", "importance"], links));
      figure.show(svg);
    },
  };
}
