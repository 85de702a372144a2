// Edge lists and CSV: an edge a row, with labels as text.
import { type Edge, type Graph, graph } from "../lattices/graph.js";
import { checkDecoded, malformed, quote } from "./lines.js";
import { refuseDamagedLabels, refuseLookalikes } from "./lookalikes.js";
import { blankSeparated, delimited, type Row, separatorOf, uncommented } from "./rows.js";

const HEADERS = [
  ["source", "target"],
  ["from", "to"],
  ["src", "dst"],
  ["source", "destination"],
  ["node1", "node2"],
  ["vertex1", "vertex2"],
];

/** How far down a header is looked for, below a title. */
const TITLE_ROWS = 6;

/** Without a format, the separator is found from the text, and what may be no edge list is refused. */
export function readEdgeList(
  text: string,
  format: "edgelist" | "csv" | undefined,
  multigraph: boolean,
  attributes: readonly string[],
): Graph {
  const lines = uncommented(text);
  const separator = format === "edgelist" ? undefined : separatorOf(lines);
  // Tabs may only align an edge list. Quotes or a header show that each one ends a field.
  const tabular = (): boolean => text.includes('"') || findHeader(blankSeparated(lines.slice(0, 100))) !== undefined;
  const csv = format === "csv" || (separator !== undefined && (separator !== "\t" || tabular()));
  const rows = csv ? delimited(lines, separator ?? ",") : blankSeparated(lines);
  if (rows.length === 0) throw new SyntaxError("the input has no edge");

  const header = findHeader(rows);
  const likely = csv || separator ? "csv" : "edgelist";
  if (header?.doubtful) {
    throw malformed(
      rows[0],
      `a title or an edge is above the header on line ${rows[header.at].number}: put # before a title`,
    );
  }
  if (!header && !format) refuseLookalikes(rows, likely);
  // Files that were joined repeat their header.
  const heading = header && rows[header.at].fields.join();
  const body = header ? rows.slice(header.at).filter((row) => row.fields.join() !== heading) : rows;
  if (body.length === 0) throw malformed(rows[rows.length - 1], "no edge follows the header");
  const columns = header?.columns ?? [0, 1];
  const width = header && !csv && !format ? rows[header.at].fields.length : Infinity;
  const edges = body.map((row) => {
    const ends = columns.map((column) => row.fields[column]);
    const shown = (): string => quote(row.fields.join(csv ? (separator ?? ",") : " "));
    if (!ends.every(Boolean))
      throw malformed(row, `${shown()} is not an edge of two vertices: mend it or put # before it`);
    if (row.fields.length > width) throw malformed(row, `${shown()} has more fields than the header`);
    for (const end of ends) checkDecoded(row, end);
    // Systems differ in how they store an accented letter.
    return { number: row.number, fields: ends.map((end) => end.normalize()) };
  });
  if (!format) refuseDamagedLabels(edges, likely);
  const titles = (header ? rows[header.at].fields : ["", "", "weight"]).map((title) => title.toLowerCase());
  const places = attributes.map((name) => titles.indexOf(name.toLowerCase()));
  const described = ({ fields: [u, v] }: Row, i: number): Edge =>
    attributes.length === 0
      ? [u, v]
      : [u, v, Object.fromEntries(attributes.map((name, k) => [name, body[i].fields[places[k]] || undefined]))];
  return graph(edges.map(described), { multigraph });
}

/** A header is the first row, or stands below a title. `doubtful` tells that a row of the title could be an edge. */
function findHeader(rows: readonly Row[]): { at: number; columns: number[]; doubtful: boolean } | undefined {
  const at = rows.slice(0, TITLE_ROWS).findIndex(endColumns);
  if (at < 0) return undefined;
  const columns = endColumns(rows[at]) as number[];
  const fits = ({ fields }: Row): boolean =>
    fields.length <= rows[at].fields.length && columns.every((column) => fields[column]);
  const doubtful = rows.slice(0, at).some(fits);
  // In a flow network, "source" and "target" are vertices, and have other edges too.
  const names = columns.map((column) => rows[at].fields[column]);
  if (at > 0 && rows.some((row, i) => i !== at && row.fields.some((field) => names.includes(field)))) return undefined;
  return { at, columns, doubtful };
}

/** Where a header row puts the two ends of an edge. */
function endColumns({ fields }: Row): number[] | undefined {
  const names = fields.map((field) => field.toLowerCase().replace(/[ _]/g, ""));
  return HEADERS.find((pair) => pair.every((name) => names.includes(name)))?.map((name) => names.indexOf(name));
}
