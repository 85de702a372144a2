// A shortcut for small tilings. Most steps of a sweep only pass a covered cell; here a state leaps over those, straight
// to its first free cell. It keeps no wiring, statistic or snapshot, so it serves only jobs of a second or so.
import { LimitError } from "../errors.js";
import type { ChoiceSystem } from "../problems/system.js";
import type { Block } from "../wasm/heap.js";
import type { Work } from "../work.js";
import { positions } from "./order/orders.js";
import { Candidates } from "./plan/candidates.js";
import { frontierOf } from "./plan/frontier.js";
import { orBits, reserve } from "./steps/layout.js";
import { soloMachine } from "./sweep/machine.js";

const MAX_SITES = 150;
/** On a board this many times as long as a piece, the rows repeat often enough for the sweep's replay to win. */
const REPLAY_WINS = 5;
const MAX_ENTRIES = 16_000_000;
const MAX_BYTES = 2 ** 28;
const ENTRY_BYTES = 24;
/** One state has at most this many successors. */
const SLACK = 64;

/** The count, or undefined if the system is not of this kind, or its tables or its count prove too large. */
export function* countByLeaps(system: ChoiceSystem, maxMemory: number): Work<bigint | undefined> {
  const compiled = compile(system);
  if (!compiled) return undefined;
  const { programs, span } = compiled;
  const machine = soloMachine(Math.min(maxMemory, MAX_BYTES));
  const { heap, kernels } = machine;
  try {
    const lists = Array.from({ length: system.sites + 1 }, () => ({
      block: heap.allocate(4 * SLACK * ENTRY_BYTES),
      count: 0,
    }));
    const [cursors, sieve] = [heap.allocate(8 * (span + 1)), heap.allocate(kernels.scratchBytes())];
    heap.words.set([0, 0, 1, 0, 0, 0], lists[0].block.at / 4);
    lists[0].count = 1;
    let spent = 0;
    for (const [site, own] of lists.entries()) {
      spent += own.count;
      if (spent > MAX_ENTRIES) return undefined;
      const slots = Math.ceil(1.2 * own.count) + 1;
      const table = heap.allocate(ENTRY_BYTES * (slots + 1));
      kernels.zero(table.at, table.bytes);
      const states = kernels.gather(own.block.at, own.count, table.at, slots);
      heap.free(table);
      if (states < 0) return undefined;
      if (site === system.sites)
        return total(system, new BigUint64Array(heap.memory.buffer, own.block.at, 3 * states), span);

      const program = heap.store(programs[site]);
      const ahead = lists.slice(site + 1, site + span + 1);
      const hasMoves = programs[site][4] > 0;
      for (let done = 0; hasMoves && done < states; ) {
        for (const list of ahead) {
          if (ENTRY_BYTES * (list.count + 2 * SLACK) < list.block.bytes) continue;
          const larger: Block = heap.allocate(3 * list.block.bytes);
          kernels.move(larger.at, list.block.at, ENTRY_BYTES * list.count);
          heap.free(list.block);
          list.block = larger;
        }
        const ends = ahead.flatMap(({ block, count }) => [
          block.at + ENTRY_BYTES * count,
          block.at + block.bytes - ENTRY_BYTES * (SLACK + 2),
        ]);
        heap.words.set(ends, cursors.at / 4 + 2);
        done = kernels.leap(program.at, own.block.at, done, states, cursors.at, sieve.at);
        ahead.forEach((list, i) => {
          list.count = (heap.words[cursors.at / 4 + 2 * (i + 1)] - list.block.at) / ENTRY_BYTES;
        });
      }
      heap.free(program);
      heap.free(own.block);
      yield { done: site / system.sites };
    }
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
  } finally {
    machine.release();
  }
  return undefined;
}

/** The counts of the finished states that have used each supply that must be used. */
function total({ rules }: ChoiceSystem, entries: BigUint64Array, span: number): bigint {
  const needed = rules.reduce(
    (bits, rule, i) => (rule.kind === "tally" && (rule.min ?? 0n) > 0n ? bits | (1n << BigInt(span + i)) : bits),
    0n,
  );
  let sum = 0n;
  for (let i = 0; i < entries.length; i += 3)
    if ((entries[i] & needed) === needed) sum += entries[i + 1] + (entries[i + 2] << 62n);
  return sum;
}

/** A program of assembly/sweep/leaps.ts for each site, and how many bits of a key are sites. */
function compile(system: ChoiceSystem): { programs: number[][]; span: number } | undefined {
  const { sites, choices, rules, escapes, board } = system;
  if (board?.points.length !== sites || sites > MAX_SITES || choices.some((choice) => choice.weight !== 1n))
    return undefined;
  const supplies = choices.map((): number[] => []);
  for (const [index, rule] of rules.entries()) {
    if (
      rule.kind !== "tally" ||
      rule.max !== 1n ||
      (rule.min ?? 0n) > 1n ||
      rule.amounts.some((amount) => amount !== 1n)
    )
      return undefined;
    for (const choice of rule.choices) supplies[choice].push(index);
  }
  const [{ order }] = new Candidates(frontierOf(system, "sweep"), board, false).list;
  const position = positions(order);
  const made = order.map((): number[] => []);
  let span = 1;
  choices.forEach((choice, index) => {
    let [first, last] = [sites, 0];
    for (const site of choice.sites) {
      first = Math.min(first, position[site]);
      last = Math.max(last, position[site]);
    }
    made[first].push(index);
    span = Math.max(span, last - first + 1);
  });
  if (span + Math.max(rules.length, 1) > 64 || made.some((list) => list.length > SLACK)) return undefined;

  if (rules.length === 0 && sites > REPLAY_WINS * span) return undefined;

  const programs = made.map((list, step) => {
    const code = [0, 0, 0, 0, list.length, 0];
    for (const choice of list) {
      const move = reserve(code, 4);
      for (const site of choices[choice].sites) orBits(code, move, position[site] - step, 1);
      for (const rule of supplies[choice]) orBits(code, move, span + rule, 1);
    }
    const ways = new Map<number, number>();
    for (let bit = 0; bit < span; bit++) {
      orBits(code, 0, bit, 1);
      const around = escapes?.[order[step + bit]]?.map((site) => position[site] - step);
      if (!around || around.some((near) => near >= 64)) continue;
      orBits(code, 2, bit, 1);
      for (const near of around) {
        if (near < 0) continue;
        if (!ways.has(near - bit)) ways.set(near - bit, code.push(0, 0, (near - bit) & 63, 0) - 4);
        orBits(code, ways.get(near - bit) as number, bit, 1);
      }
    }
    code[5] = ways.size;
    return code;
  });
  return { programs, span };
}
