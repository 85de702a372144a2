// The settings: what each may hold, and what its control is called.

import { GRAPH_FORMAT_NAMES } from "../formats/names.js";
import { MODEL_EXAMPLES } from "./model-examples.js";
import { NAMED_GRAPHS } from "./named-graphs.js";

/** The most rows and columns of a drawn board: twelve cells fit a phone. */
export const MOST_DRAWN = 12;

interface Setting {
  /** The label of its control. */
  label: string;
  initial: string;
  pattern: RegExp;
  expected: string;
  /** Turns what people type into what the pattern admits. */
  tidy?(typed: string): string;
  /** Nobody types it, so it cannot be blank. */
  untyped?: boolean;
}

const DRAWN_ROW = `[01]{1,${MOST_DRAWN}}`;

function whole(label: string, initial: string): Setting {
  return { label, initial, pattern: /^\d{1,30}$/, expected: "a whole number" };
}

/** The first word is the initial one. */
function words(label: string, ...list: string[]): Setting {
  return {
    label,
    initial: list[0],
    pattern: new RegExp(`^(${list.join("|")})$`),
    expected: `one of ${list.join(", ")}`,
    untyped: true,
  };
}

function off(label: string): Setting {
  return words(label, "no", "yes");
}

/** A range as people type it, such as "4 to 8", as the library spells it. */
function tidyRanges(typed: string): string {
  return typed.replace(/(?<=\d)(\s*([-–]|to)\s*|\s+\.\.\s*)(?=\d)/gi, "..");
}

export function tidyAmount(typed: string): string {
  return tidyRanges(typed.trim()).replace(/\.\.\s+/, "..");
}

function amount(label: string, initial: string): Setting {
  return {
    label,
    initial,
    pattern: /^(\d{1,9}(\.\.\d{1,9})?)?$/,
    expected: "a whole number, a range such as 4..8, or blank",
    tidy: tidyAmount,
  };
}

function vertex(label: string): Setting {
  return { label, initial: "", pattern: /^\P{Cc}{0,200}$/u, expected: "the label of a vertex, or blank" };
}

/** Or the name of an attribute that holds it. */
function chance(label: string, initial: string): Setting {
  return {
    label,
    initial,
    pattern: /^\P{Cc}{1,100}$/u,
    expected: "a chance such as 0.9 or 9/10",
    tidy: (typed) => typed.replace(/^(\d*),(\d+\s*%?)$/, "$1.$2").replace(/^(\d{0,3})(?:\.(\d*))?\s*%$/, ofPercent),
  };
}

/** Moves the point in the text, so that no digit is rounded. */
function ofPercent(typed: string, units: string, decimals = ""): string {
  return units || decimals ? `${units.padStart(3, "0").replace(/\d/, "$&.")}${decimals}`.replace(/\.?0*$/, "") : typed;
}

