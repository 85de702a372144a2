// A state space for small tilings. Most steps of the hashed sweep only pass a covered cell; here each state is filed
// under its first free cell, with its count, so covered cells cost no step. It keeps no statistic and no snapshot.

import { checkSize, LimitError } from "../../errors.js";
import { sum } from "../../math/integers.js";
import { ruleKind } from "../../systems/rules/kinds.js";
import type { Linear } from "../../systems/rules/linear.js";
import { isAtMostOne } from "../../systems/rules/linear.js";
import type { ChoiceSystem } from "../../systems/system.js";
import type { Block } from "../../wasm/heap.js";
import type { Work } from "../../work.js";
import type { Plan } from "../job.js";
import { tableBytes } from "../job.js";
import type { Machine } from "../machine.js";
import { soloMachine } from "../machine.js";
import type { Opened, SpaceKind } from "../methods/sweep.js";
import type { ScanOrder } from "../order/orders.js";
import { positions } from "../order/orders.js";
import { Candidates } from "../plan/candidates.js";
import type { Frontier } from "../plan/frontier.js";
import { orBits, reserve } from "../steps/layout.js";
import { fields, isChoiceSystem } from "../systems/choices.js";
import type { Carrier, StateSpace } from "./space.js";

const MOST_SITES = 150;
/** On a board this many times as long as a piece, the rows repeat often enough for cached transitions to win. */
const CACHE_WINS = 5;
const MAX_ENTRIES = 16_000_000;
const MAX_BYTES = 2 ** 28;
const SECONDS_AN_ENTRY = 3e-8;
const ENTRY_BYTES = 24;
/** One state has at most this many successors. */
const SLACK = 64;

export const firstFreeCell: SpaceKind = {
  engine: "first free cell",
  ceiling: MAX_BYTES,

  names: ({ system, semiring, solutions, longer }) =>
    semiring === "integers" && !solutions && !longer && system.board && isChoiceSystem(system) && suppliesOf(system)
      ? ["sweep"]
      : [],

  /** A probe would cost as much as the job, so the job is tried, as far as its own limits. */
  *estimate(job) {
    const system = job.system as ChoiceSystem;
    const [{ order, width, bits }] = new Candidates(fields.frontier?.(system) as Frontier, system.board, false).list;
    const { span, made } = placed(system, order);
    const fits = span + Math.max(system.rules.length, 1) <= 64 && made.every((list) => list.length <= SLACK);
    if (!fits || (system.rules.length === 0 && system.sites > CACHE_WINS * span)) return { plans: [] };
    // Few of the frontier's patterns occur.
    const states = 2 ** (0.62 * bits.reduce((a, b) => Math.max(a, b), 0));
    const entries = states * system.sites;
    if (entries > 4 * MAX_ENTRIES) return { plans: [] };
    const [bytes, seconds] = [Math.min(ENTRY_BYTES * span * states, MAX_BYTES), entries * SECONDS_AN_ENTRY];
    const plan: Plan = {
      engine: "first free cell",
      method: "sweep",
      order,
      width,
      states,
      bounded: false,
      bytes,
      seconds,
      tentative: true,
    };
    return { plans: [plan] };
  },

  *open({ system, settings }, { order }) {
    const machine = soloMachine(Math.min(tableBytes(settings), MAX_BYTES));
    const space = new FirstFreeCell(machine, system as ChoiceSystem, order);
    // The counts travel inside the states, so there is nothing to carry.
    const carrier: Carrier<void> = { *cross() {}, result: () => [0n, space.total()] };
    return { space, carrier, release: machine.release } satisfies Opened<void>;
  },
};

/** Each rule as a supply of at most one, if the system is a small board with only such rules and no weights. */
function suppliesOf({ sites, choices, rules, board }: ChoiceSystem): Linear[] | undefined {
  if (sites > MOST_SITES || (board && board.points.length !== sites) || choices.some(({ weight }) => weight !== 1n))
    return undefined;
  const supplies = rules.map((rule) => ruleKind(rule).propagated?.(rule).sum);
  return supplies.every((supply) => supply && isAtMostOne(supply)) ? (supplies as Linear[]) : undefined;
}

/** The choices that start at each step, and how many steps a choice can span. */
function placed({ sites, choices }: ChoiceSystem, order: ScanOrder): { made: number[][]; span: number } {
  const position = positions(order.sites);
  const made = order.sites.map((): number[] => []);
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
  return { made, span };
}

