// The title above a map: some words, and for a piece a small drawing of it.

import { Board, extent, normalize, type Point } from "../lattices/board.js";
import { cellFigure } from "./cells.js";
import { CHOSEN, GRAY } from "./palette.js";
import { element, type Figure, label, moved, textWidth } from "./svg.js";

export const [SIZE, LINE] = [13, 19];
/** The most pixels of an icon's height and width, and the largest scale. */
const ICON = { height: 40, width: 120, scale: 0.4 };

/** A piece as it lies on the board, where its first cell is `anchor`. */
export function pieceIcon(board: Board, anchor: Point, offsets: Point[]): Figure {
  const points = normalize(offsets);
  // Sorting keeps the first cell first, and that must point as the anchor does.
  const [row, column] = points[0];
  const upParity = board.upParity === undefined ? undefined : (row + column + Number(!board.pointsUp(anchor))) % 2;
  const own = new Board(points, extent(points), 0, upParity, board.hexagonal);
  const { width, height, body } = cellFigure(own, { fills: points.map(() => CHOSEN) });
  const scale = Math.min(ICON.scale, ICON.height / height, ICON.width / width);
  const scaled = element("g", { transform: `scale(${scale.toPrecision(2)})` }, body);
  return { width: scale * width, height: scale * height, body: scaled };
}

/** The figure under a title of this height, so that maps side by side line up. */
export function titled(figure: Figure, title: string, icon?: Figure, height = LINE): Figure {
  if (title === "") return figure;
  const [before, words] = [icon ? icon.width + SIZE / 2 : 0, textWidth(title, SIZE)];
  const width = Math.max(figure.width, before + words);
  const [left, middle] = [(width - before - words) / 2, (height - LINE + SIZE) / 2];
  const drawn = icon ? moved(icon.body, [left, middle - icon.height / 2]) : "";
  return {
    width,
    height: figure.height + height,
    body: drawn + label(title, [left + before + words / 2, middle], SIZE, GRAY) + moved(figure.body, [0, height]),
  };
}
