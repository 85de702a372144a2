// Brings what an earlier release stored into today's form. Tasks and finished parts have never changed.

/** A snapshot's position, from a file of this version. */
export function migratePosition(position: object, version: number): object {
  // Version 1 knew only the hashed sweep.
  return version < 2 ? { engine: "hashed", ...position } : position;
}
