// A text as tokens, for the formats that nest.

import { checkSize } from "../errors.js";
import { LINE_BREAK, malformed, quote } from "./lines.js";

const MAX_DEPTH = 100;

export function checkDepth(line: { number: number }, depth: number): void {
  checkSize(depth, "levels", MAX_DEPTH, {
    reason: `line ${line.number}: the nesting is deeper than the limit of ${MAX_DEPTH} levels`,
  });
}

/**
 * The pattern of a string between two of `mark`, which ends at one with an even number of backslashes before it.
 * A pattern that repeats for each escape would run out of stack on a long string.
 */
export function quotedBy(mark: string): string {
  return String.raw`${mark}[\s\S]*?(?<!\\)(?:\\\\)*${mark}`;
}

export class Tokens {
  /** The next token, or "" at the end, and its line. */
  next = "";
  number = 1;
  private at = 0;

  /** Both patterns are sticky. `gap` matches one stretch of blanks, or one comment. */
  constructor(
    private readonly text: string,
    private readonly gap: RegExp,
    private readonly token: RegExp,
  ) {
    this.take();
  }

  take(): string {
    const taken = this.next;
    let breaks = breaksIn(taken);
    for (let gap = this.match(this.gap); gap !== ""; gap = this.match(this.gap)) breaks += breaksIn(gap);
    const ended = this.at === this.text.length;
    if (!ended) this.number += breaks;
    this.next = this.match(this.token);
    if (this.next === "" && !ended) throw malformed(this, `${quote(this.rest())} cannot stand here, or is not closed`);
    return taken;
  }

  /** The text up to where `end` finds that it ends, for a token that no pattern can match. It starts with the next one. */
  takeUpTo(end: (text: string, start: number) => number): string {
    const start = this.at - this.next.length;
    const stop = end(this.text, start);
    if (stop < 0) throw malformed(this, `${quote(this.next)} is not closed: the input may be cut off`);
    [this.next, this.at] = [this.text.slice(start, stop), stop];
    return this.take();
  }

  /** Takes the next token if it is this, in any letter case. */
  skip(word: string): boolean {
    return this.next.length === word.length && this.next.toLowerCase() === word && this.take() !== "";
  }

  expect(word: string): void {
    if (!this.skip(word)) throw this.unexpected(quote(word));
  }

  unexpected(wanted: string): SyntaxError {
    return malformed(
      this,
      this.next === ""
        ? `the input ends before ${wanted}: it may be cut off`
        : `expected ${wanted}, not ${quote(this.next)}`,
    );
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const [found = ""] = pattern.exec(this.text) ?? [];
    this.at += found.length;
    return found;
  }

  private rest(): string {
    return this.text.slice(this.at, this.at + 50).split(LINE_BREAK)[0];
  }
}

function breaksIn(text: string): number {
  return text.includes("\n") || text.includes("\r") ? text.split(LINE_BREAK).length - 1 : 0;
}
