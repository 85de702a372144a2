// The edges that matter most to a network's reliability.
import { asCode } from "../call.js";
import { make, scroller } from "../dom.js";
import { Figure } from "./figure.js";
import { networkArguments } from "./headlines.js";
import { card, type Panel, table } from "./panel.js";

const MEANING =
  "An edge's importance is the reliability if it works, less that if it fails. The stronger its shade, the more it matters. Any terminals are blue.";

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
    recipe(job) {
      const { terminals } = (job.problem.args[2] ?? {}) as { terminals?: string[] };
      const marked = terminals ? `, ${asCode(terminals)}` : "";
      return {
        command: `${job.command} --importance --svg weakest-links.svg`,
        code: [`const svg = drawImportance(network, importance(${networkArguments(job)})${marked});`],
      };
    },
    prepare() {
      list.replaceChildren();
      figure.outdate();
    },
    async answer({ problem }, counter) {
      const { svg, links, edges } = await counter.run("weakestLinks", problem);
      const column = links.length < edges ? `edge (${links.length} of ${edges})` : `edge (all ${edges})`;
      list.replaceChildren(
        scroller("weakest-list", "The edges by importance", table("weakest", [column, "importance"], links)),
      );
      figure.show(svg, [svg]);
    },
  };
}
