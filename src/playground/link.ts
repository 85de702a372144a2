// How a URL's fragment spells the settings.
import { FIELDS, type Field, flawOf, quoted, type State, stateOf } from "./state.js";
import { fieldsInUse } from "./subjects/subjects.js";

/** A field that is missing or flawed gets its initial value. `given` has the others. */
export function fromLink(fragment: string): { state: State; given: Field[]; flaw?: string } {
  const state = stateOf((field) => FIELDS[field].initial);
  const [given, flaws]: [Field[], string[]] = [[], []];
  for (const [key, written] of new URLSearchParams(fragment.replace(/^#/, ""))) {
    const [field, isKnown] = [key as Field, Object.hasOwn(FIELDS, key)];
    const value = (isKnown && FIELDS[field].tidy?.(written)) || written;
    const flaw = isKnown ? damageOf(field, value) : `there is no setting ${quoted(key)}`;
    if (flaw) flaws.push(flaw);
    else {
      state[field] = value;
      given.push(field);
    }
  }
  return { state, given, flaw: flaws[0] };
}

/** A link is made of the form as it stands, so it may hold a control that was emptied. */
function damageOf(field: Field, value: string): string | undefined {
  return value === "" && !FIELDS[field].untyped ? undefined : flawOf(field, value, field);
}

/** Numbers and names are always written, so that a link outlives a change of the initial values. */
export function toLink(state: State): string {
  const isUnset = (field: Field): boolean =>
    ["no", ""].includes(state[field]) && FIELDS[field].initial === state[field];
  const pairs = fieldsInUse(state).flatMap((field) => (isUnset(field) ? [] : [[field, state[field]]]));
  return `#${new URLSearchParams(pairs)}`.replace(/%3A|%2C/g, decodeURIComponent);
}
