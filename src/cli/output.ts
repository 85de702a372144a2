// Answers as pieces of text, so that a long one is never held whole.

import type { Shown } from "../questions/question.js";
import { type Work, withItems } from "../work.js";
import type { Flags } from "./flags.js";

/** One line of JSON, with bigints as strings. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_key, field) =>
    typeof field === "bigint" ? String(field) : isLazy(field) ? [...field] : field,
  );
}

function isLazy(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value && value.constructor === Object;
}

export function* textOf({ lines, line, record }: Shown, { json, oneLine }: Flags): Generator<string> {
  if (json) yield* jsonOf(record);
  else if (oneLine) yield `${line?.() ?? [...lines].join("; ")}\n`;
  else for (const text of lines) yield `${text}\n`;
}

function* jsonOf(record: Shown["record"]): Generator<string> {
  const fields = Object.entries(record).filter(([, value]) => value !== undefined);
  for (const [i, [key, value]] of fields.entries()) {
    yield `${i === 0 ? "{" : ","}${toJson(key)}:`;
    if (!isLazy(value) && !Array.isArray(value)) yield toJson(value);
    else {
      let before = "[";
      for (const item of value) {
        yield before + toJson(item);
        before = ",";
      }
      yield before === "[" ? "[]" : "]";
    }
  }
  yield "}\n";
}

/** Work whose items are the answers for n = first and on, as the lines of a b-file or as one object. */
export function* termsOutput(work: Work<void>, first: number, plural: string, flags: Flags): Work<string[]> {
  const from = flags.terms?.from === undefined ? "" : `"from":${flags.terms.from},`;
  const [opening, symmetries] = [`{${from}"${plural}":[`, [] as unknown[]];
  let n = first;
  yield* withItems(work, ({ lines, record }: Shown) => {
    const index = n++;
    if (!flags.json) return Array.from(lines, (line) => `${index} ${line}\n`).join("");
    if (flags.distinct) symmetries.push(record.symmetries);
    return `${index === first ? opening : ","}${toJson(plural === "counts" ? record.count : record)}`;
  });
  if (!flags.json) return [];
  return [`${n === first ? opening : ""}]${flags.distinct ? `,"symmetries":${toJson(symmetries)}` : ""}}\n`];
}
