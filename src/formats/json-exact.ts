// JSON in which no number is rounded to another and no key is lost, unlike JSON.parse.
import { compareNumber, isInteger, parse, splitNumber } from "lossless-json";
import { compact, type Integer } from "../arguments.js";
import { checkNesting } from "./json.js";
import { lineAt, malformed, quote } from "./lines.js";

/** Past this, an exponent would make a number of any length from a short text. */
const MAX_EXPONENT = 308;

/**
 * Reads text that is known to be JSON. An integer is exact at any size, and other numbers are doubles, each of which
 * `spellings` gets with its text.
 */
export function parseExactJson(text: string, spellings: Map<number, string>): unknown {
  const source = text.replace(/^\uFEFF/, "");
  checkNesting(text);

  const parseNumber = (written: string): Integer => {
    if (isInteger(written)) return written.length < 16 ? Number(written) : compact(BigInt(written));
    const { sign, digits, exponent } = splitNumber(written);
    const whole = exponent >= digits.length - 1;
    if (whole && exponent <= MAX_EXPONENT) return compact(BigInt(sign + digits.padEnd(exponent + 1, "0")));
    // Rounding harms a fraction only where it then equals another number.
    const rounded = Number(written);
    const other = spellings.get(rounded) ?? written;
    if (Number.isInteger(rounded) || compareNumber(written, other) !== 0) {
      const cause = `${written} would be rounded to ${other === written ? rounded : other}`;
      throw malformed(lineAt(source, source.indexOf(written)), `${cause}: write it as a string`);
    }
    spellings.set(rounded, written);
    return rounded;
  };
  return parse(source, null, {
    parseNumber,
    onDuplicateKey({ key, position }) {
      throw malformed(lineAt(source, position), `the key ${quote(key)} is given twice, with different values`);
    },
  });
}
