import { checkObject, type Integer, integer, isRecord } from "../arguments.js";
import type { Range } from "../systems/rules/data.js";

/** How many of something: a number, or either or both of two bounds. */
export type Amount =
  | Integer
  | {
      /** Default: 0. */
      min?: Integer;
      /** Default: no limit. */
      max?: Integer;
    };

/** No graph has so many vertices, so all larger bounds mean the same. */
const HUGE = 2 ** 40;

/** Left out, any amount will do. Throws a RangeError for a negative bound or an empty range. */
export function toAmounts(amount: Amount | undefined = {}, name: string): Range {
  const bounds = isRecord(amount) ? amount : { min: amount, max: amount };
  checkObject(bounds, { min: "any?", max: "any?" }, name);
  const least = integer(bounds.min === undefined ? 0 : bounds.min, name, 0);
  const most = bounds.max === undefined ? undefined : integer(bounds.max, name, 0);
  if (most !== undefined && most < least) throw new RangeError(`the range ${least}..${most} of ${name} is empty`);
  return [Math.min(Number(least), HUGE), most === undefined || most > HUGE ? Infinity : Number(most)];
}
