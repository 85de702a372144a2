// Tells a graph file's format: by a mark in its content, or else by its extension. Anything else is a table.
import { flag, phrase, phrased } from "../phrase.js";
import { hasColon } from "./adjacency-lists.js";
import { isEncoded, isRemark, looksEncoded } from "./graph6.js";
import { hasJsonObject } from "./json.js";
import { type Line, malformed, toLines } from "./lines.js";
import { matrixFit } from "./matrix.js";
import { type GraphFormat, LINE_FORMATS } from "./names.js";
import { problemKind } from "./problem-line.js";
import type { Source } from "./source.js";
import { isOrderLine, listFormat } from "./table.js";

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

const EXTENSIONS = new Map<string, GraphFormat>([
  ...(["adjlist", "dot", "gexf", "gml", "graphml", "mtx", "sif"] as const).map((name) => [name, name] as const),
  ["gv", "dot"],
  ["g6", "graph6"],
  ["s6", "sparse6"],
  ["d6", "digraph6"],
]);

/** Formats that are not read, by their marks. */
const FOREIGN: [name: string, mark: RegExp][] = [
  ["Pajek", /^\*(vertices|network)\b/i],
  ["SNDlib's native format", /^\?SNDlib/i],
  ["TGF", /^(\d+ +\p{L}.*[\r\n]+)+#\s*[\r\n]\d+ \d/u],
];

/** The first lines that are no remark. */
export function opening(lines: readonly Line[]): Line[] {
  return lines.filter((line) => !isRemark(line)).slice(0, 10);
}

/** Whether a file that opens with these lines is graph6, sparse6 or digraph6, whatever follows. */
export function opensEncoded(sample: readonly Line[]): boolean {
  return sample.length > 0 && isEncoded(sample[0]) && sample.every(looksEncoded);
}

/** Throws a SyntaxError for a format that is not read. */
export function detectGraphFormat(source: Source): GraphFormat {
  const { text, options } = source;
  const extension = /\.(\w+)(\.gz)?$/i.exec(options.name ?? "")?.[1].toLowerCase() ?? "";
  const named = EXTENSIONS.get(extension);
  if (!/\S/.test(text)) {
    if (named && LINE_FORMATS.includes(named)) return named;
    throw phrased(
      SyntaxError,
      phrase`the input is empty: if it is a list of no graphs, say so${flag("--format", "graph6")}`,
    );
  }
  const marked = markOf(source);
  if (marked) return marked;
  if (/^(tgf|lgl|gdf|metis|gw|dl)$/.test(extension))
    throw phrased(
      SyntaxError,
      phrase`the format .${extension} is not read: save the graph as GraphML, or if this is an edge list, say so${flag("--format", "edgelist")}`,
    );
  if (named && named !== "adjlist") return named;
  const told = options.ends ? undefined : tableMark(source, named === "adjlist");
  return told ?? listFormat(source.table.separator);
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
  // graph6 starts with "[" on 28 vertices and "{" on 60, and an edge list may start with a tuple or a set.
  if (/^[[{]([\s[\]{}"]|$)/.test(first.text) && (!looksEncoded(first) || /^[[\]{}]+$/.test(first.text))) return "json";
  const [foreign] = FOREIGN.find(([, mark]) => mark.test(head.trimStart())) ?? [];
  if (foreign) throw malformed(first, `${foreign} is not read: save the graph as GraphML`);
  if (/^<[?!]?[a-z]/i.test(first.text) && /<\/|\/>|\?>/.test(head))
    throw malformed(first, "this XML is neither GraphML nor GEXF, or is cut off");
  if (hasJsonObject(sample.map((line) => line.text).join("\n"))) return "json";
  // Comments and edges of DIMACS, whose problem line is missing or misspelled.
  const lettered = sample.every((line) => /^([cp](\s|$)|e\s+\d+\s+\d+$)/i.test(line.text));
  if (lettered && sample.some((line) => /^e|^c(\s+[a-z]+){3}/i.test(line.text))) return "dimacs";
  return sample.some(isEncoded) || sample.every(looksEncoded) ? "graph6" : undefined;
}

/** The marks of the tables that are no edge lists. networkx puts the time above its adjacency lists. */
function tableMark({ table: { rows }, text, options }: Source, isNamedAdjlist: boolean): GraphFormat | undefined {
  const networkx = /^#.*[\r\n]+# GMT [A-Z]/m.test(text.slice(0, HEAD));
  if (rows.every(hasColon) || (isOrderLine(rows[0]) && rows.some(hasColon))) return "adjlist";
  const hasNoEdge = networkx && rows.every(({ fields }) => fields.length === 2 && fields[1] === "0");
  if (hasNoEdge || (rows[1]?.dict && !rows[0].dict && (networkx || rows[1].fields.length === 1)))
    return "multiline-adjlist";
  if ((networkx || isNamedAdjlist) && !rows.some(({ dict }) => dict)) return "adjlist";
  return !options.header && matrixFit(rows) === "sure" ? "matrix" : undefined;
}
