// Checks on what users pass in. An argument that is taken in silence would give a count of something else.

/** An exact integer: a bigint, or a number that is a safe integer. */
export type Integer = number | bigint;

const TYPES = {
  boolean: { is: (value: unknown) => typeof value === "boolean", name: "true or false" },
  string: { is: (value: unknown) => typeof value === "string", name: "a string" },
  function: { is: (value: unknown) => typeof value === "function", name: "a function" },
  list: { is: Array.isArray, name: "a list" },
  object: { is: isRecord, name: "an object" },
  /** Checked where it is read. */
  any: { is: (value: unknown) => value !== undefined, name: "given" },
};

/** The keys that an object may have, each with its type. With "?" it may be left out, or be undefined. */
export type Keys = Record<string, `${keyof typeof TYPES}${"" | "?"}`>;

/** Checks an object from a user. A TypeError names a key that is unknown, missing or of another type. */
export function checkObject(value: unknown, keys: Keys, name: string): void {
  if (!isRecord(value)) throw new TypeError(`${name} must be an object, not ${shown(value)}`);
  const stray = Object.keys(value).find((key) => !Object.hasOwn(keys, key));
  if (stray !== undefined) {
    throw new TypeError(`unknown key "${stray}" in ${name}: use ${Object.keys(keys).join(", ")}`);
  }
  for (const key in keys) {
    if (value[key] === undefined && keys[key].endsWith("?")) continue;
    const type = TYPES[keys[key].replace("?", "") as keyof typeof TYPES];
    if (!type.is(value[key])) throw new TypeError(`"${key}" in ${name} must be ${type.name}, not ${shown(value[key])}`);
  }
}

/** Whether a value holds its content in its keys, as a list, a Map and a promise do not. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value) && !(value instanceof Promise);
}

/** Checks an argument from a user. TypeError if it is no number, RangeError if it is inexact or below `least`. */
export function integer(value: unknown, name: string, least?: Integer): bigint {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw new TypeError(`${name} must be an integer, not ${shown(value)}`);
  }
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    const hint = Number.isInteger(value) ? ": past 2^53 only a bigint is exact" : "";
    throw new RangeError(`${name} must be an exact integer, not ${value}${hint}`);
  }
  if (least !== undefined && value < least) throw new RangeError(`${name} must be at least ${least}, not ${value}`);
  return BigInt(value);
}

/** The form in which a problem keeps an integer: a number where that is exact. Calculate with `BigInt` of it. */
export function compact(value: bigint): Integer {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** Checks that a user's word is among the known ones, or lists them in a RangeError. */
export function oneOf<Word extends string>(value: unknown, name: string, known: readonly Word[]): Word {
  if (known.includes(value as Word)) return value as Word;
  throw new RangeError(`${name} must be one of ${known.join(", ")}, not "${String(value)}"`);
}

/** A user's value, for a message. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return `[${value.slice(0, 20).map(shown)}${value.length > 20 ? ",..." : ""}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (isRecord(value)) return "an object";
  return typeof value === "object" && value !== null ? Object.prototype.toString.call(value) : String(value);
}
