// Exact covers, models and formulas, as the text of their files.
import { dice, range, shuffled } from "./graphs.js";

const cells = (rows, columns) => range(rows).flatMap((r) => range(columns).map((c) => [r, c]));
const dlx = (head, options) => [head, ...options].map((line) => line.join(" ")).join("\n");

export function sudoku(clues) {
  const options = cells(9, 9).flatMap(([r, c]) =>
    range(9)
      .filter((d) => [0, d + 1].includes(Number(clues[9 * r + c])))
      .map((d) => [`p${r}${c}`, `r${r}${d}`, `c${c}${d}`, `b${Math.floor(r / 3)}${Math.floor(c / 3)}${d}`]),
  );
  return dlx([...new Set(options.flat())], options);
}

export function queens(size) {
  const options = cells(size, size).map(([r, c]) => [`r${r}`, `c${c}`, `a${r + c}`, `b${r - c + size}`]);
  const names = (from) => new Set(options.flatMap((option) => option.slice(from, from + 2)));
  return dlx([...names(0), "|", ...names(2)], options);
}

/** Langford's pairs: the two k's have k places between them. */
export function langford(n) {
  const options = range(n).flatMap((k) => range(2 * n - k - 2).map((at) => [`n${k}`, `p${at}`, `p${at + k + 2}`]));
  return dlx([...new Set(options.flat())], options);
}

/** Random sets of one size. */
export function randomCover(items, options, size, seed = 1) {
  const roll = dice(seed);
  const option = () => {
    const own = new Set();
    while (own.size < size) own.add(`i${roll(items)}`);
    return [...own];
  };
  const list = range(options).map(option);
  return dlx([...new Set(list.flat())], list);
}

export const gridModel = (region, values, constraints) => JSON.stringify({ version: 1, region, values, constraints });

/** The same rule on every row and column. */
export const onLines = (region, values, rule) =>
  gridModel(
    region,
    range(values),
    ["rows", "columns"].map((on) => ({ on, ...rule })),
  );

/** Alternating sign matrices: each line's partial sums are 0 or 1, and the last is 1. */
export function signMatrices(n) {
  const lines = range(n).flatMap((i) => [range(n).map((j) => `${i},${j}`), range(n).map((j) => `${j},${i}`)]);
  const constraints = lines.flatMap((line) =>
    range(n).map((last) => ({ on: line.slice(0, last + 1), sum: { min: Number(last === n - 1), max: 1 } })),
  );
  const variables = Object.fromEntries(cells(n, n).map((cell) => [cell, [-1, 0, 1]]));
  return JSON.stringify({ version: 1, variables, constraints });
}

/** Clauses with random signs on these sets of variables. */
export function formula(scopes, seed = 1) {
  const roll = dice(seed);
  const clauses = scopes.map((scope) => `${scope.map((variable) => (variable + 1) * (2 * roll(2) - 1)).join(" ")} 0`);
  return `p cnf ${Math.max(...scopes.flat()) + 1} ${scopes.length}\n${clauses.join("\n")}\n`;
}

export function randomScopes(variables, clauses, seed = 1) {
  const roll = dice(seed);
  return range(clauses).map(() => shuffled(range(variables), roll).slice(0, 3));
}
