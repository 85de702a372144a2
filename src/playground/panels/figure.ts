// A picture, with the buttons that save it.
import { button, make, scroller } from "../dom.js";
import { save, toPng } from "../save.js";

/** In pixels: the least side of a picture, and the least size of a map's digits. Below these, it scrolls. */
const [THINNEST, LEGIBLE] = [72, 10];

export class Figure {
  readonly element: HTMLElement;
  private readonly frame: HTMLElement;
  private readonly hint = make("p", { class: "hint note" });
  private readonly savers: HTMLElement[];
  /** Undefined while the picture on show is that of an earlier problem. */
  private file?: Blob;

  /** `name` is that of the saved files. */
  constructor(id: string, name: string, label: string) {
    this.frame = scroller(id, label);
    this.savers = [
      button("Save SVG", () => this.file && save(`${name}.svg`, this.file), { id: `${id}-svg` }),
      button("Save PNG", async () => this.file && save(`${name}.png`, await toPng(this.file)), { id: `${id}-png` }),
    ];
    this.element = make(
      "div",
      { class: "figure answer" },
      this.frame,
      make("div", { class: "tools" }, this.hint, ...this.savers),
    );
  }

  /** The picture stays in place until the next one comes, but cannot be saved. */
  outdate(): void {
    this.offer(undefined);
  }

  /** `svg` is what is saved. With `maps`, those are shown in its place, as many to a row as fit. */
  show(svg: string, maps?: string[]): void {
    this.offer(new Blob([svg], { type: "image/svg+xml" }));
    // The page's only markup from a string: the library escapes all text in its pictures.
    this.frame.innerHTML = maps?.join("") ?? svg;
    this.frame.classList.toggle("maps", maps !== undefined);
    let [narrowest, widest] = [0, 0];
    for (const picture of this.frame.querySelectorAll("svg")) {
      const { width, height } = picture.viewBox.baseVal;
      const scale = Math.min(1, Math.max(THINNEST / Math.min(width, height), maps ? LEGIBLE / leastFont(picture) : 0));
      picture.style.minWidth = `${scale * width}px`;
      picture.style.minHeight = `${scale * height}px`;
      [narrowest, widest] = [Math.max(narrowest, scale * width), Math.max(widest, width)];
    }
    this.frame.style.setProperty("--column", `clamp(${narrowest}px, 100%, ${widest}px)`);
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.frame;
    this.hint.textContent = scrollWidth > clientWidth || scrollHeight > clientHeight ? "Scroll for the rest." : "";
  }

  private offer(file: Blob | undefined): void {
    this.file = file;
    // Not `disabled`, which would drop the keyboard's focus.
    for (const saver of this.savers) saver.setAttribute("aria-disabled", String(!file));
  }
}

function leastFont(picture: SVGElement): number {
  const texts = [...picture.querySelectorAll("text")];
  return texts.reduce((least, text) => Math.min(least, Number(text.getAttribute("font-size"))), Infinity);
}
