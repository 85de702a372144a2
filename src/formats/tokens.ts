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
    if (this.next !== "" || ended) return taken;
    const [rest] = this.text.slice(this.at, this.at + 50).split(LINE_BREAK);
    throw malformed(this, `${quote(rest)} cannot stand here, or is not closed`);
  }

  /** Takes all from the next token, which is "<", to its matching ">". No pattern can match such a nested token. */
  takeHtml(): string {
    const [{ text }, start] = [this, this.at - 1];
    for (let depth = 1; depth > 0; this.at++) {
      if (this.at === text.length) throw malformed(this, '"<" is not closed: the input may be cut off');
      depth += Number(text[this.at] === "<") - Number(text[this.at] === ">");
    }
    this.next = text.slice(start, this.at);
    return this.take();
  }

  /** What `read` gives, once and then again until the text ends. */
  readAll<Item>(read: () => Item): Item[] {
    const items = [read()];
    while (this.next !== "") items.push(read());
    return items;
  }

  /** Takes the next token if it is this, in any letter case. */
  skip(word: string): boolean {
    return this.next.length === word.length && this.next.toLowerCase() === word && this.take() !== "";
  }

  expect(word: string): void {
    if (!this.skip(word)) throw this.unexpected(quote(word));
  }

  unexpected(wanted: string): SyntaxError {
    if (this.next === "") return malformed(this, `the input ends before ${wanted}: it may be cut off`);
    return malformed(this, `expected ${wanted}, not ${quote(this.next)}`);
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const [found = ""] = pattern.exec(this.text) ?? [];
    this.at += found.length;
    return found;
  }
}

function breaksIn(text: string): number {
  return text.includes("\n") || text.includes("\r") ? text.split(LINE_BREAK).length - 1 : 0;
}
