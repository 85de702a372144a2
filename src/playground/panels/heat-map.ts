// The marginals, as shades.
import { make } from "../dom.js";
import { Figure } from "./figure.js";
import { allSolutionsHint, card, type Panel } from "./panel.js";

export function heatMapPanel(): Panel {
  const figure = new Figure("heat", "heat-map", "The heat map");
  const legend = make("p", { class: "hint answer" });
  const body = [legend, allSolutionsHint("The shares are of"), figure.element];
  const own = card("heat", "Heat map", [], ...body);
  own.element.classList.add("wide");
  return {
    card: own,
    what: "The heat map",
    doing: "Working out the heat map…",
    needsSolutions: true,
    recipe: ({ command, state }) =>
      state.heat === "yes"
        ? {
            command: `${command} --marginals --svg heat-map.svg`,
            code: ["const heatMap = drawHeatMap(problem, marginals(problem));"],
          }
        : undefined,
    prepare(job) {
      const shares = `Numbers are percent of ${job.weighted ? "the total weight" : "the solutions"}.`;
      legend.textContent = `Within one map, the stronger the shade, the more a place is used. ${shares} ${job.legend ?? ""}`;
    },
    async answer({ problem }, counter) {
      figure.show(await counter.run("heatMap", problem));
    },
  };
}
