import { showAmount } from "./math/figures.js";
import type { Phrase } from "./phrase.js";

/**
 * A way out of a limit that has a control of its own: an option, a flag, or a field of a page.
 *
 * - "memory": raise `maxMemory`.
 * - "modulus": count modulo a number.
 * - "value": ask for one value of a polynomial, with `at`.
 * - "terms": ask for `terms` instead.
 * - "sweep": name the method "sweep", to try in spite of the estimate.
 * - "method", "verify", "distinct": leave that option out.
 * - "narrower", "smaller": choose such a problem.
 *
 * @useDeclaredType
 */
export type Remedy = keyof typeof IN_A_PROGRAM;

const IN_A_PROGRAM = {
  memory: "raise maxMemory (--max-memory)",
  modulus: "count modulo a number (modulus, --mod)",
  value: "ask for one value (at, --at)",
  terms: "ask for terms instead (terms, --terms)",
  method: "leave out method (--method)",
  sweep: 'try in spite of the estimate (method "sweep", --method sweep)',
  verify: "leave out verify (--verify)",
  distinct: "leave out distinct (--distinct)",
  narrower: "choose a narrower problem",
  smaller: "choose a smaller problem",
};

/** What a LimitError says, as data. */
export interface Limit {
  /**
   * What ran out.
   *
   * - "memory": the room for the states of a wide problem, or for its numbers.
   * - "data": the room for the problem itself.
   * - "statistic": the range of a split by a statistic.
   * - "answer": the digits of the result.
   * - "size": any fixed limit.
   * - "time": the job is estimated to take too long.
   * - "disk": the room for a stored file.
   * - "verify": no second way can check the answer.
   */
  limit: "memory" | "data" | "statistic" | "answer" | "size" | "time" | "disk" | "verify";
  /** The cause, as a sentence that names no option or flag. */
  reason: string;
  /** What the job takes, in `unit`. It may be an estimate, or only as far as the job came. */
  needed?: number;
  /** What the job may take, in `unit`. */
  allowed?: number;
  /** The unit of `needed` and `allowed`, such as "bytes". The three are present only where there are figures. */
  unit?: string;
  /** The ways out that apply. */
  remedies?: Remedy[];
  /** Any other way out, as a phrase. It is a change to the problem or its surroundings. */
  advice?: string;
}

/**
 * The job is over a limit of size, memory or time. The library stays usable afterwards. The fields repeat the message
 * as data, for a program that words it in its own way.
 */
export class LimitError extends Error implements Limit {
  /** Always "LimitError". */
  override name = "LimitError";
  limit: Limit["limit"] = "size";
  reason = "";
  declare needed?: number;
  declare allowed?: number;
  declare unit?: string;
  remedies: Remedy[] = [];
  declare advice?: string;

  constructor(limit: Limit | string = "", options?: ErrorOptions) {
    super(typeof limit === "string" ? limit : worded(limit, IN_A_PROGRAM), options);
    Object.assign(this, typeof limit === "string" ? { reason: limit } : limit);
  }
}

/** A limit's cause and ways out, in the words of one interface. A remedy that it has no words for is left out. */
export function worded({ reason, remedies = [], advice }: Limit, words: Partial<Record<Remedy, string>>): string {
  const ways = [advice, ...remedies.map((remedy) => words[remedy])].filter(Boolean);
  return ways.length > 0 ? `${reason}: ${ways.join(", or ")}` : reason;
}

/** Throws a LimitError if there are more of something than a fixed limit allows. */
export function checkSize(needed: number, unit: string, allowed: number, ways?: Partial<Limit>): void {
  if (needed <= allowed) return;
  const reason = `${showAmount(needed)} ${unit} are over the limit of ${showAmount(allowed)}`;
  throw new LimitError({ limit: "size", reason, needed, allowed, unit, ...(ways ?? { remedies: ["smaller"] }) });
}

/** Throws a LimitError if an exact answer has at least `bits` bits, and that is more than `limit`. */
export function checkAnswer(bits: number, limit: number): void {
  if (bits <= limit) return;
  const [needed, allowed] = [bits, limit].map((amount) => amount * Math.log10(2));
  const found = needed > 1e300 ? showAmount(needed) : `${showAmount(needed)} or more`;
  const reason = `the exact answer has ${found} digits, and the limit is ${showAmount(allowed)}`;
  throw new LimitError({ limit: "answer", reason, needed, allowed, unit: "digits", remedies: ["modulus"] });
}

/** What `run` gives. An error that it throws, which may be a user's own, says first at which place. */
export function atPlace<Result>(place: string, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    throw error instanceof Error ? placed(error, place) : error;
  }
}

/** The same error, saying first at which place. */
export function placed(error: Error, place: string, message = error.message): Error {
  error.message = `${place}: ${message}`;
  if ("reason" in error) error.reason = `${place}: ${error.reason}`;
  if ("phrase" in error) error.phrase = [`${place}: `, ...(error.phrase as Phrase)];
  return error;
}

/** Two computations that must agree did not, so no count is given. */
export class CheckError extends Error {
  /** Always "CheckError". */
  override name = "CheckError";
}
