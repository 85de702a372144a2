// A partial solution of a system of choices: which choices are still live, and how to take one and take it back.
//
// A table of lists has the address of each list, and of the end of the last. A set is a list of pairs: the address of a
// word of `live`, and bits of it. Sums are doubles, which are exact as their amounts add up to at most 2^51.

import { spend } from "./effort";

/** All fields are u32. */
@unmanaged
export class Position {
  sites: u32;
  choices: u32;
  sums: u32;
  /** Tables of lists. The first `sites` sets need exactly one choice. Taking a choice hides the others of its sets. */
  sets: usize;
  sitesOf: usize;
  /** By choice: its further sets; and one set of its own, with the choices that only it excludes. */
  groupsOf: usize;
  conflicts: usize;
  /** Pairs of a choice and its color, and by choice pairs of an agreement and the color. */
  agreements: usize;
  agreementsOf: usize;
  /** Entries of a u32 choice and an f64 amount, and by choice the same with the number of the sum. */
  terms: usize;
  termsOf: usize;
  /** A Sum for each. */
  states: usize;
  /** A bit for each choice that is neither taken nor hidden; and by site, how many of its choices are live. */
  live: usize;
  liveAt: usize;
  /** By agreement, how many of its choices are taken. */
  agreed: usize;
  /** Room for a u32 for each choice; for two for each site, and one more; and for one for each sum. */
  trail: usize;
  forced: usize;
  tight: usize;
}

@unmanaged
export class Sum {
  /** How far its least total is below its max, and its greatest total above its min. */
  roomAbove: f64;
  roomBelow: f64;
  /** The greatest total less the least. */
  span: f64;
  largest: f64;
  /** It is among the tight sums. */
  isTight: u32;
  /** Its rooms follow from its live choices, as those of a clause do. */
  isClause: u32;
}

export const TERM: usize = 12;
/** Added to the count of a covered site, so that it never looks forced or stranded. */
export const COVERED: i32 = 1 << 29;

export let position = changetype<Position>(0);
/** The end of the trail, which has each hidden choice, and the complement of each taken one. */
export let trail: usize = 0;
/** The ends of two stacks: the sites with at most one live choice, and the sums with less room than their largest amount. */
let forced: usize = 0;
let tight: usize = 0;
let failed = false;

export function startOf(table: usize, list: usize): usize {
  return load<usize>(table + 4 * list);
}

export function endOf(table: usize, list: usize): usize {
  return load<usize>(table + 4 * list, 4);
}

export function sumAt(sum: usize): Sum {
  return changetype<Sum>(position.states + 40 * sum);
}

export function liveAt(site: usize): i32 {
  return load<i32>(position.liveAt + 4 * site);
}

export function isLive(choice: usize): bool {
  return ((load<u32>(position.live + 4 * (choice >> 5)) >> u32(choice)) & 1) !== 0;
}

/** The lowest of some bits of a word of `live`. */
export function choiceAt(word: usize, bits: u32): usize {
  return 8 * (word - position.live) + ctz(bits);
}

function flip(choice: usize): void {
  const word = position.live + 4 * (choice >> 5);
  store<u32>(word, load<u32>(word) ^ (1 << u32(choice)));
}

/** Hides the choices of the list from `barred` up to `end`, and draws the conclusions. False if there is no solution. */
export function openPosition(start: Position, barred: usize, end: usize): bool {
  position = start;
  trail = start.trail;
  forced = start.forced;
  tight = start.tight;
  for (let site: usize = 0; site < start.sites; site++) {
    store<usize>(forced, site);
    forced += 4 * usize(liveAt(site) === 1);
    if (liveAt(site) === 0) failed = true;
  }
  for (let sum: usize = 0; sum < start.sums; sum++) review(sum);
  for (let at = barred; at < end; at += 4) hide(load<usize>(at));
  return settle();
}

/** Writes the choices that are taken to `out`, and returns how many there are. */
export function takenChoices(out: usize): u32 {
  let count: u32 = 0;
  for (let at = position.trail; at < trail; at += 4)
    if (load<i32>(at) < 0) store<i32>(out + 4 * count++, ~load<i32>(at));
  return count;
}

/** Takes a live choice and all that follows from it. False means a dead end. Either way `undoTo` takes it back. */
export function choose(choice: usize): bool {
  take(choice);
  return settle();
}

function settle(): bool {
  while (tight > position.tight || (forced > position.forced && !failed)) {
    if (tight > position.tight) {
      tight -= 4;
      const sum = load<usize>(tight);
      sumAt(sum).isTight = 0;
      if (!failed) revise(sum);
      continue;
    }
    forced -= 4;
    const site = load<usize>(forced);
    if (liveAt(site) !== 1) continue;
    let at = startOf(position.sets, site);
    while (!(load<u32>(load<usize>(at)) & load<u32>(at, 4))) at += 8;
    take(choiceAt(load<usize>(at), load<u32>(load<usize>(at)) & load<u32>(at, 4)));
  }
  const possible = !failed;
  forced = position.forced;
  failed = false;
  return possible;
}

function take(choice: usize): void {
  const p = position;
  spend(25);
  flip(choice);
  store<i32>(trail, ~i32(choice));
  trail += 4;
  const hidden = trail;
  for (let at = startOf(p.sitesOf, choice); at < endOf(p.sitesOf, choice); at += 4) {
    const site = load<usize>(at);
    store<i32>(p.liveAt + 4 * site, liveAt(site) + COVERED);
    hideSet(p.sets, site);
  }
  for (let at = startOf(p.groupsOf, choice); at < endOf(p.groupsOf, choice); at += 4) hideSet(p.sets, load<usize>(at));
  hideSet(p.conflicts, choice);
  discount(hidden);
  for (let at = startOf(p.agreementsOf, choice); at < endOf(p.agreementsOf, choice); at += 8) {
    const count = p.agreed + 4 * load<usize>(at);
    store<u32>(count, load<u32>(count) + 1);
    if (load<u32>(count) === 1) agree(load<usize>(at), load<u32>(at, 4));
  }
  shiftSums(choice, true, -1);
}

