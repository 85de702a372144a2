// DIMACS CNF, as a model.
import { MAX_SITES } from "../lattices/sides.js";
import { model } from "../problems/model.js";
import type { Problem } from "../problems/problem.js";
import { weightsIn } from "./cnf-weights.js";
import { checkClaim, type Line, malformed, quote } from "./lines.js";
import { fields, miscounted, readProblemLine } from "./problem-line.js";

const MAX_CLAUSES = 5_000_000;

/** Lines that change what is counted, some of them dressed as comments. */
const EXTENSIONS: [RegExp, string][] = [
  [/^(vp\s+\d|p\s+pw?cnf\b)/i, "projected counting"],
  [
    /^(c\s*must multiply by\b|(c\s+)?w\s+-?\d+\s+-?[\d.]|p\s+wp?cnf\b)/i,
    'a form of weighted counting other than "c p weight" and "c weights"',
  ],
  [/^x\s*-?\d/i, "an XOR clause"],
  [/^[ae](\s+\d+)*\s+0$/i, "a quantifier"],
];

/** Lines that ask for a projection, with the variables that it keeps. */
const PROJECTION = /^c\s*(?:(?:ind(?=\s+\d|$)|p\s+show\b)(.*)|t\s+(?:pw?|wp)mc\b)/i;

/** `closed` says that the text ends with a line break, so that its last line is whole. */
export function readCnf(lines: readonly Line[], closed: boolean): Problem<Record<string, boolean>> {
  for (const line of lines) {
    if (/^[-\d]/.test(line.text)) continue;
    const words = fields(line).join(" ");
    const [, name] = EXTENSIONS.find(([mark]) => mark.test(words)) ?? [];
    if (name) throw malformed(line, `${quote(line.text)} asks for ${name}, which is not supported`);
  }
  const header = readProblemLine(lines, ["cnf"], "VARIABLES CLAUSES");
  const [variables, promised] = header.sizes;
  checkClaim(header.line, variables, "variables", MAX_SITES);
  checkClaim(header.line, promised, "clauses", MAX_CLAUSES);

  checkUnprojected(lines, variables);

  const body = withoutTrailer(header.body);
  const clauses: number[][] = [];
  let open: number[] = [];
  for (const line of body) {
    for (const field of fields(line)) {
      if (!/^[+-]?\d+$/.test(field)) throw malformed(line, `${quote(field)} is not an integer`);
      const literal = Number(field);
      if (Math.abs(literal) > variables) {
        throw malformed(line, `${field} names no variable: line ${header.line.number} declares ${variables}`);
      }
      if (literal !== 0) open.push(literal);
      else {
        clauses.push(open);
        open = [];
      }
    }
  }
  if (open.length > 0) clauses.push(open);
  if (clauses.length !== promised) throw miscounted(header, promised, clauses.length, "clauses");
  const last = body[body.length - 1];
  if (open.length > 0 && (open.length > fields(last).length || (!closed && last === lines.at(-1))))
    throw malformed(last, "the last clause has no closing 0, and may be cut off: if it is whole, add the 0");

  const domain = [false, true];
  return model({
    variables: Object.fromEntries(Array.from({ length: variables }, (_, index) => [index + 1, domain])),
    // Only one assignment of its variables breaks a clause, so a clause costs no more than its length.
    constraints: [
      ...clauses.map((clause) => ({
        on: clause.map((literal) => String(Math.abs(literal))),
        forbidden: [clause.map((literal) => literal < 0)],
      })),
      ...weightsIn(lines, variables),
    ],
  });
}

/** A projection onto all variables changes nothing. */
function checkUnprojected(lines: readonly Line[], variables: number): void {
  const shown = new Set<number>();
  const asking = lines.filter((line) => {
    const found = /^c/i.test(line.text) && PROJECTION.exec(fields(line).join(" "));
    for (const variable of found ? (found[1] ?? "").split(" ").map(Number) : [])
      if (Number.isInteger(variable) && variable >= 1 && variable <= variables) shown.add(variable);
    return found;
  });
  if (asking.length > 0 && shown.size < variables)
    throw malformed(asking[0], `${quote(asking[0].text)} asks for projected counting, which is not supported`);
}

/** SATLIB's files end with a line "%" and a line "0", which is no empty clause. */
function withoutTrailer(body: Line[]): Line[] {
  const end = body.length - (body.at(-1)?.text === "0" ? 2 : 1);
  return body[end]?.text === "%" ? body.slice(0, end) : body;
}
