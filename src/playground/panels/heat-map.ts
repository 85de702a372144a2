// The marginals, as shades. Beside a smallest or a largest solution, they are those of such solutions.
import { asCode, optional } from "../call.js";
import { make } from "../dom.js";
import { grouped } from "../numbers.js";
import type { Job } from "../subjects/subjects.js";
import { Figure } from "./figure.js";
import { allSolutionsHint, card, type Panel } from "./panel.js";

type Among = "all" | "min" | "max";

const WORDS = { all: "", min: "smallest ", max: "largest " };

/** One for each set of solutions that can be mapped. */
export function heatMapPanels(): Panel[] {
  return (["all", "min", "max"] as const).map(heatMapPanel);
}

function isAsked(among: Among, { state, statistic }: Job): boolean {
  const goals: Among[] = (["min", "max"] as const).filter((goal) => statistic && state[goal] === "yes");
  return state.heat === "yes" && (goals.length > 0 ? goals.includes(among) : among === "all");
}

function heatMapPanel(among: Among): Panel {
  const [best, word] = [among === "all" ? undefined : among, WORDS[among]];
  const [id, name] = best ? [`heat-${best}`, `heat-map-${best}`] : ["heat", "heat-map"];
  const title = `Heat map of ${best ? `the ${word}` : "all "}solutions`;
  const figure = new Figure(id, name, title);
  const legend = make("p", { id: `${id}-legend`, class: "hint answer" });
  const own = card(id, title, [], legend, allSolutionsHint("This map goes by"), figure.element);
  own.element.classList.add("wide");
  const counted = `marginals(${["problem", ...optional({ best }).map(asCode)].join(", ")})`;
  return {
    card: own,
    what: "The heat map",
    doing: "Working out the heat map…",
    follows: "count",
    recipe: (job) =>
      isAsked(among, job)
        ? {
            command: `${job.command} --marginals${best ? ` --${best}` : ""} --svg ${name}.svg`,
            code: [`const ${word.trim() || "heat"}Map = drawHeatMap(problem, ${counted});`],
          }
        : undefined,
    prepare() {
      legend.replaceChildren();
      figure.outdate();
    },
    async answer({ problem, weighted, legend: more = "" }, counter) {
      const { svg, parts, onEdges, count } = await counter.run("heatMap", { problem, best });
      const solutions = count === "1" ? `one ${word}solution` : `${grouped(count, 90)} ${word}solutions`;
      const whole = weighted ? `total weight of the ${word}solutions` : solutions;
      const share = `the percent of the ${whole} that ${weighted || count === "1" ? "uses" : "use"} it`;
      const sentences = [
        onEdges.includes(false) && `Each place shows ${share}.`,
        onEdges.includes(true) && `An edge's shade shows ${share}. The strongest shade's percent is in the title.`,
        parts.length > 1 && "Each map is for the value or the piece that stands above it.",
        more,
      ];
      legend.textContent = sentences.filter(Boolean).join(" ");
      figure.show(svg, parts);
    },
  };
}
