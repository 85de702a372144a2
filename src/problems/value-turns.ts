// Symmetries of a grid model that also change its values, as a mirror turns a tile over.

import { checkObject, shown } from "../arguments.js";
import { type Turn, turnAfter, turnText } from "../lattices/images.js";
import type { Value } from "./conditions/values.js";

/** The quarter turn is clockwise. */
const TURNS = {
  leftRight: { axes: [0, 1], signs: [1, -1] },
  upDown: { axes: [0, 1], signs: [-1, 1] },
  halfTurn: { axes: [0, 1], signs: [-1, -1] },
  quarterTurn: { axes: [1, 0], signs: [1, -1] },
  diagonal: { axes: [1, 0], signs: [1, 1] },
  antidiagonal: { axes: [1, 0], signs: [-1, -1] },
} satisfies Record<string, Turn>;

/**
 * For some motions of the plane, what each value turns into. A value that is left out stays. The keys are `leftRight`,
 * `upDown`, `halfTurn`, `quarterTurn` (clockwise), `diagonal` and `antidiagonal`. For a tile and its mirror image:
 * `{ leftRight: { b: "d", d: "b" } }`.
 */
export type ValueSymmetries<V extends Value = Value> = { [Name in keyof typeof TURNS]?: Record<string, V> };

/** By the text of each turn in the group that these generate, where the values' numbers go. Throws a RangeError if they contradict each other. */
export function valueTurns(given: ValueSymmetries, values: readonly Value[]): Record<string, number[]> {
  checkObject(given, Object.fromEntries(Object.keys(TURNS).map((name) => [name, "object?"])), "symmetries");
  const generators = Object.entries(given).map(([name, map = {}]) => {
    const numberOf = (value: unknown): number => values.findIndex((one) => String(one) === String(value));
    const stray = Object.entries(map)
      .flat()
      .find((value) => numberOf(value) < 0);
    if (stray !== undefined) throw new RangeError(`the symmetry ${name} has ${shown(stray)}, which is no value`);
    const images = values.map((value, number) =>
      Object.hasOwn(map, String(value)) ? numberOf(map[String(value)]) : number,
    );
    if (new Set(images).size < values.length)
      throw new RangeError(`the symmetry ${name} gives two values the same image`);
    return { turn: TURNS[name as keyof typeof TURNS], images };
  });
  const identity = { turn: { axes: [0, 1], signs: [1, 1] }, images: [...values.keys()] };
  const group = new Map([[turnText(identity), identity]]);
  for (const { turn, images } of group.values())
    for (const outer of generators) {
      const next = {
        turn: turnAfter(outer.turn, turn),
        images: images.map((number) => outer.images[number]),
      };
      if (String(group.get(turnText(next))?.images ?? next.images) !== String(next.images))
        throw new RangeError(
          "the symmetries contradict each other: two ways to one motion change the values differently",
        );
      if (!group.has(turnText(next))) group.set(turnText(next), next);
    }
  return Object.fromEntries([...group].map(([text, { images }]) => [text, images]));
}
