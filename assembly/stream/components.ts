// Splits the open sites into components, which no live choice and no undecided rule joins.
//
// All sites lie in one array, and a component is a segment of it, within that of its parent. Its key has the words of
// its live choices and undecided sums, each with its number, and then the rooms of those sums that are no clauses.

import { KEY_HEADER, Key, seal } from "./cache";
import { spend } from "./effort";
import { COVERED, choiceAt, endOf, isLive, liveAt, position, startOf, sumAt, TERM } from "./position";

@unmanaged
export class Component {
  /** Its segment. */
  from: usize;
  end: usize;
  /** The site to branch on. */
  site: usize;
  key: Key | null;
  /** The address after it and its key. */
  next: usize;
}

const COMPONENT: usize = 24;

/** A bit for each choice, and from the next word on for each sum; and a bit for each of those words. */
let members: usize = 0;
let summary: usize = 0;
let firstSum: usize = 0;
/** By set and then by agreement, the last split that met it. */
let stamps: usize = 0;
let agreementStamps: usize = 0;
let stamp: u32 = 0;
/** By site, an f32: how much it takes part in. A product over its choices favors a site where each has an effect. */
let degrees: usize = 0;
/** Room for a u32 for each choice; and for each site. */
let queue: usize = 0;
let found: usize = 0;
let queueEnd: usize = 0;
let lowestWord: usize = 0;
let highestWord: usize = 0;

/** `zeros` has 8 bytes for each choice, site, sum, set and agreement, and 64 more. */
export function openComponents(zeros: usize, sets: usize, agreements: usize): void {
  firstSum = (position.choices + 31) & ~31;
  members = zeros;
  summary = members + 4 * ((firstSum + position.sums + 31) >> 5);
  stamps = summary + 4 * (((summary - members) >> 7) + 1);
  agreementStamps = stamps + 4 * sets;
  degrees = agreementStamps + 4 * agreements;
  found = degrees + 4 * position.sites;
  queue = found + 4 * position.sites;
}

function isNew(at: usize): bool {
  const fresh = load<u32>(at) !== stamp;
  store<u32>(at, stamp);
  return fresh;
}

/** Adds some bits to a word of the members, and returns those that are new. */
function addMembers(word: usize, bits: u32): u32 {
  const fresh = bits & ~load<u32>(members + 4 * word);
  if (!fresh) return 0;
  store<u32>(members + 4 * word, load<u32>(members + 4 * word) | fresh);
  store<u32>(summary + 4 * (word >> 5), load<u32>(summary + 4 * (word >> 5)) | (1 << u32(word)));
  lowestWord = min(lowestWord, word);
  highestWord = max(highestWord, word);
  return fresh;
}

/** Queues the live choices of a set that are new, and returns how many are live. */
function visitSet(table: usize, set: usize): u32 {
  let count: u32 = 0;
  const end = endOf(table, set);
  spend(4 + (end - startOf(table, set)) / 3);
  for (let at = startOf(table, set); at < end; at += 8) {
    const word = load<usize>(at);
    const bits = load<u32>(word) & load<u32>(at, 4);
    count += popcnt(bits);
    for (let fresh = addMembers((word - position.live) >> 2, bits); fresh; fresh &= fresh - 1, queueEnd += 4)
      store<usize>(queueEnd, choiceAt(word, fresh));
  }
  return count;
}

/** The same for a list whose entries start with a choice. */
function visitList(table: usize, list: usize, stride: usize): void {
  spend((endOf(table, list) - startOf(table, list)) / 3);
  for (let at = startOf(table, list); at < endOf(table, list); at += stride) {
    const choice = load<usize>(at);
    if (!isLive(choice) || !addMembers(choice >> 5, 1 << u32(choice))) continue;
    store<usize>(queueEnd, choice);
    queueEnd += 4;
  }
}

/** Visits all that a choice takes part in. Its new sites go to `out`, whose new end is returned. */
function visitChoice(choice: usize, out: usize): usize {
  const p = position;
  for (let at = startOf(p.sitesOf, choice); at < endOf(p.sitesOf, choice); at += 4) {
    if (isNew(stamps + 4 * load<usize>(at))) out = visitSite(load<usize>(at), out);
  }
  let degree = f32(visitSet(p.conflicts, choice));
  for (let at = startOf(p.groupsOf, choice); at < endOf(p.groupsOf, choice); at += 4)
    if (isNew(stamps + 4 * load<usize>(at))) visitSet(p.sets, load<usize>(at));
  for (let at = startOf(p.agreementsOf, choice); at < endOf(p.agreementsOf, choice); at += 8)
    if (isNew(agreementStamps + 4 * load<usize>(at))) visitList(p.agreements, load<usize>(at), 8);
  for (let at = startOf(p.termsOf, choice); at < endOf(p.termsOf, choice); at += TERM) {
    const number = load<usize>(at);
    const sum = sumAt(number);
    const room = min(sum.roomAbove, sum.roomBelow);
    spend(4);
    if (room >= sum.span) continue;
    // A sum with little room is about to force something.
    degree += f32(sum.largest / max(room * room, 1));
    if (addMembers((firstSum + number) >> 5, 1 << u32(number))) visitList(p.terms, number, TERM);
  }
  const first = degrees + 4 * load<usize>(startOf(p.sitesOf, choice));
  store<f32>(first, load<f32>(first) * (1 + 8 * degree));
  spend(8 + (endOf(p.sitesOf, choice) - startOf(p.sitesOf, choice)) / 2);
  return out;
}

