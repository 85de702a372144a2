// A number is a row of i64 limbs in base 2^48, lowest first. The spare bits let steps add without carrying.
// A state's value is a row of such numbers, one for each term of its polynomial.

const BASE_BITS: i64 = 48;
const LOW: i64 = (i64(1) << BASE_BITS) - 1;

/**
 * Carries through one number whose limbs are below 2^62 in size, and returns its top limb, which keeps the sign.
 *
 * With a modulus M, `fold` is the limbs of 2^(48 limbs) modulo M, and M < 2^(48 limbs - 16). The overflow of the top
 * limb is at most 2^14, so overflow * fold is at most 2^62 a limb and leaves the top limb below 2^49.
 */
export function settle(number: usize, bytes: usize, fold: usize): i64 {
  const last = number + bytes - 8;
  let sum: i64 = 0;
  for (let limb = number; limb < last; limb += 8) {
    sum = (sum >> BASE_BITS) + load<i64>(limb);
    store<i64>(limb, sum & LOW);
  }
  let top = (sum >> BASE_BITS) + load<i64>(last);
  if (fold) {
    const overflow = top >> BASE_BITS;
    sum = 0;
    for (let at: usize = 0; at < bytes - 8; at += 8) {
      sum = (sum >> BASE_BITS) + load<i64>(number + at) + overflow * load<i64>(fold + at);
      store<i64>(number + at, sum & LOW);
    }
    top = (top & LOW) + (sum >> BASE_BITS) + overflow * load<i64>(fold + bytes - 8);
  }
  store<i64>(last, top);
  return top;
}

/**
 * Settles the states first..end-1, and updates a summary:
 *   0 i32 bits of the largest top limb   4 i32 lowest term that is not zero   8 i32 one past the highest
 */
export function carry(
  values: usize,
  first: u32,
  end: u32,
  terms: u32,
  bytes: usize,
  fold: usize,
  summary: usize,
): void {
  let tops: i64 = 0;
  let lowest = load<u32>(summary, 4);
  let highest = load<u32>(summary, 8);
  let number = values + bytes * terms * first;
  for (let state = first; state < end; state++) {
    for (let term: u32 = 0; term < terms; term++, number += bytes) {
      tops |= abs(settle(number, bytes, fold));
      if (term >= lowest && term < highest) continue;
      let any: i64 = 0;
      for (let at: usize = 0; at < bytes; at += 8) any |= load<i64>(number + at);
      if (any === 0) continue;
      lowest = min(lowest, term);
      highest = max(highest, term + 1);
    }
  }
  store<i32>(summary, max(load<i32>(summary), 64 - i32(clz(tops))));
  store<u32>(summary, lowest, 4);
  store<u32>(summary, highest, 8);
}

/** ORs into an i64 for each term the limbs of that term, in all the states. */
export function markTerms(values: usize, states: u32, terms: u32, bytes: usize, marks: usize): void {
  for (let state: u32 = 0, limb = values; state < states; state++) {
    for (let mark = marks; mark < marks + 8 * terms; mark += 8)
      for (const end = limb + bytes; limb < end; limb += 8) store<i64>(mark, load<i64>(mark) | load<i64>(limb));
  }
}

/** Copies `terms` numbers from each row, giving each more limbs, and settles them. */
export function reshape(
  from: usize,
  to: usize,
  first: u32,
  end: u32,
  rowBytes: usize,
  terms: u32,
  oldBytes: usize,
  newBytes: usize,
): void {
  let target = to + newBytes * terms * first;
  for (let state = first; state < end; state++) {
    let source = from + rowBytes * state;
    for (let term: u32 = 0; term < terms; term++, source += oldBytes, target += newBytes) {
      for (let at: usize = 0; at < newBytes; at += 8)
        store<i64>(target + at, at < oldBytes ? load<i64>(source + at) : 0);
      settle(target, newBytes, 0);
    }
  }
}

export function zero(at: usize, bytes: usize): void {
  memory.fill(at, 0, bytes);
}

/** Writes to each page of memory that holds nothing yet, which makes the system provide it. */
export function warm(at: usize, bytes: usize): void {
  for (let page = at; page < at + bytes; page += 4096) store<u32>(page, 0);
}

export function move(to: usize, from: usize, bytes: usize): void {
  memory.copy(to, from, bytes);
}
