// The states that users' functions are called with. A function may compare them by identity, so it gets the user's own
// objects. If one is changed, it is put back as it was, and everything is done again with copies.

class Changed extends Error {}

/** A state as it was when it was first seen. */
export class Held<State> {
  /** Each object within the state, with its content. */
  private readonly parts: [object, unknown[]][];

  constructor(private readonly state: State) {
    const parts = new Map<object, unknown[]>();
    for (const queue: unknown[] = [state]; queue.length > 0; ) {
      const part = queue.pop();
      if (typeof part !== "object" || part === null || parts.has(part)) continue;
      parts.set(part, Array.from(contentOf(part)));
      for (const inner of parts.get(part) as unknown[]) queue.push(inner);
    }
    this.parts = [...parts];
  }

  /** The state itself or a copy. Call it after a function too, so that a change is seen before it does harm. */
  get(copy: boolean): State {
    if (!this.parts.every(isUnchanged)) {
      this.parts.forEach(restore);
      if (!copy) throw new Changed();
    }
    return copy ? copyOf(this.state) : this.state;
  }
}

/** Runs with the states themselves, and again with copies if a state was changed. */
export function withCopiesIfChanged<Result>(run: (copies: boolean) => Result): Result {
  try {
    return run(false);
  } catch (error) {
    if (!(error instanceof Changed)) throw error;
    return run(true);
  }
}

function isList(part: object): part is unknown[] {
  return Array.isArray(part) || ArrayBuffer.isView(part);
}

/** The items of a list or a Set, or else keys and values in turn. */
function contentOf(part: object): ArrayLike<unknown> {
  if (isList(part)) return part;
  return part instanceof Set ? [...part] : [...(part instanceof Map ? part : Object.entries(part))].flat();
}

function isUnchanged([part, content]: [object, unknown[]]): boolean {
  const now = contentOf(part);
  for (let i = 0; i < content.length; i++) if (now[i] !== content[i] && !Object.is(now[i], content[i])) return false;
  return now.length === content.length;
}

function restore([part, content]: [object, unknown[]]): void {
  if (isUnchanged([part, content])) return;
  if (Array.isArray(part)) part.length = content.length;
  if (isList(part)) Object.assign(part, content);
  else if (part instanceof Set || part instanceof Map) part.clear();
  else for (const key of Object.keys(part)) Reflect.deleteProperty(part, key);
  content.forEach((value, i) => {
    if (part instanceof Set) part.add(value);
    else if (i % 2 === 1 && part instanceof Map) part.set(content[i - 1], value);
    else if (i % 2 === 1 && !isList(part)) Reflect.set(part, content[i - 1] as string, value);
  });
}

export function copyOf<State>(state: State): State {
  if (typeof state !== "object" || state === null) return state;
  if (Array.isArray(state)) return state.map(copyOf) as State;
  // Its content is not in its keys, as with a Set or a typed array.
  if (Object.prototype.toString.call(state) !== "[object Object]") return structuredClone(state);
  const copy = Object.create(Object.getPrototypeOf(state));
  for (const [key, value] of Object.entries(state)) copy[key] = copyOf(value);
  return copy;
}
