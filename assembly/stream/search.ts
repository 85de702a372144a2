// Counts by branching on a site, drawing the conclusions, and splitting what is left into components. A frame sums over
// the choices of one site of one component, and each term is a product. Numbers are cells, which cannot overflow.

import { credit, Key, lookUp, paysAt, remember } from "./cache";
import { addProduct, clear, isZero, multiplyBy, one, valueBytes } from "./cells";
import { Component, openComponents, split, unsplit } from "./components";
import { effortSoFar, spend } from "./effort";
import {
  advance,
  allNumbers,
  Frame,
  isInPiece,
  isRoot,
  newest,
  openFrames,
  parentOf,
  pop,
  push,
  shareSize,
  shareStart,
  sumOf,
} from "./frames";
import { choiceAt, choose, endOf, position, startOf, trail, undoTo } from "./position";

/** All fields are u32. */
@unmanaged
class Search {
  sets: usize;
  agreements: usize;
  /** By choice, the address of its value. */
  factors: usize;
  /** The sites, in any order. */
  order: usize;
  /** It stops at each solution, and so neither splits nor caches. */
  lists: u32;
  /** The number of live choices tells no site from another, so it splits for the sake of the best site alone. */
  alwaysSplits: u32;
  total: usize;
  scratch: usize;
  frames: usize;
  /** The choices, components and keys of the frames. No key is added past `stackLimit`. */
  stack: usize;
  stackLimit: usize;
}

@unmanaged
class Branching extends Frame {
  /** The segment of its component. */
  from: usize;
  end: usize;
  /** The choices of its site. The components of the branch follow them. */
  choices: usize;
  /** The trail before the branch; or 0 between two branches. */
  mark: usize;
  /** The component that is next, and the end of all. */
  next: usize;
  last: usize;
  /** In a divided frame, the component that is divided in turn. */
  largest: usize;
}

enum Event {
  Pause,
  End,
  Solution,
}

/** A split into several components is taken to save this many times its cost. */
const SPLIT_GAIN: f64 = 4;

let job = changetype<Search>(0);

export function openSearch(search: Search): void {
  job = search;
  openComponents(job.scratch, job.sets, job.agreements);
  openFrames(job.frames, 2);
}

function productOf(frame: Branching): usize {
  return sumOf(frame) + valueBytes;
}

/** The root has one branch, with the choices that are taken from the start. */
export function startSearch(): void {
  const root = changetype<Branching>(push(0, allNumbers()));
  root.from = job.order;
  root.end = job.order + 4 * position.sites;
  root.choices = job.stack;
  root.branches = 1;
  root.mark = trail;
  startTerm(root, position.trail);
}

/** Goes on until the effort reaches `until`. At the end, the root's sum has been added to the total. */
export function search(until: f64): Event {
  while (effortSoFar() < until) {
    const frame = changetype<Branching>(newest);
    if (frame.mark && frame.next < frame.last && !isZero(productOf(frame))) enterComponent(frame);
    else if (frame.mark) {
      const isSolution = job.lists && frame.last === frame.choices + 4 * frame.branches && !isZero(productOf(frame));
      if (!job.lists) addProduct(sumOf(frame), one, productOf(frame));
      clear(productOf(frame));
      if (isSolution) return Event.Solution;
      undoTo(frame.mark);
      frame.mark = 0;
      advance(frame);
    } else if (frame.branch < frame.branches) enterBranch(frame);
    else if (finish(frame)) return Event.End;
  }
  return Event.Pause;
}

/** True for the root. */
function finish(frame: Branching): bool {
  const isLast = isRoot(frame);
  if (isLast) addProduct(job.total, one, sumOf(frame));
  else multiplyBy(productOf(changetype<Branching>(parentOf(frame))), sumOf(frame));
  const key = frame.key;
  if (key) remember(key, sumOf(frame), effortSoFar() - frame.started);
  pop();
  return isLast;
}

function firstNumberOf(frame: Frame): u32 {
  return shareStart(frame.firstNumber, frame.numbers, frame.branch, frame.branches);
}

function numbersOf(frame: Frame): u32 {
  return shareSize(frame.numbers, frame.branch, frame.branches);
}

function enterBranch(frame: Branching): void {
  const mark = trail;
  spend(20);
  const isOurs = frame.numbers === 1 || isInPiece(firstNumberOf(frame), numbersOf(frame));
  if (isOurs && choose(load<usize>(frame.choices + 4 * frame.branch))) {
    frame.mark = mark;
    startTerm(frame, mark);
  } else {
    undoTo(mark);
    advance(frame);
  }
}

/** Starts the product with the choices on the trail from `from` on, and finds the components. */
function startTerm(frame: Branching, from: usize): void {
  const isDivided = numbersOf(frame) > 1;
  const first = frame.choices + 4 * frame.branches;
  frame.next = first;
  frame.largest = 0;
  const caches = !job.lists && paysAt(0);
  if (isDivided || caches || job.alwaysSplits) {
    const before = effortSoFar();
    frame.last = split(frame.from, frame.end, first, caches ? job.stackLimit : 0, isDivided);
    const isSplit = first < frame.last && changetype<Component>(first).next < frame.last;
    if (caches) credit(0, (effortSoFar() - before) * (isSplit ? SPLIT_GAIN : job.alwaysSplits ? -0.1 : -1));
  } else frame.last = unsplit(frame.from, frame.end, first);

  for (let at = first, most: usize = 0; isDivided && at < frame.last; at = changetype<Component>(at).next) {
    const size = changetype<Component>(at).end - changetype<Component>(at).from;
    if (size > most) frame.largest = at;
    most = max(most, size);
  }
  // A term with nothing left to divide belongs to its first number.
  if (isDivided && !frame.largest && !isInPiece(firstNumberOf(frame), 1)) return;
  addProduct(productOf(frame), one, one);
  for (let at = from; at < trail && job.factors; at += 4) {
    const factor = load<i32>(at) < 0 ? load<usize>(job.factors + 4 * ~load<i32>(at)) : one;
    if (factor !== one) multiplyBy(productOf(frame), factor);
  }
}

function enterComponent(parent: Branching): void {
  const component = changetype<Component>(parent.next);
  const isDivided = parent.next === parent.largest;
  parent.next = component.next;
  const key: Key | null = isDivided ? null : component.key;
  const value = key ? lookUp(key, 0) : 0;
  if (value) {
    multiplyBy(productOf(parent), value);
    return;
  }
  const frame = changetype<Branching>(push(firstNumberOf(parent), isDivided ? numbersOf(parent) : 1));
  frame.key = key;
  frame.from = component.from;
  frame.end = component.end;
  frame.choices = parent.last;
  frame.mark = 0;
  for (let at = startOf(position.sets, component.site); at < endOf(position.sets, component.site); at += 8) {
    for (let bits = load<u32>(load<usize>(at)) & load<u32>(at, 4); bits; bits &= bits - 1)
      store<usize>(frame.choices + 4 * frame.branches++, choiceAt(load<usize>(at), bits));
  }
}
