// Gaussian elimination of a sparse matrix, row by row, modulo eight primes at once and with no search for pivots.
//
//   matrix   u32 addresses: 0 and 4 the starts and columns of the rows' entries, 8 the numbers of their values,
//            12 and 16 the starts and columns left of the diagonal, 20 and 24 those right of it; 28 the rows of a block
//   batch    0 the primes   32 the products of the pivots   64 u32 addresses: the values, the row, the finished rows
//
// A residue is a u32, and eight make an entry. The row at hand has a u64 for each column and prime, and is all zeros
// between rows. It gains its own entries, and at most one product below p^2 for each entry left of the diagonal. The
// caller takes primes with (entries + 1) p^2 < 2^64, so nothing overflows. A pivot that is 0 makes its product 0.

function inverse(value: i32, prime: i32): u64 {
  let a = value;
  let b = prime;
  let x: i32 = 1;
  let y: i32 = 0;
  while (b > 0) {
    const quotient = a / b;
    const rest = a - quotient * b;
    const next = x - quotient * y;
    a = b;
    b = rest;
    x = y;
    y = next;
  }
  return x < 0 ? x + prime : x;
}

/** Takes the residue of one sum, and clears it. */
function taken(sum: usize, prime: u64): u64 {
  const value = load<u64>(sum);
  store<u64>(sum, 0);
  return value % prime;
}

/** Adds a finished row times the entry at `factor`. */
function addRow(row: usize, factor: usize, columns: usize, end: usize, entries: usize): void {
  const first = v128.load(factor);
  const second = v128.load(factor, 16);
  if (!v128.any_true(v128.or(first, second))) return;
  for (let at = columns, entry = entries; at < end; at += 4, entry += 32) {
    const sum = row + 64 * load<u32>(at);
    const low = v128.load(entry);
    const high = v128.load(entry, 16);
    v128.store(sum, i64x2.add(v128.load(sum), i64x2.extmul_low_i32x4_u(low, first)));
    v128.store(sum, i64x2.add(v128.load(sum, 16), i64x2.extmul_high_i32x4_u(low, first)), 16);
    v128.store(sum, i64x2.add(v128.load(sum, 32), i64x2.extmul_low_i32x4_u(high, second)), 32);
    v128.store(sum, i64x2.add(v128.load(sum, 48), i64x2.extmul_high_i32x4_u(high, second)), 48);
  }
}

/** Finishes rows first..end-1. Each is stored right of its diagonal, over minus its pivot. A batch has 128 bytes. */
export function eliminate(matrix: usize, batch: usize, first: u32, end: u32): void {
  const rightStarts = load<usize>(matrix, 20);
  const right = load<usize>(matrix, 24);
  const row = load<usize>(batch, 68);
  const finished = load<usize>(batch, 72);
  const factor = batch + 96;
  for (let i = first; i < end; i++) {
    const rowStart = load<usize>(matrix) + 4 * i;
    for (let at = load<u32>(rowStart); at < load<u32>(rowStart, 4); at++) {
      const sum = row + 64 * load<u32>(load<usize>(matrix, 4) + 4 * at);
      const value = load<usize>(batch, 64) + 32 * load<u32>(load<usize>(matrix, 8) + 4 * at);
      for (let lane: u32 = 0; lane < 8; lane++)
        store<u64>(sum + 8 * lane, load<u64>(sum + 8 * lane) + load<u32>(value + 4 * lane));
    }
    const left = load<usize>(matrix, 12) + 4 * i;
    for (let at = load<u32>(left); at < load<u32>(left, 4); at++) {
      const column = load<u32>(load<usize>(matrix, 16) + 4 * at);
      for (let lane: u32 = 0; lane < 8; lane++)
        store<u32>(factor + 4 * lane, u32(taken(row + 64 * column + 8 * lane, load<u32>(batch + 4 * lane))));
      const start = load<u32>(rightStarts + 4 * column);
      addRow(row, factor, right + 4 * start, right + 4 * load<u32>(rightStarts + 4 * column, 4), finished + 32 * start);
    }
    for (let lane: u32 = 0; lane < 8; lane++) {
      const prime: u64 = load<u32>(batch + 4 * lane);
      const pivot = taken(row + 64 * i + 8 * lane, prime);
      const product = batch + 32 + 4 * lane;
      if (i % load<u32>(matrix, 28) === 0) store<u32>(product, u32((pivot * load<u32>(product)) % prime));
      const scale = prime - inverse(i32(pivot), i32(prime));
      for (let at = load<u32>(rightStarts + 4 * i); at < load<u32>(rightStarts + 4 * i, 4); at++) {
        const entry = taken(row + 64 * load<u32>(right + 4 * at) + 8 * lane, prime);
        store<u32>(finished + 32 * at + 4 * lane, u32((entry * scale) % prime));
      }
    }
  }
}