/** The names in a list such as `0,0 3,4` or `New York, Rome`. A name may stand in quotes. */
export function namesIn(list: string): string[] {
  const byCommas = /,\s/.test(list.replace(/"[^"]*"/g, "_"));
  const names = list.matchAll(byCommas ? /"([^"]*)"|[^\s,](?:[^,]|,(?=\S))*/g : /"([^"]*)"|\S+/g);
  return Array.from(names, ([word, quotedName]) => quotedName ?? word.trim());
}

const SETTINGS = {
  problem: words("Problem", "triangle", "lattice", "quoridor", "tiling", "shapes", "model", "file"),
  size: whole("Side", "8"),
  format: words("Read as", "graph", "model", "cover", ...GRAPH_FORMAT_NAMES),
  multigraph: words("Repeated edges", "file", "yes", "no"),
  loops: words("Loops", "file", "yes", "no"),
  header: words("First row", "file", "yes", "no"),
  ends: {
    label: "Columns of the ends",
    initial: "",
    pattern: /^([^,]{1,100},[^,]{1,100})?$/,
    expected: "two titles or numbers with a comma between, or blank",
  },
  undirected: words("Directions", "no", "yes", "never"),
  count: words(
    "What to count",
    ...["colorings", "independent", "dominating", "matchings", "perfect", "paths", "cycles", "mazes", "districts"],
    "reliability",
  ),
  lattice: words("Graph", ...Object.keys(NAMED_GRAPHS)),
  rows: whole("Rows", "8"),
  columns: whole("Columns", "8"),
  order: whole("N", "5"),
  second: whole("K", "2"),
  steps: {
    label: "Steps",
    initial: "1,2",
    pattern: /^[1-9]\d{0,5}(,[1-9]\d{0,5}){0,19}$/,
    expected: "a list of whole numbers from 1, such as 1,2",
    tidy: (typed) =>
      typed
        .split(/[\s,;]+/)
        .filter(Boolean)
        .join(),
  },
  colors: whole("Colors", "3"),
  corners: words("From corner to corner", "yes", "no"),
  from: vertex("From"),
  to: vertex("To"),
  root: vertex("Root"),
  terminals: { ...vertex("Terminals"), expected: "labels of vertices with blanks between, or blank" },
  edgeChance: chance("An edge works", "0.9"),
  vertexChance: chance("A vertex works", "1"),
  hamiltonian: off("Through every vertex"),
  parts: amount("Districts", "2"),
  area: amount("Vertices in each", ""),
  board: whole("Squares a side", "9"),
  walls: {
    label: "Most walls",
    initial: "20",
    pattern: /^(\d{1,30}|all)$/,
    expected: 'a whole number or "all"',
    tidy: (typed) => typed.toLowerCase(),
  },
  shape: words("Board", "drawn", "named"),
  cells: {
    label: "The board",
    initial: "01111110-11111111-11111111-11100111-11100111-11111111-11111111-01111110",
    pattern: new RegExp(`^${DRAWN_ROW}(-${DRAWN_ROW}){0,${MOST_DRAWN - 1}}$`),
    expected: `up to ${MOST_DRAWN} rows of up to ${MOST_DRAWN} digits 0 and 1, with dashes between`,
    untyped: true,
  },
  region: {
    label: "Region",
    initial: "aztec:8",
    pattern: /^[a-z\d][a-z\d:,+-]{0,80}$/i,
    expected: "a name such as 8x8, 3xn or aztec:5",
    tidy: (typed) =>
      typed
        .toLowerCase()
        .replace(/(?<=[\dn])\s*([x×*]|by)\s*(?=[\dn])/g, "x")
        .replace(/\s*([:,+-])\s*/g, "$1")
        .replace(/(?<=^[a-z-]+)\s+(?=[\dn])/, ":"),
  },
  pieces: {
    label: "Pieces",
    initial: "domino,L3",
    pattern: /^[a-z\d][a-z\d:,.?]{0,400}$/i,
    expected: "a list such as domino,L3",
    tidy: (typed) =>
      tidyRanges(typed)
        // Only after a bare number is an x a times sign: "T4 x5" is two pieces.
        .replace(/(?<=(?:^|[\s,x×])\d+)\s*[x×]\s*(?=\d)/g, "x")
        .replace(/\s*:\s*/g, ":")
        .split(/[\s,;]+/)
        .filter(Boolean)
        .join(),
  },
  once: off("Each piece exactly once"),
  flip: words("Pieces may be turned over", "yes", "no"),
  tatami: off("No four pieces meet"),
  pack: off("Cells may stay empty"),
  faultfree: words("Straight cuts", "no", "yes", "rows", "columns"),
  figure: words("What to count", "animals", "walks", "polygons"),
  plane: words("Lattice", "square", "triangular", "honeycomb", "king", "cubic"),
  length: whole("Size", "12"),
  model: {
    label: "The model",
    initial: Object.values(MODEL_EXAMPLES)[0],
    pattern: /^.{1,20000}$/s,
    expected: "a JSON text of up to 20,000 characters",
  },
  distinct: off("Count up to symmetry"),
  heat: off("Heat map"),
  min: off("Smallest solution"),
  max: off("Largest solution"),
  terms: off("Terms"),
  grow: words("Let grow", "last", "all"),
  last: { label: "Last n", initial: "10", pattern: /^([1-9]\d{0,2}|1000)$/, expected: "a whole number from 1 to 1000" },
  seed: { ...whole("The seed", "1"), untyped: true },
} satisfies Record<string, Setting>;

export type Field = keyof typeof SETTINGS;

export const FIELDS: Record<Field, Setting> = SETTINGS;
const FIELD_NAMES = Object.keys(FIELDS) as Field[];

export interface OpenFile {
  name: string;
  text: string;
  /** Tells two files of one name apart. */
  serial: number;
}

/** Values stay as text, so that the library judges their size. */
export type State = Record<Field, string> & { file?: OpenFile };

export function stateOf(valueFor: (field: Field) => string): State {
  return Object.fromEntries(FIELD_NAMES.map((field) => [field, valueFor(field)])) as Record<Field, string>;
}

/** What is wrong with a field's value, if anything. `name` is what the message calls the field. */
export function flawOf(field: Field, value: string, name: string): string | undefined {
  const { pattern, expected } = FIELDS[field];
  return pattern.test(value) ? undefined : `${name} must be ${expected}${value && `, not ${quoted(value)}`}`;
}

export function quoted(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
