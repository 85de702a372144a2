// The page fetches its code in parts, so a count can meet a network that is down.

/** Its field survives the way from the worker to the page. */
export class Unreachable extends Error {
  readonly unreachable = true;
}

/** What an `import()` gives. Each browser has its own error for a failed one. */
export function loaded<Module>(imported: Promise<Module>): Promise<Module> {
  return imported.catch((cause) => Promise.reject(new Unreachable("a part of the page did not load", { cause })));
}
