// A picture, with the buttons that save it.
import { button, make, scroller } from "../dom.js";
import { save, toPng } from "../save.js";

/** In pixels. A picture that would be thinner scrolls instead. */
const THINNEST = 72;

export class Figure {
  readonly element: HTMLElement;
  private readonly frame: HTMLElement;
  private readonly hint = make("p", { class: "hint note" });
  private file = new Blob();

  /** `name` is that of the saved files. */
  constructor(id: string, name: string, label: string) {
    this.frame = scroller(id, label);
    const savers = [
      button("Save SVG", () => save(`${name}.svg`, this.file), { id: `${id}-svg` }),
      button("Save PNG", async () => save(`${name}.png`, await toPng(this.file)), { id: `${id}-png` }),
    ];
    this.element = make(
      "div",
      { class: "figure answer" },
      this.frame,
      make("div", { class: "tools" }, this.hint, ...savers),
    );
  }

  show(svg: string): void {
    this.file = new Blob([svg], { type: "image/svg+xml" });
    // The page's only markup from a string: the library escapes all text in its pictures.
    this.frame.innerHTML = svg;
    const picture = this.frame.firstElementChild as SVGSVGElement;
    const { width, height } = picture.viewBox.baseVal;
    const least = Math.min(1, THINNEST / Math.min(width, height));
    picture.style.minWidth = `${least * width}px`;
    picture.style.minHeight = `${least * height}px`;
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.frame;
    this.hint.textContent = scrollWidth > clientWidth || scrollHeight > clientHeight ? "Scroll for the rest." : "";
  }
}
