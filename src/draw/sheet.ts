import { element, type Figure, moved, round } from "./svg.js";

const MARGIN = 6;
const GAP = 24;
/** The shape that a sheet aims for: width over height. */
const ASPECT = 2.5;

/** An SVG document with the figures in rows. */
export function sheet(
  figures: readonly Figure[],
  description = figures.length === 1 ? "A solution" : `${figures.length} solutions`,
): string {
  const across = figures.reduce((most, figure) => Math.max(most, figure.width), 0) + GAP;
  const down = figures.reduce((most, figure) => Math.max(most, figure.height), 0) + GAP;
  const rows = Math.min(Math.round(Math.sqrt((figures.length * across) / down / ASPECT)), figures.length) || 1;
  const columns = Math.ceil(figures.length / rows) || 1;
  const width = round(columns * across - GAP + 2 * MARGIN);
  const height = round((Math.ceil(figures.length / columns) || 1) * down - GAP + 2 * MARGIN);
  const placed = figures.map(
    ({ body }, i) => `${moved(body, [MARGIN + (i % columns) * across, MARGIN + Math.floor(i / columns) * down])}\n`,
  );
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: "img",
    "aria-label": description,
    "font-family": "ui-monospace, Menlo, Consolas, monospace",
    "text-anchor": "middle",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return `${element("svg", attributes, `\n${placed.join("")}`)}\n`;
}
