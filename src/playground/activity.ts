// The bar that says what the worker is doing.
import { byId } from "./dom.js";

export function showProgress(fraction: number): void {
  byId<HTMLProgressElement>("progress").value = fraction;
}

export function setBusy(status: string): void {
  byId("status").textContent = status;
  byId("progress").removeAttribute("value");
  byId("results").dataset.busy = "true";
}

export function setIdle(status: string): void {
  // The button is about to vanish, and would take the keyboard's place with it.
  if (document.activeElement === byId("cancel")) byId("count-panel").focus({ preventScroll: true });
  byId("status").textContent = status;
  byId("results").dataset.busy = "false";
}
