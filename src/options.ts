import { checkObject, type Integer, integer, type Keys, oneOf } from "./arguments.js";
import { LimitError } from "./errors.js";
import { showBytes } from "./math/figures.js";

/**
 * The methods that the option `method` can name. "rows", "corner", "brute" and "bigint" are for `countTriangle`, and
 * the rest for all other problems. [docs/methods.md](../docs/methods.md) describes them.
 */
export type MethodName =
  | "rows"
  | "corner"
  | "brute"
  | "bigint"
  | "sweep"
  | "deltas"
  | "search"
  | "power"
  | "tree"
  | "determinant"
  | "grow"
  | "subsets"
  | "diagram";

/** The options that questions share. A question throws a RangeError for one that it cannot honor. */
export interface Options {
  /** The algorithm, instead of the planner's choice. If it cannot do the job, the error says so. */
  method?: MethodName;
  /** Give residues in 0..modulus-1. Any integer from 1 up. */
  modulus?: Integer;
  /** Compute the answer a second, independent way, and throw a CheckError unless both agree. */
  verify?: boolean;
  /** Count up to the board's symmetries, renamings of the colors, or both. */
  distinct?: "board" | "colors" | "both";
  /**
   * With `distinct` "board" or "both": use only these symmetries of the board. "reflections" are the mirrors along its
   * sides, and their products. Shifts around a wrapped side stay in all three.
   */
  motions?: "rotations" | "reflections" | "shifts";
  /**
   * Bytes for the tables, the written-out problem and the answer. Default: half of what the machine or its container
   * has, or 1 GiB in a browser.
   */
  maxMemory?: number;
  /** Makes `sample` repeat on any machine, within one release. Only the low 32 bits count. */
  seed?: Integer;
  /** @internal The run has a checkpoint or is a shard, so it needs a method that can be saved and divided. */
  stored?: boolean;
}

/** Options after checking, with defaults filled in. */
export interface Settings extends Options {
  modulus?: bigint;
  maxMemory: number;
  /** The share of `maxMemory` that the written-out problem and a method's working data take. */
  dataBytes?: number;
  /** What is left of FREE_DATA_BYTES. */
  freeBytes?: number;
  /** The question needs exact numbers, so a modulus would be no way out of a limit. */
  exact?: boolean;
  /** Of a polynomial, only the sum is wanted. So a method that keeps the cut-off otherwise may give it as one term. */
  summed?: boolean;
  /** Only these entries of the list of methods may be planned. */
  engines?: string[];
}

/** Those above, and those of the triangle and the drivers, which change no answer and so may be passed anywhere. */
const OPTIONS: Keys = {
  method: "string?",
  modulus: "any?",
  verify: "boolean?",
  distinct: "string?",
  motions: "string?",
  maxMemory: "any?",
  seed: "any?",
  stored: "boolean?",
  skipCheckpoints: "boolean?",
  threads: "any?",
  signal: "object?",
  onProgress: "function?",
};

/** `further` has the keys that only the calling question takes. */
export function settle(options: Options, further?: Keys): Settings {
  checkObject(options, further ? { ...OPTIONS, ...further } : OPTIONS, "the options");
  const { method, modulus, verify, maxMemory = defaultMemory(), distinct, motions, seed, stored } = options;
  if (typeof maxMemory !== "number" || !(maxMemory > 0)) {
    throw new RangeError(`maxMemory must be a positive number of bytes, not ${String(maxMemory)}`);
  }
  if (distinct !== undefined) oneOf(distinct, "distinct", ["board", "colors", "both"]);
  if (motions !== undefined) {
    oneOf(motions, "motions", ["rotations", "reflections", "shifts"]);
    if (distinct !== "board" && distinct !== "both")
      throw new RangeError('motions (--motions) goes with distinct "board" or "both"');
  }
  const exact = modulus === undefined ? undefined : integer(modulus, "the modulus", 1);
  return { method, modulus: exact, verify, distinct, motions, maxMemory, seed, ...(stored && { stored }) };
}

/** A problem of up to this many bytes is part of what the runtime takes anyway, and does not count as memory. */
export const FREE_DATA_BYTES = 2 ** 26;
/** What a JavaScript heap can be trusted to hold, by the same measure. */
const MAX_DATA_BYTES = 9 * 2 ** 30;

/** Throws a LimitError if a problem of so many bytes leaves no room. */
export function checkData(bytes: number, maxMemory: number, roughly = "about"): void {
  const counted = Math.max(bytes - FREE_DATA_BYTES, 0);
  if (counted < Math.min(maxMemory, MAX_DATA_BYTES)) return;
  const more = counted < MAX_DATA_BYTES;
  const limit =
    more || maxMemory < MAX_DATA_BYTES
      ? `the memory limit is ${showBytes(maxMemory)}`
      : `at most ${showBytes(MAX_DATA_BYTES)} can be held`;
  throw new LimitError({
    limit: "data",
    reason: `the problem itself takes ${roughly} ${showBytes(bytes)} when it is written out, and ${limit}`,
    needed: bytes,
    allowed: Math.min(maxMemory, MAX_DATA_BYTES),
    unit: "bytes",
    remedies: more ? ["memory", "smaller"] : ["smaller"],
  });
}

/** The settings with more data set aside from the tables. `dataBytes` may pass `maxMemory`, which leaves them no room. */
export function setAside(settings: Settings, bytes: number): Settings {
  const { dataBytes = 0, freeBytes = FREE_DATA_BYTES } = settings;
  return {
    ...settings,
    dataBytes: dataBytes + Math.max(bytes - freeBytes, 0),
    freeBytes: Math.max(freeBytes - bytes, 0),
  };
}

/** Throws a LimitError if an answer that is held whole takes so many bytes, and those do not fit. */
export function checkAnswerBytes(bytes: number, { maxMemory, modulus, exact }: Settings): void {
  if (bytes <= maxMemory + FREE_DATA_BYTES / 2) return;
  throw new LimitError({
    limit: "answer",
    reason: `the answer itself takes over ${showBytes(bytes)}, and the memory limit is ${showBytes(maxMemory)}`,
    needed: bytes,
    allowed: maxMemory,
    unit: "bytes",
    remedies: modulus === undefined && !exact ? ["memory", "modulus", "smaller"] : ["memory", "smaller"],
  });
}

/** The settings for a step that cannot work with residues. */
export function exactly(settings: Settings): Settings {
  return { ...settings, modulus: undefined, exact: true };
}

/** An option that is silently ignored would answer another question than the one asked. */
export function refuseOptions(options: Options, names: (keyof Options)[], question: string): void {
  const given = names.find((name) => options[name] !== undefined && options[name] !== false);
  if (given)
    throw new RangeError(`${question} does not take the option ${given} (--${given === "modulus" ? "mod" : given})`);
}

let halfOfMemory: number | undefined;

/** Half of what the machine or its container has. Free memory is no guide, as a system keeps its cache in the rest. */
function defaultMemory(): number {
  const host = globalThis.process;
  if (!host?.getBuiltinModule) return 2 ** 30;
  // Asking costs more than a small count.
  halfOfMemory ??= Math.floor(
    Math.min(host.constrainedMemory?.() || Infinity, host.getBuiltinModule("os").totalmem()) / 2,
  );
  return halfOfMemory;
}
