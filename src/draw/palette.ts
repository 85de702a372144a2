/** Okabe and Ito's colors for color-blind readers, with gray for their black, which a dark page would hide. */
const COLORS = ["#e69f00", "#56b4e9", "#0072b2", "#f0e442", "#009e73", "#d55e00", "#cc79a7", "#bbbbbb"];
const DEEP_BLUE = 2;

/** Past this many, colors repeat, so a picture must carry numbers or names as well. */
export const PALETTE_SIZE = COLORS.length;

/** For lines and text that lie on a fill. */
export const INK = "#14181f";
/** For lines and text that lie on the page: its contrast is over 4 to 1 with both white and black. */
export const GRAY = "#777c85";
/** For what is empty or not chosen. */
export const PAPER = "#eef0f3";
/** For what is chosen. */
export const CHOSEN = "#d55e00";

export function fillOf(color: number): string {
  return COLORS[color % PALETTE_SIZE];
}

/** From PAPER at 0 to CHOSEN at 1. */
export function heatOf(share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [from, to] = [PAPER, CHOSEN].map((color) => Number.parseInt(color.slice(at, at + 2), 16));
    return Math.round(from + (to - from) * Math.min(Math.max(share, 0), 1));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** The color of text on a fill. */
export function inkOn(fill: string): string {
  return fill === COLORS[DEEP_BLUE] ? "#ffffff" : INK;
}
