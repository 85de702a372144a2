/** Tuples of value numbers, each with an outcome. The outcome FORBIDDEN rules a tuple out. */
export interface Table {
  rows: number[][];
  outcomes: number[];
  /** The outcome of every tuple that is not listed. */
  otherwise: number;
}

export const FORBIDDEN = -1;

const indexes = new WeakMap<Table, Map<string, number>>();

/** A tuple's outcome. The first call indexes the table. */
export function lookUp(table: Table, row: readonly number[]): number {
  const index = indexes.get(table) ?? new Map(table.rows.map((listed, i) => [listed.join(), table.outcomes[i]]));
  indexes.set(table, index);
  return index.get(row.join()) ?? table.otherwise;
}

/** The table with each row changed by `map`, and without the rows for which that gives false. */
export function mapRows({ rows, outcomes, otherwise }: Table, map: (row: number[]) => number[] | false): Table {
  const mapped = rows.map(map);
  return { rows: mapped.filter((row) => row !== false), outcomes: outcomes.filter((_, i) => mapped[i]), otherwise };
}

/** The same table over each site once: only tuples that give a repeated site one value can occur. */
export function distinctScope(sites: number[], table: Table): Table {
  const firstAt = new Map(sites.map((site, i): [number, number] => [site, i]).reverse());
  if (firstAt.size === sites.length) return table;
  const firsts = sites.map((site) => firstAt.get(site) as number);
  return mapRows(table, (row) => row.every((x, i) => x === row[firsts[i]]) && row.filter((_, i) => firsts[i] === i));
}

/** Every list of values below these sizes, the first changing fastest. */
export function* tuples(sizes: readonly number[]): Generator<number[]> {
  if (sizes.includes(0)) return;
  const row = sizes.map(() => 0);
  for (let column = -1; column < sizes.length; ) {
    yield [...row];
    for (column = 0; column < sizes.length && ++row[column] === sizes[column]; column++) row[column] = 0;
  }
}
