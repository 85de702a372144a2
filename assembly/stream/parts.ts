// Sums over the ways to cut a small graph into connected parts, by tables with a value for each set of vertices. The
// value of a set is a sum over the part that has its first vertex. Numbers are cells, which cannot overflow.

import { addProduct, addProductOfThree, isZero, one, valueBytes } from "./cells";
import { effortSoFar, spend } from "./effort";

/** All fields are u32. */
@unmanaged
class Parts {
  /** The set of all vertices. */
  all: u32;
  /** By vertex, the bits of its neighbors; and by set, a u8 with the links inside it, modulo 256. A cut has fewer. */
  rows: usize;
  inside: usize;
  /** Tables: what is filled in, the value of a part, and that of the rest. */
  sums: usize;
  parts: usize;
  rests: usize;
  /** The address of a factor, by the links between a part and the rest; and 256 further for each that the root has. */
  factors: usize;
  /** The first vertex is a root that stays in the rest, and the part is a component of what is left without the root. */
  rooted: u32;
  /** A part has those of these vertices that its set has, and so many in all. */
  needed: u32;
  fewest: u32;
  most: u32;
}

function rowOf(job: Parts, set: u32): u32 {
  return load<u32>(job.rows + 4 * ctz(set));
}

// Both kernels start from a set, go on until the effort reaches `until`, and return the set that is next.

/** Counts the links inside each set. With a list of factors by that count, each connected set gets its own as its sum. */
export function measureSets(job: Parts, set: u32, until: f64, whole: usize): u32 {
  for (; set <= job.all && effortSoFar() < until; set++) {
    const links = load<u8>(job.inside + (set & (set - 1))) + popcnt(set & rowOf(job, set));
    store<u8>(job.inside + set, links);
    let reached = set & -set;
    let twice = 0;
    for (let open = whole ? reached : 0; open; ) {
      const near = set & rowOf(job, open);
      twice += popcnt(near);
      open = (open & (open - 1)) | (near & ~reached);
      reached |= near;
    }
    if (whole && reached === set) addProduct(job.sums + valueBytes * set, one, load<usize>(whole + 2 * twice));
    spend(whole ? 60 : 3);
  }
  return set;
}

/** Fills in every `step`-th set. */
export function sumParts(job: Parts, set: u32, until: f64, step: u32): u32 {
  for (; set <= job.all && effortSoFar() < until; set += step) {
    const sum = job.sums + valueBytes * set;
    const root = job.rooted ? rowOf(job, set) : 0;
    const others = job.rooted ? set & (set - 1) : set;
    const fixed = (others & -others) | (job.needed & others);
    const free = others & ~fixed;
    if (!others) addProduct(sum, one, one);
    spend(16 << popcnt(free));
    for (let more = free, isLast = !others; !isLast; more = (more - 1) & free) {
      isLast = !more;
      const part = more | fixed;
      const value = job.parts + valueBytes * part;
      if (popcnt(part) < job.fewest || popcnt(part) > job.most || isZero(value)) continue;
      const cut =
        (load<u8>(job.inside + set) - load<u8>(job.inside + part) - load<u8>(job.inside + (set ^ part))) & 255;
      const factor = load<usize>(job.factors + 4 * (256 * popcnt(part & root) + cut));
      if (factor) addProductOfThree(sum, factor, value, job.rests + valueBytes * (set ^ part));
    }
  }
  return set;
}
