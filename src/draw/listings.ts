// Problems with no shape: their solutions are listed, and the figure is that list on a card.
import type { Value } from "../problems/conditions/values.js";
import type { Model } from "../problems/model.js";
import { GRAY, INK, PAPER } from "./palette.js";
import { entryOf, listOf } from "./reading.js";
import { type Artist, element, type Figure, label, textWidth } from "./svg.js";
import { EMPTY, show } from "./text.js";

const SIZE = 13;
const LINE = 19;
const PADDING = 10;
/** The characters after which a card breaks a line between items. */
const WRAP = 60;

export function modelArtist({ names }: Model) {
  return listing(" ", (solution: Record<string, Value>) =>
    names.map((name) => `${show(name)}=${show(entryOf(solution, name))}`),
  );
}

export function coverArtist() {
  return listing("\n", (solution: (string[] | number)[]) =>
    listOf(solution).map((option) =>
      typeof option === "number" ? `row ${option}` : listOf(option).map(show).join(" "),
    ),
  );
}

export function transferArtist() {
  return listing(" ", (solution: unknown[]) => listOf(solution).map((state, i) => (i ? "-> " : "") + show(state)));
}

function listing<Solution>(separator: " " | "\n", items: (solution: Solution) => string[]): Artist<Solution> {
  return (solution) => ({
    text: () => items(solution).join(separator) || EMPTY,
    figure() {
      const rows: string[] = [];
      for (const item of items(solution)) {
        const fits = separator === " " && rows.length > 0 && rows[rows.length - 1].length + item.length < WRAP;
        rows.push(fits ? `${rows.pop()} ${item}` : item);
      }
      return card(rows.length > 0 ? rows : [EMPTY]);
    },
  });
}

function card(rows: string[]): Figure {
  const width = rows.reduce((most, row) => Math.max(most, textWidth(row, SIZE)), 0) + 2 * PADDING;
  const height = rows.length * LINE + 2 * PADDING;
  const texts = rows.map((row, i) => label(row, [PADDING, PADDING + (i + 0.5) * LINE], SIZE, INK));
  const paper = element("rect", { width, height, rx: 6, fill: PAPER, stroke: GRAY });
  return { width, height, body: paper + element("g", { "text-anchor": "start" }, texts.join("")) };
}
