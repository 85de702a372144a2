// The controls. Each is named after its field of the state.

import { byId } from "../dom.js";
import { FIELDS, type Field, type OpenFile, type State, stateOf } from "../state.js";
import { fieldsInUse, lastFlaw } from "../subjects/subjects.js";
import { BoardEditor } from "./board.js";
import { offerFormats } from "./files.js";
import { offerGraphs, offerModels } from "./lists.js";
import { piecePicker } from "./pieces.js";

export class Form {
  private readonly form = byId<HTMLFormElement>("form");
  private readonly board: BoardEditor;
  private readonly showPieces: () => void;
  private file?: OpenFile;

  constructor(onChange: () => void, onSubmit: () => void) {
    const changed = (): void => {
      this.refresh();
      onChange();
    };
    offerFormats();
    offerGraphs();
    offerModels(this.control("model"), changed);
    this.board = new BoardEditor(changed);
    this.showPieces = piecePicker(this.control("pieces") as HTMLInputElement, changed);
    // Some of the form's controls stand among the results, so their events do not pass through it.
    addEventListener("input", ({ target }) => {
      if (Object.hasOwn(FIELDS, (target as HTMLInputElement).name)) changed();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      onSubmit();
    });
  }

  /** What the controls hold, tidied but unchecked. */
  get state(): State {
    const read = (field: Field): string => {
      const control = this.control(field);
      if (isCheckbox(control)) return control.checked ? "yes" : "no";
      const typed = control.value.trim();
      return FIELDS[field].tidy?.(typed) ?? typed;
    };
    return { ...stateOf(read), file: this.file };
  }

  change({ file = this.file, ...values }: Partial<State>): void {
    for (const [field, value] of Object.entries(values)) {
      const control = this.control(field as Field);
      if (isCheckbox(control)) control.checked = value === "yes";
      else control.value = value;
    }
    this.file = file;
    byId("file-name").textContent = file ? `Open: ${file.name}` : "";
    this.refresh();
  }

  private control(field: Field): { value: string } {
    return field === "cells" ? this.board : (this.form.elements.namedItem(field) as HTMLInputElement | RadioNodeList);
  }

  private refresh(): void {
    const used = fieldsInUse(this.state);
    for (const part of document.querySelectorAll<HTMLElement>("[data-field]")) {
      part.hidden = !used.includes(part.dataset.field as Field);
    }
    byId("last-flaw").textContent = lastFlaw(this.state) ?? "";
    this.showPieces();
  }
}

function isCheckbox(control: object): control is HTMLInputElement {
  return control instanceof HTMLInputElement && control.type === "checkbox";
}
