// The drawn board and its history. It lies on a sheet of the largest size, so cells outside its sides are not lost.
import { FIELDS, MOST_DRAWN } from "../state.js";

const STORE = "latticount drawing";

export interface Sheet {
  rows: number;
  columns: number;
  /** A digit for each cell of the whole sheet, row by row. */
  cells: string;
}

/** From rows of 0 and 1 with dashes between. The cells outside them start filled. */
export function sheetOf(text: string): Sheet {
  const lines = text.split("-");
  const columns = Math.max(...lines.map((line) => line.length));
  const cells = lines.map((line) => line.padEnd(columns, "0").padEnd(MOST_DRAWN, "1")).join("");
  return { rows: lines.length, columns, cells: cells.padEnd(MOST_DRAWN ** 2, "1") };
}

export function textOf({ rows, columns, cells }: Sheet): string {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * MOST_DRAWN, row * MOST_DRAWN + columns)).join("-");
}

export function isOn({ cells }: Sheet, row: number, column: number): boolean {
  return cells[row * MOST_DRAWN + column] === "1";
}

/** A cell outside the board's sides stays as it is. */
export function painted(sheet: Sheet, row: number, column: number, on: boolean): Sheet {
  if (row < 0 || row >= sheet.rows || column < 0 || column >= sheet.columns) return sheet;
  return { ...sheet, cells: [...sheet.cells].with(row * MOST_DRAWN + column, on ? "1" : "0").join("") };
}

/** Outlives a reload of its tab, where the browser allows storage. */
export class Drawing {
  readonly past: Sheet[] = [];
  readonly future: Sheet[] = [];
  sheet = stored() ?? sheetOf(FIELDS.cells.initial);

  set(sheet: Sheet): void {
    if (JSON.stringify(sheet) === JSON.stringify(this.sheet)) return;
    this.future.splice(0, Infinity, sheet);
    this.redo();
  }

  /** The sheet of a link's board. One that was drawn here, as after Back, has the cells that its sides hide. */
  recall(text: string): Sheet {
    return [...this.future, ...this.past].findLast((sheet) => textOf(sheet) === text) ?? sheetOf(text);
  }

  undo(): void {
    this.step(this.past, this.future);
  }

  redo(): void {
    this.step(this.future, this.past);
  }

  private step(from: Sheet[], to: Sheet[]): void {
    const sheet = from.pop();
    if (!sheet) return;
    to.push(this.sheet);
    this.sheet = sheet;
    try {
      sessionStorage.setItem(STORE, JSON.stringify(sheet));
    } catch {
      // Without storage, the link still holds a board that is being counted.
    }
  }
}

function stored(): Sheet | undefined {
  try {
    const sheet: Sheet = JSON.parse(sessionStorage.getItem(STORE) ?? "");
    return FIELDS.cells.pattern.test(textOf(sheet)) ? sheet : undefined;
  } catch {
    return undefined;
  }
}
