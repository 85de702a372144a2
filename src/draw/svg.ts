// SVG elements as text. Users' text enters only through `label`, which escapes it.

/** A place on the page, in pixels, with y downward. */
export type Spot = [x: number, y: number];

/** A drawing that lies within 0..width and 0..height. */
export interface Figure {
  width: number;
  height: number;
  body: string;
}

/** Checks a solution, which can then be drawn in both ways. What a problem's solutions share is worked out before. */
export type Artist<Solution> = (solution: Solution) => { text(): string; figure(): Figure };

type Attributes = Record<string, string | number>;

/** The width of a monospace character, as a share of the font's size. */
const ADVANCE = 0.61;
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function round(length: number): number {
  return Math.round(length * 10) / 10;
}

export function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? round(value) : value}"`,
  );
  return `<${name}${written.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

/** Path data for a line through the spots. */
export function through(spots: readonly Spot[]): string {
  return `M${spots.map(([x, y]) => `${round(x)} ${round(y)}`).join(" ")}`;
}

/** One element for many lines, or nothing if there are none. */
export function lines(paths: readonly string[], stroke: string, width: number, more: Attributes = {}): string {
  if (paths.length === 0) return "";
  return element("path", { d: paths.join(""), fill: "none", stroke, "stroke-width": width, ...more });
}

/** Text whose middle is at the spot. */
export function label(text: string, [x, y]: Spot, size: number, fill: string): string {
  const escaped = text.replace(NOT_XML, "").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return element("text", { x, y: y + 0.35 * size, "font-size": size, fill }, escaped);
}

/** About how wide a label is. Scripts from U+1100 up are mostly of double width. */
export function textWidth(text: string, size: number): number {
  return (text.length + 0.7 * (text.match(/[\u1100-\uffff]/g)?.length ?? 0)) * ADVANCE * size;
}

/** The font size, up to `most`, at which a text fits a width. */
export function sizeToFit(text: string, width: number, most: number): number {
  return Math.min(most, width / textWidth(text, 1));
}

export function moved(body: string, [x, y]: Spot): string {
  return element("g", { transform: `translate(${round(x)} ${round(y)})` }, body);
}
