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
