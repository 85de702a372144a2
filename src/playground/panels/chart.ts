// The distribution, as bars and as a table.
import { make } from "../dom.js";
import { brief, grouped, magnitude } from "../numbers.js";
import type { Bar } from "../worker/counts.js";
import { allSolutionsHint, card, type Panel, table } from "./panel.js";

const MOST_TICKS = 8;
/** Added to each logarithm, so that a count of 1 stands above a count of 0. */
const LIFT = 0.3;

export function chartPanel(): Panel {
  const log = make("label", { class: "check answer" }, make("input", { type: "checkbox", id: "log" }), "Log scale");
  const body = make("div", { class: "stack answer" });
  const own = card("distribution", "Distribution", [log], allSolutionsHint("The bars count"), body);
  return {
    card: own,
    what: "The chart",
    doing: "Working out the distribution…",
    follows: "count",
    recipe: ({ command, statistic, fractional }) =>
      statistic && !fractional
        ? { command: `${command} --split`, code: ["console.log(distribution(problem).counts);"] }
        : undefined,
    prepare({ statistic }) {
      own.title.textContent = `By ${statistic}`;
    },
    async answer({ problem, statistic = "", weighted }, counter) {
      const bars = await counter.run("distribution", problem);
      // A lone bar says no more than the count does.
      own.element.classList.toggle("single", bars.length === 1);
      const sizes = bars.map(({ digits }) => magnitude(digits));
      const top = Math.max(...sizes);
      const peak = bars[sizes.indexOf(top)];
      const sum = bars.reduce((total, { digits }) => total + BigInt(digits), 0n);
      const [all, most] = [String(sum), peak.digits].map((digits) => grouped(digits, 90));
      body.replaceChildren(
        make("div", { id: "chart", role: "img", "aria-label": "A bar chart of the table below" }, ...plot(bars, top)),
        make(
          "p",
          { id: "peak", class: "hint" },
          `The bars add up to ${all}. The tallest is ${most}, at ${peak.value}.`,
        ),
        make(
          "details",
          {},
          make("summary", {}, "Exact figures"),
          table(
            "rows",
            [statistic, weighted ? "weight" : "count"],
            bars.map(({ value, digits }) => [String(value), grouped(digits, 300)]),
          ),
        ),
      );
    },
  };
}

/** Both scales are written, and the style sheet picks one. `top` is the magnitude of the tallest bar. */
function plot(bars: Bar[], top: number): HTMLElement[] {
  const axis = (scale: string, ...labels: string[]): HTMLElement =>
    make("div", { class: `axis ${scale}` }, ...labels.map((label) => make("span", {}, label)));
  const every = [1, 2, 5, 10, 20, 50, 100].find((step) => bars.length <= step * MOST_TICKS) ?? 200;
  const columns = bars.map(({ value, digits }) => {
    const bar = digits === "0" ? "" : make("i", { class: digits.startsWith("-") ? "bar negative" : "bar" });
    const column = make("div", { title: `${value}: ${grouped(digits, 90)}` }, bar);
    column.style.setProperty("--linear", String(10 ** (magnitude(digits) - top)));
    column.style.setProperty("--log", String(Math.max(magnitude(digits) + LIFT, 0) / (top + LIFT)));
    if (value % every === 0) column.append(make("span", {}, String(value)));
    return column;
  });
  return [
    axis("linear", brief(top), brief(top - Math.log10(2)), "0"),
    axis("log", brief(top), brief((top - LIFT) / 2), brief(-LIFT)),
    make("div", { id: "bars" }, ...columns),
  ];
}
