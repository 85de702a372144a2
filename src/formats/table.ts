// A text as rows of fields.

export interface Row {
  number: number;
  fields: string[];
  /** For the first few fields, whether they were in quotes. */
  quoted?: boolean[];
  /** The attributes that networkx writes after the fields. */
  dict?: string;
}

export interface Table {
  /** At least one. */
  rows: Row[];
  /** Left out for blanks. */
  separator?: string;
  /** Most lines have tabs, so that a field may have spaces. */
  tabbed: boolean;
  /** It opens with the comments that networkx puts above an adjacency list, or KONECT above a bipartite graph. */
  networkx: boolean;
  bipartite: boolean;
}

export function isNumber(field = ""): boolean {
  return /^[+-]?(\d+([.,]\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(field);
}

export function isIndex(field: string): boolean {
  return /^(0|[1-9]\d*)$/.test(field);
}

/** The heading that nauty's listg puts above each graph. */
export function isOrderLine({ fields }: Row): boolean {
  return fields[0] === "Graph" && /^Graph \d+, order \d+\.$/.test(fields.join(" "));
}

/** The share of a column's values that these other columns have too. */
export function overlap(rows: readonly Row[], column: number, others: number[]): number {
  const known = new Set(rows.flatMap(({ fields }) => others.map((other) => fields[other])));
  const values = [...new Set(rows.map(({ fields }) => fields[column]))];
  return values.filter((value) => known.has(value)).length / values.length;
}

/** The value of a field that `isNumber`. */
export function numberOf(field: string): number {
  return Number(field.replace(",", "."));
}

/** How a label is spelled, such as "Aa0" for "Node12". */
export function styleOf(label: string): string {
  return label
    .replace(/\p{Lu}+/gu, "A")
    .replace(/\p{Ll}+/gu, "a")
    .replace(/\d+/g, "0");
}