/** Puts the live choices of a set on the trail. `discount` must follow. */
function hideSet(table: usize, set: usize): void {
  let out = trail;
  const end = endOf(table, set);
  spend((end - startOf(table, set)) / 6);
  for (let at = startOf(table, set); at < end; at += 8) {
    const word = load<usize>(at);
    let bits = load<u32>(word) & load<u32>(at, 4);
    store<u32>(word, load<u32>(word) ^ bits);
    for (; bits; bits &= bits - 1, out += 4) store<usize>(out, choiceAt(word, bits));
  }
  trail = out;
}

function hide(choice: usize): void {
  flip(choice);
  store<usize>(trail, choice);
  trail += 4;
  discount(trail - 4);
}

/** Takes the choices on the trail from `from` on out of their sites' counts and their sums. */
function discount(from: usize): void {
  const sitesOf = position.sitesOf;
  const counts = position.liveAt;
  let out = forced;
  let stranded = 0;
  let bytes: usize = 0;
  for (let entry = from, last = trail; entry < last; entry += 4) {
    const end = endOf(sitesOf, load<usize>(entry));
    let at = startOf(sitesOf, load<usize>(entry));
    for (bytes += 16 + end - at; at < end; at += 4) {
      // Sign bits stand in for the tests left < 2 and left < 1, which a processor cannot predict.
      const site = load<usize>(at);
      const left = load<i32>(counts + 4 * site) - 1;
      store<i32>(counts + 4 * site, left);
      store<usize>(out, site);
      out += ((left - 2) >> 31) & 4;
      stranded |= left - 1;
    }
  }
  forced = out;
  if (stranded < 0) failed = true;
  spend(bytes / 2);
  if (position.sums) for (let entry = from; entry < trail; entry += 4) shiftSums(load<usize>(entry), false, -1);
}

function agree(agreement: usize, color: u32): void {
  const end = endOf(position.agreements, agreement);
  spend((end - startOf(position.agreements, agreement)) / 4);
  for (let at = startOf(position.agreements, agreement); at < end && !failed; at += 8)
    if ((color === 0 || load<u32>(at, 4) !== color) && isLive(load<usize>(at))) hide(load<usize>(at));
}

/** Taking a choice of positive amount raises a sum's least total, and hiding it lowers the greatest. +1 takes that back. */
function shiftSums(choice: usize, taken: bool, sign: f64): void {
  const end = endOf(position.termsOf, choice);
  for (let at = startOf(position.termsOf, choice); at < end; at += TERM) {
    const sum = sumAt(load<usize>(at));
    const amount = load<f64>(at, 4);
    const room = changetype<usize>(sum) + 8 * usize(amount > 0 !== taken);
    store<f64>(room, load<f64>(room) + sign * abs(amount));
    sum.span += sign * abs(amount);
    spend(4);
    if (sign < 0) review(load<usize>(at));
  }
}

function review(number: usize): void {
  const sum = sumAt(number);
  const room = min(sum.roomAbove, sum.roomBelow);
  if (room < 0) failed = true;
  else if (room < sum.largest && room < sum.span && !sum.isTight) {
    sum.isTight = 1;
    store<usize>(tight, number);
    tight += 4;
  }
}

/** Hides the choices that a sum has no room for, and forces those that it cannot do without. */
function revise(number: usize): void {
  const sum = sumAt(number);
  const end = endOf(position.terms, number);
  spend((end - startOf(position.terms, number)) / 3);
  for (let at = startOf(position.terms, number); at < end && !failed; at += TERM) {
    const choice = load<usize>(at);
    if (!isLive(choice)) continue;
    const amount = load<f64>(at, 4);
    const site = load<usize>(startOf(position.sitesOf, choice));
    if (abs(amount) > (amount > 0 ? sum.roomAbove : sum.roomBelow)) hide(choice);
    else if (abs(amount) > (amount > 0 ? sum.roomBelow : sum.roomAbove) && liveAt(site) > 1) {
      // Hiding the other choices of one of its sites forces this one.
      const hidden = trail;
      flip(choice);
      hideSet(position.sets, site);
      flip(choice);
      discount(hidden);
    }
  }
}

export function undoTo(mark: usize): void {
  const p = position;
  const sitesOf = p.sitesOf;
  const counts = p.liveAt;
  for (let entry = mark, last = trail; entry < last; entry += 4) {
    const taken = load<i32>(entry) < 0;
    const choice = usize(taken ? ~load<i32>(entry) : load<i32>(entry));
    const change = taken ? -COVERED : 1;
    flip(choice);
    for (let at = startOf(sitesOf, choice), end = endOf(sitesOf, choice); at < end; at += 4)
      store<i32>(counts + 4 * load<usize>(at), load<i32>(counts + 4 * load<usize>(at)) + change);
    if (p.sums) shiftSums(choice, taken, 1);
    if (!taken) continue;
    for (let at = startOf(p.agreementsOf, choice); at < endOf(p.agreementsOf, choice); at += 8)
      store<u32>(p.agreed + 4 * load<usize>(at), load<u32>(p.agreed + 4 * load<usize>(at)) - 1);
  }
  trail = mark;
}
