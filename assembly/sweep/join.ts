// Joins of two tensors. An entry is a number for each term of a polynomial, or a u64 tropical score and a number. A
// number is u32 limbs, lowest first, and is never negative. Tropical scores add up in a product, the greater one wins
// in a sum, and 0 is none.
//
//   form   u32: 0 the address of the first entry   4 terms   8 bytes from one term to the next   12 bytes of those in use
//   join   0, 16 and 32 the forms of the two factors and of the result   48 whether there are tropical scores
//          52, 56 the start and end of a list of offsets, and 60, 64 of another. Each has three u32 for every way
//
// limb + limb * limb + carry is at most 2^64 - 1, and the caller gives a result the bits of both factors and of the count
// of its products. So no carry runs past the end of a number.
import { owns } from "./owners";

function addProduct(result: usize, long: usize, longBytes: usize, short: usize, shortBytes: usize): void {
  for (let j: usize = 0; j < shortBytes; j += 4) {
    const factor: u64 = load<u32>(short + j);
    if (factor === 0) continue;
    let carry: u64 = 0;
    let at = result + j;
    for (let i = long; i < long + longBytes; i += 4, at += 4) {
      carry += factor * load<u32>(i) + load<u32>(at);
      store<u32>(at, u32(carry));
      carry >>= 32;
    }
    for (; carry !== 0; at += 4) {
      carry += load<u32>(at);
      store<u32>(at, u32(carry));
      carry >>= 32;
    }
  }
}

function joinCounts(job: usize, first: usize, second: usize, result: usize): void {
  const firstBytes = load<usize>(job, 12);
  const secondBytes = load<usize>(job, 28);
  for (let way = load<usize>(job, 52), end = load<usize>(job, 56); way < end; way += 12)
    addProduct(
      result + load<usize>(way, 8),
      first + load<usize>(way),
      firstBytes,
      second + load<usize>(way, 4),
      secondBytes,
    );
}

/** Terms past the result's last are dropped. */
function joinTerms(job: usize, first: usize, second: usize, result: usize): void {
  const terms = load<usize>(job, 36);
  for (let way = load<usize>(job, 52); way < load<usize>(job, 56); way += 12) {
    for (let j: usize = 0; j < min(load<usize>(job, 20), terms); j++) {
      const short = second + load<usize>(way, 4) + j * load<usize>(job, 24);
      let used = load<usize>(job, 28);
      while (used > 0 && load<u32>(short + used - 4) === 0) used -= 4;
      for (let i: usize = 0; used > 0 && i < min(load<usize>(job, 4), terms - j); i++) {
        const long = first + load<usize>(way) + i * load<usize>(job, 8);
        addProduct(
          result + load<usize>(way, 8) + (i + j) * load<usize>(job, 40),
          long,
          load<usize>(job, 12),
          short,
          used,
        );
      }
    }
  }
}

function joinBest(job: usize, first: usize, second: usize, result: usize): void {
  for (let way = load<usize>(job, 52); way < load<usize>(job, 56); way += 12) {
    const a = first + load<usize>(way);
    const b = second + load<usize>(way, 4);
    const c = result + load<usize>(way, 8);
    const score = load<u64>(a) + load<u64>(b);
    if (load<u64>(a) === 0 || load<u64>(b) === 0 || score < load<u64>(c)) continue;
    if (score > load<u64>(c)) for (let at: usize = 0; at < load<usize>(job, 40); at += 4) store<u32>(c + at, 0, 8);
    store<u64>(c, score);
    addProduct(c + 8, a + 8, load<usize>(job, 12), b + 8, load<usize>(job, 28));
  }
}

/**
 * Adds a product to the result for each way of the one list with each of the other, from these offsets. Ways of the
 * other list with different offsets in the result reach different entries, so that offset tells which owner takes a way.
 */
export function join(
  job: usize,
  firstOffset: usize,
  secondOffset: usize,
  resultOffset: usize,
  owner: u32,
  owners: u32,
): void {
  const plain = load<usize>(job, 4) === 1 && load<usize>(job, 20) === 1;
  for (let way = load<usize>(job, 60); way < load<usize>(job, 64); way += 12) {
    if (!owns(load<u32>(way, 8), owner, owners)) continue;
    const first = load<usize>(job) + firstOffset + load<usize>(way);
    const second = load<usize>(job, 16) + secondOffset + load<usize>(way, 4);
    const result = load<usize>(job, 32) + resultOffset + load<usize>(way, 8);
    if (load<usize>(job, 48)) joinBest(job, first, second, result);
    else if (plain) joinCounts(job, first, second, result);
    else joinTerms(job, first, second, result);
  }
}

/** Sets in the entry at `result` every bit that one of so many entries has. */
export function overlay(entries: usize, count: usize, bytes: usize, result: usize): void {
  for (let entry = entries; entry < entries + count * bytes; entry += bytes)
    for (let at: usize = 0; at < bytes; at += 4)
      store<u32>(result + at, load<u32>(result + at) | load<u32>(entry + at));
}

/**
 * Shortens `count` numbers, `stride` bytes apart, to congruent ones of `kept` bytes plus two limbs. `powers` has the
 * place value of each higher limb, reduced to `kept` bytes, and then room for a number. Fewer than 2^31 such limbs add
 * up to less than 2^63 times the greatest place value, which the two limbs hold.
 */
export function fold(numbers: usize, count: usize, stride: usize, bytes: usize, kept: usize, powers: usize): void {
  const sum = powers + kept * ((bytes - kept) >> 2);
  for (let number = numbers; number < numbers + count * stride; number += stride) {
    for (let at: usize = 0; at < kept + 8; at += 4) store<u32>(sum + at, at < kept ? load<u32>(number + at) : 0);
    for (let at = kept; at < bytes; at += 4) addProduct(sum, powers + kept * ((at - kept) >> 2), kept, number + at, 4);
    for (let at: usize = 0; at < bytes; at += 4) store<u32>(number + at, at < kept + 8 ? load<u32>(sum + at) : 0);
  }
}
