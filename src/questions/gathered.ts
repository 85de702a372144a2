import { log2 } from "../math/integers.js";
import { checkAnswerBytes, type Options, settle } from "../options.js";
import { eachItem, type Work } from "../work.js";

/** The items of some work as a list. Throws a LimitError once the list passes the memory limit. */
export function* gathered<Item>(work: Work<void>, options: Options, exact = false): Work<Item[]> {
  const settings = { ...settle({ maxMemory: options?.maxMemory, modulus: options?.modulus }), exact };
  const items: Item[] = [];
  let [bytes, each] = [0, 0];
  yield* eachItem<Item>(work, (item) => {
    // Measuring a solution costs as much as making it, so one in 16 stands for the next.
    if (items.push(item) % 16 === 1 || typeof item !== "object") each = bytesOf(item);
    bytes += each;
    checkAnswerBytes(bytes, settings);
  });
  return items;
}

/** Roughly, as V8 holds it. */
function bytesOf(value: unknown): number {
  if (typeof value === "bigint") return 32 + log2(value) / 8;
  if (typeof value === "string") return 32;
  if (typeof value !== "object" || value === null) return 8;
  const [fields, each] = Array.isArray(value) ? [value, 0] : [Object.values(value), 24];
  return fields.reduce((bytes, field) => bytes + each + bytesOf(field), 56);
}
