// The weights of a formula's literals, which stand in comments.

import { atPlace } from "../errors.js";
import { parseFraction } from "../math/fractions.js";
import type { Constraint } from "../problems/conditions/written.js";
import { type Line, malformed, quote } from "./lines.js";
import { fields } from "./problem-line.js";

/** The model counting competition's "c p weight LITERAL W 0", and PySDD's one line of all. */
const EACH = /^c[\s,;]*p[\s,;]+weight\b/i;
const ALL = /^c[\s,;]+weights[\s,;]+([-+.\d]|nan\b|inf\b)/i;

const OTHER = /^c[\s,;]+(p[\s,;]+)?weights?\W+\d[^\s,;]*[\s,;:=]+[-+.\d]/i;

/** A constraint for each variable that has weights. Any other weighs 1 either way. */
export function weightsIn(lines: readonly Line[], variables: number): Constraint<string[], boolean>[] {
  const weights = new Map<number, { line: Line; text: string }>();
  const add = (line: Line, literal: number, text: string): void => {
    const [weight, earlier] = [text, weights.get(literal)?.text ?? text].map((own) =>
      atPlace(`line ${line.number}`, () => parseFraction(own)),
    );
    if (!weight) throw malformed(line, `the weight ${quote(text)} is no decimal or fraction`);
    if (weight.numerator !== earlier?.numerator || weight.denominator !== earlier.denominator)
      throw malformed(line, `the literal ${literal} has another weight on line ${weights.get(literal)?.line.number}`);
    weights.set(literal, { line, text });
  };
  for (const line of lines) {
    if (EACH.test(line.text)) {
      const [literal, weight, end = "0", ...more] = fields({ ...line, text: line.text.replace(EACH, "") });
      if (weight === undefined || end !== "0" || more.length > 0 || !/^[+-]?[1-9]\d*$/.test(literal))
        throw malformed(line, `expected "c p weight LITERAL WEIGHT 0", not ${quote(line.text)}`);
      if (Math.abs(Number(literal)) > variables)
        throw malformed(line, `${literal} names none of the ${variables} variables`);
      add(line, Number(literal), weight);
    } else if (ALL.test(line.text)) {
      const all = fields(line).slice(2);
      if (all.length !== 2 * variables)
        throw malformed(line, `${variables} variables have ${2 * variables} weights, but this line has ${all.length}`);
      for (const [i, weight] of all.entries()) add(line, ((i >> 1) + 1) * (i % 2 === 0 ? 1 : -1), weight);
    } else if (OTHER.test(line.text))
      throw malformed(line, `${quote(line.text)} may give a weight: write "c p weight LITERAL WEIGHT 0", or remove it`);
  }
  return [...weights].flatMap(([literal, { line, text }]) => {
    const opposite = weights.get(-literal);
    if (!opposite)
      throw malformed(
        line,
        `the literal ${-literal} has no weight, which some counters take as 1 and others as 1 - ${text}: give it one`,
      );
    return literal < 0 ? [] : { on: [String(literal)], weights: [[[true], text]], otherwise: opposite.text };
  });
}
