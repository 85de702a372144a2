// Ties the URL, the form and the results together.
import { acceptFiles } from "./controls/files.js";
import { Form } from "./controls/form.js";
import { byId } from "./dom.js";
import { fromLink, toLink } from "./link.js";
import { setUpRace } from "./race.js";
import { Results } from "./results.js";
import type { OpenFile, State } from "./state.js";
import { fieldsInUse, jobOf, lastFlaw, typingFlaw } from "./subjects/subjects.js";

/** Long enough to type a second digit, so that half a number gets no place in the history. */
const PAUSE_MILLISECONDS = 300;

const results = new Results((seed) => {
  if (seed !== undefined) form.change({ seed: String(seed) });
  countNow();
});
const form = new Form(countSoon, () => {
  // Enter in Last n asks for the terms, and leaves the other answers as they are.
  const terms = document.activeElement?.matches("[name=last]") ? byId("terms-panel") : undefined;
  results.forget(terms);
  countNow();
  reveal(terms?.hidden ? byId("asks") : terms);
});
let timer: number | undefined;
/** By their serials. An entry of the history holds one, so that Back returns to its file. */
const files = new Map<number, OpenFile>();

function countSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(countNow, PAUSE_MILLISECONDS);
}

function countNow(): void {
  clearTimeout(timer);
  const { state } = form;
  // While Last n is half typed, the link keeps the one before.
  record(lastFlaw(state) ? { ...state, last: fromLink(location.hash).state.last } : state);
  show(state);
}

/** Settings with a mistake get an entry too, so that a reload keeps the rest and Back returns to the last count. */
function record(state: State): void {
  const [link, current] = [toLink(state), fromLink(location.hash)];
  const serial = state.file?.serial;
  const isDraft = current.flaw ?? typingFlaw(current.state);
  const same = toLink(current.state) === link && (!files.has(history.state) || history.state === serial);
  history[isDraft || same ? "replaceState" : "pushState"](serial, "", link);
}

function show(typed: State): void {
  const state = lastFlaw(typed) ? { ...typed, terms: "no" } : typed;
  const job = typingFlaw(state) ?? jobOf(state);
  if (typeof job === "string") results.refuse(job);
  else results.show(job);
}

function followLink(): void {
  clearTimeout(timer);
  const { state, given, flaw } = fromLink(location.hash);
  // A link that has nothing to do with the drawing leaves it alone.
  if (![...given, ...fieldsInUse(state)].includes("cells")) state.cells = form.state.cells;
  form.change({ ...state, file: files.get(history.state) });
  history.replaceState(form.state.file?.serial, "");
  if (flaw) results.refuse(`This link is damaged: ${flaw}. Check the settings, then press Count.`);
  else show({ ...state, file: form.state.file });
}

/** The panel is about to grow, so its top must be well inside the window. */
function reveal(panel = byId("count-panel")): void {
  const { top } = panel.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 3) panel.scrollIntoView();
}

// The browser does nothing for a link to where it is, though the form may have changed since.
byId("examples").addEventListener("click", (event) => {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  if (!(target instanceof HTMLAnchorElement) || ctrlKey || metaKey || shiftKey) return;
  event.preventDefault();
  if (target.hash !== location.hash) history.pushState(null, "", target.hash);
  results.forget();
  followLink();
  reveal();
});
acceptFiles(
  (file, format) => {
    files.set(file.serial, file);
    form.change({ problem: "file", file, format, from: "", to: "", root: "", terminals: "" });
    countNow();
    reveal();
  },
  (refusal) => {
    results.notify(refusal);
    reveal();
  },
);
addEventListener("popstate", followLink);
followLink();
setUpRace();