class FirstFreeCell implements StateSpace<void> {
  private site = 0;
  private spent = 0;
  private readonly span: number;
  private readonly supplies: Linear[];
  private readonly programs: number[][];
  /** For each site, the entries filed under it. */
  private readonly lists: { block: Block; count: number }[];
  private readonly cursors: Block;
  private readonly filter: Block;

  constructor(
    private readonly machine: Machine,
    system: ChoiceSystem,
    order: ScanOrder,
  ) {
    const { heap, kernels } = machine;
    const { made, span } = placed(system, order);
    this.span = span;
    this.supplies = suppliesOf(system) as Linear[];
    this.programs = programsOf(system, order.sites, made, span, this.supplies);
    this.lists = Array.from({ length: system.sites + 1 }, () => ({
      block: heap.allocate(4 * SLACK * ENTRY_BYTES),
      count: 0,
    }));
    this.cursors = heap.allocate(8 * (span + 1));
    this.filter = heap.allocate(kernels.scratchBytes());
    heap.words.set([0, 0, 1, 0, 0, 0], this.lists[0].block.at / 4);
    this.lists[0].count = 1;
  }

  get finished(): boolean {
    return this.site === this.programs.length;
  }

  get states(): number {
    return this.lists[this.site].count;
  }

  get progress(): number {
    return this.site / this.programs.length;
  }

  *advance(): Work<void> {
    const { heap, kernels } = this.machine;
    const [own, code] = [this.lists[this.site], this.programs[this.site]];
    const program = heap.store(code);
    const ahead = this.lists.slice(this.site + 1, this.site + this.span + 1);
    const hasMoves = code[4] > 0;
    for (let done = 0; hasMoves && done < own.count; ) {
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
      heap.words.set(ends, this.cursors.at / 4 + 2);
      done = kernels.fileSuccessors(program.at, own.block.at, done, own.count, this.cursors.at, this.filter.at);
      ahead.forEach((list, i) => {
        list.count = (heap.words[this.cursors.at / 4 + 2 * (i + 1)] - list.block.at) / ENTRY_BYTES;
      });
    }
    heap.free(program);
    heap.free(own.block);
    this.gather(this.lists[++this.site]);
  }

  /** The counts of the finished states that have used each supply that must be used. */
  total(): bigint {
    const { block, count } = this.lists[this.site];
    const entries = new BigUint64Array(this.machine.heap.memory.buffer, block.at, 3 * count);
    const needed = sum(this.supplies.map(({ min }, i) => (min === 1n ? 1n << BigInt(this.span + i) : 0n)));
    let total = 0n;
    for (let i = 0; i < entries.length; i += 3)
      if ((entries[i] & needed) === needed) total += entries[i + 1] + (entries[i + 2] << 62n);
    return total;
  }

  /** Adds up a list's entries of equal keys. */
  private gather(list: { block: Block; count: number }): void {
    const { heap, kernels } = this.machine;
    this.spent += list.count;
    checkSize(this.spent, "states", MAX_ENTRIES);
    const slots = Math.ceil(1.2 * list.count) + 1;
    const table = heap.allocate(ENTRY_BYTES * (slots + 1));
    kernels.zero(table.at, table.bytes);
    list.count = kernels.gather(list.block.at, list.count, table.at, slots);
    heap.free(table);
    if (list.count < 0) throw new LimitError("a count is past the 124 bits that a state holds");
  }
}

/** A program of assembly/sweep/first-free-cell.ts for each site. */
function programsOf(
  { choices, neighbors }: ChoiceSystem,
  order: number[],
  made: number[][],
  span: number,
  rules: Linear[],
): number[][] {
  const position = positions(order);
  const supplies = choices.map((): number[] => []);
  for (const [index, rule] of rules.entries()) for (const choice of rule.choices) supplies[choice].push(index);
  return made.map((list, step) => {
    const code = [0, 0, 0, 0, list.length, 0];
    for (const choice of list) {
      const move = reserve(code, 4);
      for (const site of choices[choice].sites) orBits(code, move, position[site] - step, 1);
      for (const rule of supplies[choice]) orBits(code, move, span + rule, 1);
    }
    const ways = new Map<number, number>();
    for (let bit = 0; bit < span; bit++) {
      orBits(code, 0, bit, 1);
      const around = neighbors?.[order[step + bit]]?.map((site) => position[site] - step);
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
}
