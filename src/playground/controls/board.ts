// The board that the visitor draws, by pointer or by keyboard.
import { byId, make } from "../dom.js";
import { MOST_DRAWN } from "../state.js";
import { Drawing, isOn, painted, type Sheet, sheetOf, textOf } from "./drawing.js";

type Place = [row: number, column: number];

const MOVES: Record<string, Place> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -MOST_DRAWN],
  End: [0, MOST_DRAWN],
};

const within = (index: number, length: number): number => Math.min(Math.max(index, 0), length - 1);

export class BoardEditor {
  private readonly grid = byId("cells");
  private readonly sides = [byId<HTMLSelectElement>("drawn-rows"), byId<HTMLSelectElement>("drawn-columns")];
  private readonly drawing = new Drawing();
  private cells: HTMLElement[][] = [];
  /** The drag in hand. It becomes one step of the history when it ends. */
  private stroke?: { sheet: Sheet; on: boolean; at: Place };
  private touched = false;

  constructor(private readonly onChange: () => void) {
    for (const side of this.sides) {
      side.append(...Array.from({ length: MOST_DRAWN }, (_, i) => make("option", {}, String(i + 1))));
      side.addEventListener("change", () => {
        const [rows, columns] = this.sides.map(({ value }) => Number(value));
        this.commit({ ...this.drawing.sheet, rows, columns });
      });
    }
    byId("fill").addEventListener("click", () => this.flood("1"));
    byId("clear").addEventListener("click", () => this.flood("0"));
    for (const way of ["undo", "redo"] as const) byId(way).addEventListener("click", () => this.travel(way));
    this.grid.addEventListener("keydown", (event) => this.press(event));
    this.grid.addEventListener("focusin", ({ target }) => {
      for (const cell of this.cells.flat()) cell.tabIndex = cell === target ? 0 : -1;
    });
    this.grid.addEventListener("pointerdown", (event) => this.startStroke(event));
    addEventListener("pointermove", (event) => this.continueStroke(event));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => this.endStroke());
    this.grid.addEventListener("click", ({ target, detail }) => {
      // A mouse has painted already. Clicks from a key have no detail.
      const [place, { sheet }] = [this.placeOf(target), this.drawing];
      if (place && (detail === 0 || this.touched)) this.commit(painted(sheet, ...place, !isOn(sheet, ...place)));
    });
    this.render();
  }

  /** Rows of 0 and 1, with dashes between. */
  get value(): string {
    return textOf(this.drawing.sheet);
  }

  set value(text: string) {
    if (text !== this.value) this.drawing.set(this.drawing.recall(text));
    this.render();
  }

  private commit(sheet: Sheet): void {
    this.drawing.set(sheet);
    this.render();
    this.onChange();
  }

  private flood(digit: string): void {
    this.commit({ ...this.drawing.sheet, ...sheetOf(this.value.replace(/[01]/g, digit)) });
  }

  private travel(way: "undo" | "redo"): void {
    this.drawing[way]();
    this.commit(this.drawing.sheet);
  }

  private render(sheet = this.drawing.sheet): void {
    const { rows, columns } = sheet;
    if (rows !== this.cells.length || columns !== this.cells[0].length) this.build(rows, columns);
    this.cells.forEach((cells, row) => {
      for (const [column, cell] of cells.entries()) cell.setAttribute("aria-pressed", String(isOn(sheet, row, column)));
    });
    // Not `disabled`, which would drop the keyboard's focus at the last step.
    byId("undo").setAttribute("aria-disabled", String(this.drawing.past.length === 0));
    byId("redo").setAttribute("aria-disabled", String(this.drawing.future.length === 0));
  }

  private build(rows: number, columns: number): void {
    const focused = this.grid.contains(document.activeElement);
    this.cells = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_cell, column) =>
        make("button", {
          type: "button",
          tabindex: row + column === 0 ? "0" : "-1",
          "aria-label": `Row ${row + 1}, column ${column + 1}`,
        }),
      ),
    );
    this.grid.style.setProperty("--columns", String(columns));
    this.grid.replaceChildren(...this.cells.flat());
    [this.sides[0].value, this.sides[1].value] = [String(rows), String(columns)];
    if (focused) this.cells[0][0].focus();
  }

  private placeOf(target: EventTarget | null): Place | undefined {
    const row = this.cells.findIndex((cells) => cells.includes(target as HTMLElement));
    return row < 0 ? undefined : [row, this.cells[row].indexOf(target as HTMLElement)];
  }

  private startStroke({ target, button, pointerType }: PointerEvent): void {
    // A finger that moves is scrolling the page, so only its tap draws.
    this.touched = pointerType === "touch";
    const [at, { sheet }] = [this.placeOf(target), this.drawing];
    if (!at || button !== 0 || this.touched) return;
    const on = !isOn(sheet, ...at);
    this.stroke = { sheet: painted(sheet, ...at, on), on, at };
    this.render(this.stroke.sheet);
  }

  /** A quick pointer skips cells between two events, so the whole line between them is painted. */
  private continueStroke({ clientX, clientY }: PointerEvent): void {
    const { stroke } = this;
    if (!stroke) return;
    const { top, left, width, height } = this.grid.getBoundingClientRect();
    const { rows, columns } = stroke.sheet;
    const to: Place = [Math.floor(((clientY - top) / height) * rows), Math.floor(((clientX - left) / width) * columns)];
    const [down, across] = [to[0] - stroke.at[0], to[1] - stroke.at[1]];
    const steps = Math.max(Math.abs(down), Math.abs(across));
    for (let step = 1; step <= steps; step++) {
      const [row, column] = [down, across].map((span, axis) => Math.round(stroke.at[axis] + (span * step) / steps));
      stroke.sheet = painted(stroke.sheet, row, column, stroke.on);
    }
    stroke.at = to;
    this.render(stroke.sheet);
  }

  private endStroke(): void {
    if (this.stroke) this.commit(this.stroke.sheet);
    this.stroke = undefined;
  }

  private press(event: KeyboardEvent): void {
    const [from, step, { sheet }] = [this.placeOf(event.target), MOVES[event.key], this.drawing];
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z") {
      event.preventDefault();
      this.travel(event.shiftKey ? "redo" : "undo");
    }
    if (!from || !step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [row, column] = [within(from[0] + step[0], sheet.rows), within(from[1] + step[1], sheet.columns)];
    this.cells[row][column].focus();
    if (event.shiftKey) this.commit(painted(sheet, row, column, isOn(sheet, ...from)));
  }
}
