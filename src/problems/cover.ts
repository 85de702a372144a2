import { checkObject, compact, type Integer, integer, shown } from "../arguments.js";
import { checkSize } from "../errors.js";
import { MAX_SITES } from "../lattices/sides.js";
import { agreement } from "../systems/rules/agreement.js";
import { linear } from "../systems/rules/linear.js";
import type { Choice, Rule } from "../systems/system.js";
import { type ProblemKind, verdict, type Written } from "./kind.js";
import { withUniqueNames } from "./members.js";
import type { Problem } from "./problem.js";

/** The items and options of an `exactCover`. */
export interface CoverSpec {
  /** The primary items. One that is only named is covered exactly once. */
  items: readonly (
    | string
    | {
        /** The item's name. */
        name: string;
        /** It is covered at least so many times. */
        min: Integer;
        /** It is covered at most so many times. */
        max: Integer;
      }
  )[];
  /** Items to cover at most once, or by any number of options that give them the same color. */
  secondary?: readonly string[];
  /** Each lists the items that it covers. "X:red" gives the secondary item X a color. */
  options: readonly (readonly string[])[];
}

interface ExactCover extends Problem {
  /** The primary items' multiplicities. The secondary items are numbered after them. */
  bounds: [Integer, Integer][];
  items: number;
  options: { items: number[]; colors: number[]; shown: string[] | number }[];
}

/**
 * Sets of options that cover the items, as in Knuth's Algorithms X, C and M. An option with no primary item is dropped,
 * and identical options each count. The statistic is the number of options, and a solution lists the chosen options.
 *
 * The argument may also be a matrix of 0 and 1, with a row for each option. A solution then lists row numbers, from 0.
 *
 * @cost A count is exponential in the width of the best order of the items. A tight puzzle such as Sudoku goes to a
 * search instead.
 * @throws A RangeError that names an unknown or repeated item, or a bad row of the matrix. A LimitError past a million
 * items.
 * @example
 * ```js
 * import { count, exactCover } from "latticount";
 *
 * console.log(count(exactCover({ items: ["A", "B"], options: [["A"], ["B"], ["A", "B"]] }))); // 2n
 * ```
 * @group Problems
 */
export function exactCover(spec: CoverSpec): Problem<string[][]>;
export function exactCover(matrix: readonly (readonly (number | boolean)[])[]): Problem<number[]>;
export function exactCover(spec: CoverSpec | readonly (readonly (number | boolean)[])[]): Problem {
  if (Array.isArray(spec)) return fromMatrix(spec);
  checkObject(spec, { items: "list", secondary: "list?", options: "list" }, "an exact cover");
  const { items, secondary = [], options } = spec as CoverSpec;
  const numbers = new Map<string, number>();
  const names = items.map((item) => {
    if (typeof item !== "object") return item;
    checkObject(item, { name: "any", min: "any", max: "any" }, "an item");
    return item.name;
  });
  for (const name of [...names, ...secondary].map(toName)) {
    if (numbers.has(name)) throw new RangeError(`the item "${name}" is named twice`);
    checkSize(numbers.set(name, numbers.size).size, "items", MAX_SITES);
  }
  const bounds = items.map((item): [Integer, Integer] => {
    if (typeof item !== "object") return [1, 1];
    const min = compact(integer(item.min, `the min of ${item.name}`, 0));
    return [min, compact(integer(item.max, `the max of ${item.name}`, min))];
  });
  const palette = new Map<string, number>();
  const read = options.map((option: readonly string[], index) => {
    if (!Array.isArray(option)) throw new TypeError(`option ${index + 1} must be a list, not ${shown(option)}`);
    const entries = option.map(toName).map((entry): [number, number] => {
      if (numbers.has(entry)) return [numbers.get(entry) as number, 0];
      const [, name = entry, color] = /^(.*):(.+)$/.exec(entry) ?? [];
      const item = numbers.get(name);
      if (item === undefined) throw new RangeError(`option ${index + 1} has the unknown item "${name}"`);
      if (item < items.length) throw new RangeError(`option ${index + 1} gives the primary item "${name}" a color`);
      if (!palette.has(color)) palette.set(color, palette.size + 1);
      return [item, palette.get(color) as number];
    });
    const covered = entries.map(([item]) => item);
    if (new Set(covered).size < covered.length) throw new RangeError(`option ${index + 1} has an item twice`);
    return { items: covered, colors: entries.map(([, color]) => color), shown: [...option] };
  });
  return { problem: "exactCover", bounds, items: numbers.size, options: read } as ExactCover;
}

