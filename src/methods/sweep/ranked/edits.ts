// What a vertex does to the two places of the frontier that it meets.

import { END, IDLE, THROUGH } from "../../../systems/rules/degrees.js";
import type { Vertex } from "./snake.js";
import { CLOSE, EMPTY, OPEN } from "./words.js";

/** In the order of assembly/sweep/rectangles.ts, which has their meanings. */
export const VERBS = ["move", "share", "copy", "clear"] as const;

/** An update of all words with the signs `from` at the two places. */
export interface Edit {
  verb: (typeof VERBS)[number];
  from: number[];
  to: number[];
  /** The nearest unmatched bracket to the right (1) or left (-1) flips, as where strands join: "(())" to "..()". */
  turn?: 1 | -1;
}

const NEITHER = [EMPTY, EMPTY];

/** The pairs with `sign` at one place and the other empty, for each place that has an edge. */
const alone = (sign: number, edges: number): number[][] =>
  [
    [sign, EMPTY],
    [EMPTY, sign],
  ].filter((_, place) => (edges >> place) & 1);

/** In the order in which they can run in place. An end of the path writes to new words, with one more loose strand. */
export function editsOf({ degrees, enters, leaves }: Vertex, loose: number): Edit[] {
  if (degrees === END) {
    return [
      ...alone(CLOSE, leaves).map((to): Edit => ({ verb: "copy", from: NEITHER, to })),
      ...alone(OPEN, enters).map((from): Edit => ({ verb: "move", from, to: NEITHER })),
      ...alone(CLOSE, enters).map((from): Edit => ({ verb: "move", from, to: NEITHER, turn: -1 })),
    ];
  }
  const ways = degrees & THROUGH ? leaves : 0;
  const clear = (from: number[]): Edit => ({ verb: "clear", from, to: from });
  const edits = [OPEN, CLOSE].flatMap((sign): Edit[] => {
    const [to, other] = alone(sign, ways);
    if (other) return enters ? [{ verb: "share", from: other, to }] : [];
    return alone(sign, enters & ~ways).map((from) => (to ? { verb: "move", from, to } : clear(from)));
  });
  if (ways === 3) edits.push({ verb: "copy", from: NEITHER, to: [OPEN, CLOSE] });
  else if (enters === 3) edits.push(clear([OPEN, CLOSE]));
  if (!(degrees & IDLE)) edits.push(clear(NEITHER));
  if (enters !== 3) return edits;
  const joins: Edit[] = [
    { verb: "move", from: [CLOSE, OPEN], to: NEITHER },
    { verb: "move", from: [OPEN, OPEN], to: NEITHER, turn: 1 },
    { verb: "move", from: [CLOSE, CLOSE], to: NEITHER, turn: -1 },
  ];
  if (!(degrees & THROUGH)) return [...edits, ...joins.map(({ from }) => clear(from))];
  // Two loose strands that meet have no bracket to turn, and nothing may follow them.
  return [...edits, ...joins, ...(loose === 2 ? [clear([CLOSE, CLOSE])] : [])];
}

/** The signs at the two places, in words that are otherwise empty, with which the vertex completes a solution. */
export function closings({ degrees }: Vertex, loose: number, isPath: boolean): number[][] {
  if (degrees === END) return loose === 1 ? alone(CLOSE, 3) : [];
  if (!(degrees & THROUGH)) return [];
  return !isPath ? [[OPEN, CLOSE]] : loose === 2 ? [[CLOSE, CLOSE]] : [];
}

/**
 * The most counts that a vertex adds into one. Two come from words with no flipped bracket, and one from each strand
 * that lies wholly to one side, of which there are at most places / 2. At an end of the path, both edges bring those.
 */
export function loadOf({ degrees, enters }: Vertex, places: number): number {
  return degrees === END ? 2 + places : enters === 3 ? 2 + places / 2 : 2;
}
