// Tells a graph file's format: by a mark in its content, by its extension, or by which readings its table fits.
import { doubtOf } from "./edge-doubts.js";
import { type Flaw, flawOf } from "./edge-shape.js";
import { isEncoded, isRemark, looksEncoded } from "./graph6.js";
import { findHeader } from "./header.js";
import { hasJsonObject } from "./json.js";
import { type Line, malformed, toLines } from "./lines.js";
import { matricesIn, opensLikeMatrix } from "./matrix.js";
import { formatByExtension, GRAPH_FORMATS, type GraphFormat } from "./names.js";
import { fields, problemKind } from "./problem-line.js";
import { READINGS } from "./readings.js";
import type { Source } from "./source.js";

/** Marks are looked for in so many characters. */
const HEAD = 2 ** 16;

const VERTEX = String.raw`(?:"[^"]*"|\{[^{}]*\}|[\w.$-]+?)`;
const MARKS: [RegExp, GraphFormat][] = [
  [/^<[\s\S]*?<(\w+:)?graphml[\s>]|^<(\w+:)?graphml[\s>]/, "graphml"],
  [/^<[\s\S]*?<(\w+:)?gexf[\s>]|^<(\w+:)?gexf[\s>]/, "gexf"],
  [/^%%?MatrixMarket/i, "mtx"],
  [/^(strict\s+)?(di)?graph(\s+("[^"]*"|[^\s{"]+))?\s*\{(?!\}\s*\n\s*\S+ +\S+ +\{|')/i, "dot"],
  [/^(\w+\s+("[^"]*"|[\d.]+)\s+)*graph\s*\[\s*([a-z]|\])/i, "gml"],
  [
    new RegExp(
      String.raw`^(Graph\[\s*\{|(\{\s*)?((Undirected|Directed)Edge\[|${VERTEX}\s*(<->|->|--|\\\[(Und|D)irectedEdge\]|[\uf3d4\uf3d5])\s*${VERTEX}\s*(\}|$|[\r\n]|,\s*${VERTEX}\s*(<->|->|--|\\\[|[\uf3d4\uf3d5]))))`,
    ),
    "mathematica",
  ],
];

/** The first lines that are no remark. */
export function opening(lines: readonly Line[]): Line[] {
  return lines.filter((line) => !isRemark(line)).slice(0, 10);
}

/** Whether a file that opens with these lines is graph6 or sparse6, whatever follows. */
export function opensEncoded(sample: readonly Line[]): boolean {
  return sample.length > 0 && isEncoded(sample[0]) && sample.every(looksEncoded);
}

/** Throws a SyntaxError for what fits no format, or several. It warns where an edge list might be something else. */
export function detectGraphFormat(source: Source): GraphFormat {
  const { text, options } = source;
  const named = formatByExtension(options.name);
  if (!/\S/.test(text)) {
    if (named === "graph6" || named === "sparse6") return named;
    throw new SyntaxError("the input is empty: if it is a list of no graphs, give the format graph6 (--format)");
  }
  const marked = markOf(source);
  if (marked) return marked;
  if (!named) return tableFormat(source);
  if (named === "sif" || named === "adjlist")
    return source.table.rows.some(({ dict }) => dict) ? tableFormat(source) : named;
  if (READINGS[named]?.(source.table)) return named;
  // A cut-off matrix with no banner opens like an edge list whose first edge is a loop.
  if (named === "mtx" && source.table.rows[0].fields[0] === source.table.rows[0].fields[1]) return named;
  // An edge list under any name is still one, but for anything else the name's own reader has the better message.
  try {
    return tableFormat(source);
  } catch {
    return named;
  }
}

function markOf(source: Source): GraphFormat | undefined {
  const head = source.text.slice(0, HEAD);
  const lines = toLines(head);
  const sample = opening(lines);
  if (sample.length === 0) return undefined;
  if (opensEncoded(sample)) return "graph6";
  const [first] = sample;
  const uncommented = head
    .replace(/^(\s|#.*|\/\/.*|\/\*[\s\S]*?\*\/|\(\*[\s\S]*?\*\))*/, "")
    .replace(/^[ \t]*#.*|(^| )\/\/[^"\n]{0,200}$/gm, "");
  const [, marked] = MARKS.find(([mark]) => mark.test(uncommented)) ?? [];
  if (marked) return marked;
  const kind = problemKind(/^c/i.test(first.text) ? source.lines : lines);
  if (kind?.endsWith("cnf")) throw new SyntaxError("this is a CNF formula and not a graph: read it as a model");
  if (kind) return /^(edges?|col|sp)$/.test(kind) ? "dimacs" : "pace";
  // graph6 starts with "[" on 28 vertices and "{" on 60, but goes on with more than brackets.
  if (/^[[{]/.test(first.text) && (!looksEncoded(first) || /^[[\]{}]+$/.test(first.text))) return "json";
  if (/^\*(vertices|network)\b/i.test(first.text))
    throw malformed(first, "Pajek is not read: save the graph as GraphML");
  if (/^<[?!]?[a-z]/i.test(first.text) && /<\/|\/>|\?>/.test(head))
    throw malformed(first, "this XML is neither GraphML nor GEXF, or is cut off");
  if (hasJsonObject(sample.map((line) => line.text).join("\n"))) return "json";
  if (lacksProblemLine(sample)) return "dimacs";
  return 2 * sample.filter(looksEncoded).length >= sample.length ? "graph6" : undefined;
}

/** Comments and edges of DIMACS, whose problem line is missing or misspelled. */
function lacksProblemLine(sample: readonly Line[]): boolean {
  return (
    sample.every((line) => /^([cp](\s|$)|e\s+\d+\s+\d+$)/i.test(line.text)) &&
    sample.some((line) => fields(line).length > 3 || /^e/i.test(line.text))
  );
}

function tableFormat(source: Source): GraphFormat {
  const { table } = source;
  const { rows, separator } = table;
  const own = separator ? "csv" : "edgelist";
  const readings = Object.keys(READINGS) as GraphFormat[];
  // A header that names the ends leaves only the question of row names, and an empty title above those settles it.
  const headed = findHeader(rows) !== undefined;
  const fits = (headed ? (rows[0].fields[0] === "" ? [] : (["indexed"] as const)) : readings).flatMap((format) => {
    const fit = READINGS[format]?.(table);
    return fit ? [{ format, fit }] : [];
  });
  const sure = fits.filter(({ fit }) => fit === "sure");
  // A matrix with labels is a table with row names too.
  const square = fits.some(({ format }) => format === "matrix");
  const broken = fits.every(({ format }) => format === "indexed") && opensLikeMatrix(rows) && matricesIn(rows);
  if (broken && !Array.isArray(broken))
    throw malformed(broken, `this looks like an adjacency matrix, but ${broken.fault}`);
  if (sure[0]?.format === "matrix" || (sure.length === 1 && !(square && sure[0].format === "indexed"))) {
    if (sure[0].format === "indexed" && !headed) {
      const unnamed = rows.slice(1).map((row) => ({ ...row, fields: row.fields.slice(1) }));
      if (unnamed.every(({ fields }) => fields.length > 2))
        warnOf(source, doubtOf({ ...table, rows: unnamed }), "indexed");
    }
    return sure[0].format;
  }

  const flaw = flawOf(table);
  const named = (format: GraphFormat): string => `${GRAPH_FORMATS[format].title} (--format ${format})`;
  const rivals = (sure.length > 1 ? sure : fits).map(({ format }) => named(format));
  if (flaw && !fits.some(({ fit }) => fit !== "possible")) {
    const others = rivals.map((rival) => `. It may be ${rival}`).join("");
    const takes = `to take the first two fields of each line as an edge, whatever they are, give the format ${own} (--format)`;
    throw malformed(flaw, `${flaw.cause}${others}${flaw.fatal ? "" : `. Or ${takes}`}`);
  }
  if (fits.some(({ fit }) => fit !== "possible")) {
    const choices = flaw && rivals.length > 1 ? rivals : [...rivals, named(own)];
    throw malformed(rows[0], `this may be ${choices.join(", or ")}: give the format`);
  }
  if (fits.length > 0) source.warn(rows[0], `read as ${named(own)}, but it may be ${rivals.join(", or ")}`);
  else if (!headed) warnOf(source, doubtOf(table) ?? foreign(source), own);
  return own;
}

function foreign({ options, table }: Source): Flaw | undefined {
  const [, extension] = /\.(tgf|lgl|gdf|metis|gw|dl)$/i.exec(options.name ?? "") ?? [];
  const cause = `the format .${extension} is not read: if the file is in it, save the graph as GraphML`;
  return extension ? { number: table.rows[0].number, cause } : undefined;
}

function warnOf(source: Source, doubt: Flaw | undefined, format: GraphFormat): void {
  const read = `It is read as ${GRAPH_FORMATS[format].title}: if that is right, give the format ${format} (--format)`;
  if (doubt) source.warn(doubt, `${doubt.cause}. ${read}`);
}