function toName(item: unknown): string {
  if (typeof item === "string" || typeof item === "number") return String(item);
  throw new TypeError(`an item must be named by a string, not ${shown(item)}`);
}

function fromMatrix(matrix: (number | boolean)[][]): ExactCover {
  const columns = matrix[0]?.length ?? 0;
  const options = matrix.map((row, index) => {
    if (!Array.isArray(row) || row.length !== columns || row.some((entry) => ![0, 1, false, true].includes(entry))) {
      throw new RangeError(`row ${index} of the matrix must have ${columns} entries, each 0 or 1`);
    }
    const items = [...row.keys()].filter((column) => row[column]);
    return { items, colors: items.map(() => 0), shown: index };
  });
  return { problem: "exactCover", bounds: Array.from({ length: columns }, () => [1, 1]), items: columns, options };
}

export const exactCoverKind: ProblemKind<ExactCover, (string[] | number)[]> = {
  drawing: "options",
  statistics: () => ({ own: "options" }),
  entries: ({ items, options }) => options.reduce((total, option) => total + 2 + option.items.length, items),
  lower: lowerExactCover,

  judge({ bounds, items, options }) {
    const optionOf = new Map(options.map((option) => [option.shown, option]));
    return (solution) => {
      const uses = Array.from({ length: items }, (): number[] => []);
      for (const option of solution.map((shown) => optionOf.get(shown))) {
        option?.items.forEach((item, i) => {
          uses[item].push(option.colors[i]);
        });
      }
      const isMet = (colors: number[], item: number): boolean =>
        item < bounds.length
          ? colors.length >= bounds[item][0] && colors.length <= bounds[item][1]
          : colors.length < 2 || colors.every((color) => color > 0 && color === colors[0]);
      return verdict(uses.every(isMet), solution.length);
    };
  },
};

/** Items to cover exactly once are sites, and the others are rules. */
function lowerExactCover(problem: ExactCover): Written<(string[] | number)[]> {
  const { bounds } = problem;
  const options = problem.options.filter((option) => option.items.some((item) => item < bounds.length));
  let sites = 0;
  const siteOf = bounds.map(([min, max]) => (min === 1 && max === 1 ? sites++ : undefined));
  const uses = Array.from({ length: problem.items }, () => ({ choices: [] as number[], colors: [] as number[] }));
  const leftOut: Choice[] = [];
  const choices = options.map((option, index): Choice => {
    const covered = option.items.flatMap((item) => siteOf[item] ?? []);
    option.items.forEach((item, i) => {
      uses[item].choices.push(index);
      uses[item].colors.push(option.colors[i]);
    });
    // An option that no site decides is a variable of its own: taken or left out.
    if (covered.length === 0) {
      covered.push(sites++);
      leftOut.push({ sites: covered, weight: 1n, score: 0n });
    }
    return { sites: covered, weight: 1n, score: 1n };
  });
  const rules = uses.flatMap((use, item): Rule[] => {
    if (item < bounds.length) return siteOf[item] === undefined ? [linear(use.choices, ...bounds[item])] : [];
    return [use.colors.some((color) => color > 0) ? agreement(use.choices, use.colors) : linear(use.choices, 0, 1)];
  });
  return {
    system: { kind: "choices", sites, choices: [...choices, ...leftOut], rules },
    decode: (picks) => picks.filter((pick) => pick < options.length).map((pick) => options[pick].shown),
    variables() {
      const numbers = new Map(options.map((option, choice) => [option, [choice]]));
      return withUniqueNames(
        problem.options.map((option) => ({
          name: [option.shown].flat().join(" "),
          choices: [numbers.get(option) ?? []],
          item: () => option.shown,
        })),
      );
    },
  };
}
