// Simulated annealing on a tree of joins. A move exchanges a node's child with a child of its other child, which changes
// the cost of just two joins. It only orders the work, so no count depends on it.
//
//   tree      u32: 0 leaves   4 bytes of a set   8, 12, 16 the addresses of the children, the sets and the powers
//             24 u64 the state of the random numbers   32 f64 256 factors by which a move may raise the cost
//   set       a bit for each index that is open above a node. The indices of one word have about one size
//   powers    for each word, 65 f64 of that size, and 65 of what an index costs more where both sides have it

/** What it costs to write an entry, in products. */
const WRITING: f64 = 2;

function costOf(first: usize, second: usize, result: usize, bytes: usize, powers: usize): f64 {
  let products: f64 = 1;
  let entries = WRITING;
  for (let at: usize = 0, wordPowers = powers; at < bytes; at += 8, wordPowers += 1040) {
    const a = load<u64>(first + at);
    const b = load<u64>(second + at);
    products *=
      load<f64>(wordPowers + 8 * usize(popcnt(a | b))) * load<f64>(wordPowers + 8 * usize(popcnt(a & b)), 520);
    entries *= load<f64>(wordPowers + 8 * usize(popcnt(load<u64>(result + at))));
  }
  return products + entries;
}

/** Offers each join so many moves. The sets have room for one more node than the tree. */
export function anneal(tree: usize, rounds: u32): void {
  const leaves = load<usize>(tree);
  const bytes = load<usize>(tree, 4);
  const children = load<usize>(tree, 8) - 8 * leaves;
  const sets = load<usize>(tree, 12);
  const powers = load<usize>(tree, 16);
  const spare = sets + bytes * (2 * leaves - 1);
  let random = load<u64>(tree, 24);
  for (let round: u32 = 0; round < rounds; round++) {
    for (let node = leaves; node < 2 * leaves - 1; node++) {
      random = random * 6364136223846793005 + 1442695040888963407;
      let side = usize(random >> 63) << 2;
      if (load<usize>(children + 8 * node + side) < leaves) side ^= 4;
      const inner = load<usize>(children + 8 * node + side);
      if (inner < leaves) continue;
      const outerAt = children + 8 * node + (side ^ 4);
      const movedAt = children + 8 * inner + (usize(random >> 60) & 4);
      const outer = sets + bytes * load<usize>(outerAt);
      const moved = sets + bytes * load<usize>(movedAt);
      const kept = sets + bytes * load<usize>(movedAt ^ 4);
      const between = sets + bytes * inner;
      const above = sets + bytes * node;
      for (let at: usize = 0; at < bytes; at += 8) {
        const below = load<u64>(kept + at) | load<u64>(outer + at);
        store<u64>(spare + at, below & (load<u64>(moved + at) | load<u64>(above + at)));
      }
      const before = costOf(kept, moved, between, bytes, powers) + costOf(between, outer, above, bytes, powers);
      const after = costOf(kept, outer, spare, bytes, powers) + costOf(spare, moved, above, bytes, powers);
      if (!(after <= before * load<f64>(tree + 8 * (usize(random >> 48) & 255), 32))) continue;
      const child = load<usize>(movedAt);
      store<usize>(movedAt, load<usize>(outerAt));
      store<usize>(outerAt, child);
      for (let at: usize = 0; at < bytes; at += 8) store<u64>(between + at, load<u64>(spare + at));
    }
  }
  store<u64>(tree, random, 24);
}