function visitSite(site: usize, out: usize): usize {
  store<f32>(degrees + 4 * site, 1);
  store<usize>(out, site);
  visitSet(position.sets, site);
  return out + 4;
}

/** Writes the key of the members at `at`, unless that is 0, and clears them. Returns the end. */
function writeKey(at: usize): usize {
  const start = at + KEY_HEADER + 4;
  let out = start;
  for (let group = lowestWord >> 5; group <= highestWord >> 5; group++) {
    for (let words = load<u32>(summary + 4 * group); words; words &= words - 1, out += 8) {
      const word = 32 * group + ctz(words);
      if (at) store<u64>(out, (u64(word) << 32) | load<u32>(members + 4 * word));
      store<u32>(members + 4 * word, 0);
    }
    store<u32>(summary + 4 * group, 0);
  }
  if (!at) return 0;
  store<usize>(start - 4, out - start);
  for (let pair = start, end = out; pair < end; pair += 8) {
    if (load<usize>(pair, 4) * 32 < firstSum) continue;
    for (let bits = load<u32>(pair); bits; bits &= bits - 1) {
      const sum = sumAt(32 * load<usize>(pair, 4) + ctz(bits) - firstSum);
      if (sum.isClause) continue;
      store<f64>(out, min(sum.roomAbove, sum.span));
      store<f64>(out, min(sum.roomBelow, sum.span), 8);
      out += 16;
    }
  }
  spend(20 + (out - start) / 2);
  return seal(changetype<Key>(at), out);
}

/**
 * The site with the fewest live choices, and of those the one that takes part in most.
 * Further ties go to the middle of a breadth-first order, which halves a long chain; or to the lowest site, where none
 * takes part in anything but sets.
 */
function bestSite(from: usize, end: usize): usize {
  let best = load<usize>(from);
  const middle = from + (((end - from) >> 3) << 2);
  for (let at = from + 4; at < end; at += 4) {
    const site = load<usize>(at);
    const degree = load<f32>(degrees + 4 * site);
    let gain = f32(liveAt(best) - liveAt(site));
    if (gain === 0) gain = degree - load<f32>(degrees + 4 * best);
    if (gain > 0 || (gain === 0 && (degree > 1 ? at <= middle : site < best))) best = site;
  }
  return best;
}

/**
 * Writes the components of a segment at `out`, and returns their end. Those before `keyLimit` get keys. With `fixed`, the
 * result does not depend on the order of the segment.
 */
export function split(from: usize, end: usize, out: usize, keyLimit: usize, fixed: bool): usize {
  if (fixed) sortSegment(from, end);
  nextStamp();
  let open = found;
  let covered = from;
  for (let at = from; at < end; at += 4) {
    const site = load<usize>(at);
    if (liveAt(site) >= COVERED) {
      store<usize>(covered, site);
      covered += 4;
    } else if (isNew(stamps + 4 * site)) {
      const component = changetype<Component>(out);
      const first = open;
      queueEnd = queue;
      lowestWord = usize.MAX_VALUE;
      highestWord = 0;
      open = visitSite(site, open);
      for (let next = queue; next < queueEnd; next += 4) open = visitChoice(load<usize>(next), open);
      // The components fill the segment from its end.
      component.from = end - (open - found);
      component.end = end - (first - found);
      component.site = bestSite(first, open);
      component.key = changetype<Key | null>(out < keyLimit ? out + COMPONENT : 0);
      out = component.next = max(writeKey(changetype<usize>(component.key)), out + COMPONENT);
    }
  }
  for (let at = found; at < open; at += 4) store<usize>(end - 4 - (at - found), load<usize>(at));
  spend((end - from) / 2);
  return out;
}

function nextStamp(): void {
  if (++stamp) return;
  memory.fill(stamps, 0, degrees - stamps);
  stamp = 1;
}

function sortSegment(from: usize, end: usize): void {
  nextStamp();
  for (let at = from; at < end; at += 4) store<u32>(stamps + 4 * load<usize>(at), stamp);
  for (let site: usize = 0, at = from; at < end; site++) {
    store<usize>(at, site);
    at += 4 * usize(load<u32>(stamps + 4 * site) === stamp);
  }
}

/** Writes the open sites of a segment as one component with no key, unless there are none. Returns the end. */
export function unsplit(from: usize, end: usize, out: usize): usize {
  const component = changetype<Component>(out);
  let fewest = COVERED;
  let at = from;
  // No site is forced, so two is the fewest there can be.
  for (const start = from; at < end && (fewest > 2 || at < start + 64); at += 4) {
    const site = load<usize>(at);
    if (liveAt(site) >= COVERED) {
      store<usize>(at, load<usize>(from));
      store<usize>(from, site);
      from += 4;
    } else if (liveAt(site) < fewest || (liveAt(site) === fewest && site < component.site)) {
      fewest = liveAt(site);
      component.site = site;
    }
    spend(2);
  }
  component.from = from;
  component.end = end;
  component.key = null;
  component.next = out + COMPONENT;
  return from < end ? component.next : out;
}
