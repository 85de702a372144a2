// Text as numbered lines, and the errors that point at one.

import { checkSize } from "../errors.js";
import { showAmount } from "../math/figures.js";
import { type Phrase, phrase, phrased, spelled } from "../phrase.js";

/** The options that every reader takes. */
export interface WarningOptions {
  /**
   * Called for each line that the format says to leave out. The message starts with "line N: ". A line whose meaning is
   * in doubt is an error instead.
   */
  onWarning?(message: string): void;
}

/** A line that is not blank, trimmed. Numbers start at 1. */
export interface Line {
  number: number;
  text: string;
}

export const LINE_BREAK = /\r\n?|\n/;

/** Refuses what is not text, or has nothing in it. */
export function checkText(text: string, mayBeEmpty = false): void {
  if (typeof text !== "string") throw new TypeError("a reader takes a file's text, as a string");
  if (text.includes("\0"))
    throw new SyntaxError("the input is binary, or UTF-16 that was read as UTF-8: unpack it, or save it as UTF-8");
  if (!mayBeEmpty && !/\S/.test(text)) throw new SyntaxError("the input is empty");
}

/** Trimming also takes off a byte order mark. */
export function numbered(lines: readonly string[], first = 1): Line[] {
  return lines.map((text, i) => ({ number: first + i, text: text.trim() })).filter((line) => line.text !== "");
}

export function toLines(text: string): Line[] {
  return numbered(text.split(LINE_BREAK));
}

export function malformed(line: { number: number }, cause: string | Phrase): SyntaxError {
  const parts = phrase`line ${line.number}: ${cause}`;
  return typeof cause === "string" ? new SyntaxError(spelled(parts)) : phrased(SyntaxError, parts);
}

/** The line of a place in a text. */
export function lineAt(text: string, place: number): { number: number } {
  return { number: text.slice(0, place).split(LINE_BREAK).length };
}

/** Part of the input, for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

/** Refuses a size that a file states, before anything of that size is made. */
export function checkClaim(line: { number: number }, size: number, unit: string, limit: number): void {
  const reason = `line ${line.number}: ${showAmount(size)} ${unit} are over the limit of ${showAmount(limit)}`;
  checkSize(size, unit, limit, { reason });
}

/** Bytes that could not be decoded all became U+FFFD, so names that differed in the file may now be equal. */
export function checkDecoded(line: { number: number }, name: string): void {
  if (name.includes("\uFFFD")) throw malformed(line, `${quote(name)} is not valid UTF-8: save the file as UTF-8`);
}
