// Paths and cycles of a small graph, by a table with a value for each set of vertices and each last vertex among them:
// the method of Bellman, and of Held and Karp. Numbers are cells, which cannot overflow.

import { addProduct, clear, one, valueBytes } from "./cells";
import { spend } from "./effort";

/** All fields are u32. A factor is the address of a value. */
@unmanaged
class Subsets {
  /** By vertex: the bits of those that have an arc to it; and 32 factors, one for the arc from each. */
  rows: usize;
  factors: usize;
  /** By vertex, the factors for starting and for stopping there, or 0. */
  starts: usize;
  stops: usize;
  /** A solution has all these vertices, and so many in all. */
  needed: u32;
  fewest: u32;
  most: u32;
  /** By set, the address of its values, which are in the order of its vertices. */
  places: usize;
  values: usize;
  total: usize;
}

/** Fills in the sets from `first` up to `end`, after all smaller ones, and adds their solutions to the total. */
export function extendSubsets(job: Subsets, first: u32, end: u32): void {
  for (let set = first; set < end; set++) {
    const size = popcnt(set);
    if (size > job.most) continue;
    const stops = size >= job.fewest && (set & job.needed) === job.needed;
    store<usize>(job.places + 4 * set, job.values);
    spend(3 * size * size);
    for (let lasts = set; lasts; lasts &= lasts - 1, job.values += valueBytes) {
      const last = ctz(lasts);
      const rest = set ^ (1 << last);
      const before = load<usize>(job.places + 4 * rest);
      const value = job.values;
      clear(value);
      if (!rest && load<usize>(job.starts + 4 * last)) addProduct(value, one, load<usize>(job.starts + 4 * last));
      for (let bits = rest & load<u32>(job.rows + 4 * last); bits; bits &= bits - 1) {
        const factor = load<usize>(job.factors + 128 * last + 4 * ctz(bits));
        inline.always(addProduct(value, factor, before + valueBytes * popcnt(rest & ((bits & -bits) - 1))));
      }
      if (stops && load<usize>(job.stops + 4 * last)) addProduct(job.total, value, load<usize>(job.stops + 4 * last));
    }
  }
}
