// A phase is a half row applied to given blocks. Once the blocks repeat from row to row, the phases are reused.

import { LimitError } from "../../../errors.js";
import { soloMachine } from "../../../wasm/machine.js";
import type { Work } from "../../../work.js";
import { equal, lowestScore } from "../steps/step.js";
import type { Blocks, Reached } from "./blocks.js";
import { Columns, heightOf, landingOf, reachedBy, rowsOf, sameBlocks, TILE, tilesFor } from "./blocks.js";
import type { Cut } from "./cut.js";
import { type Graph, graphOf, loadOf, MAX_ROWS } from "./graph.js";
import { type Half, shared } from "./halves.js";
import { TILE_BYTES } from "./pool.js";

/** One side of a block's map: its rows, 32 to a tile, and where those tiles are in their layer. */
export interface Side {
  /** By row, a state of the graph, or -1. */
  states: Int32Array;
  /** By tile, its number for the first group of columns. Each later group is `stride` further. */
  tiles: Int32Array;
  stride: number;
}

/** What a half does to one block, the same for all its groups of columns. */
export interface BlockMap {
  graph: Graph;
  groups: number;
  before: Side;
  after: Side;
}

export interface Phase {
  half: Half;
  before: Blocks;
  after: Blocks;
  maps: BlockMap[];
  /** The least that it adds to the statistic. */
  lowScore: number;
  /** log2 of a bound on what it multiplies a limb by. */
  growth(backward: boolean): number;
}

/** The number of each block's first tile, and after them the number of tiles. */
export function firstTiles(blocks: Blocks): number[] {
  const firsts = [0];
  for (const block of blocks.list)
    firsts.push(firsts[firsts.length - 1] + tilesFor(block.columns.length) * heightOf(block, blocks));
  return firsts;
}

export function tilesIn(blocks: Blocks): number {
  return firstTiles(blocks)[blocks.list.length];
}

/** Where a half leads from these keys. */
interface Found {
  keys: Int32Array;
  graph: Graph;
  load: number;
  reached: Reached[];
}

/** Planning stops at a layer this many times too large. Below that, a refusal has the whole job's figures. */
const HOPELESS = 4;
const GRAPH_BYTES = 2 ** 28;

/** Finds phases and remembers them, within a budget of edges for all. */
export class Phases {
  /** In all the graphs so far. */
  edges = 0;
  /** In one layer so far. */
  mostTiles = 0;
  private readonly known = new Map<Half, Phase[]>();
  /** Graphs are kept apart from phases, as large blocks repeat many rows before the small ones do. */
  private readonly graphs = new Map<Half, Found[]>();
  private readonly columns = new Map<Cut, Columns>();

  constructor(
    private readonly budget: number,
    private readonly maxMemory: number,
  ) {}

  get overflows(): boolean {
    return TILE_BYTES * this.mostTiles > HOPELESS * this.maxMemory;
  }

  /** Undefined past the budget, past the memory, or where blocks do not suit the states. */
  *of(half: Half, before: Blocks): Work<Phase | undefined> {
    const earlier = this.known.get(half) ?? [];
    const known = earlier.find((phase) => phase.before === before);
    if (known) return known;
    const rows: Int32Array[] = [];
    const found: Found[] = [];
    for (const block of before.list) {
      if (TILE * heightOf(block, before) > Math.min(this.budget - this.edges, MAX_ROWS)) return undefined;
      const { keys, states } = rowsOf(block, before, half.before);
      const reach = yield* this.graphOf(half, keys);
      if (!reach) return undefined;
      this.edges += states.length;
      rows.push(states);
      found.push(reach);
      yield {};
    }
    const landing = landingOf(
      before,
      found.map(({ reached }) => reached),
      this.columnsAt(half.after),
    );
    if (!landing) return undefined;
    this.mostTiles = Math.max(this.mostTiles, tilesIn(landing.blocks));
    if (this.overflows) return undefined;
    const after = earlier.find((phase) => sameBlocks(phase.after, landing.blocks))?.after ?? landing.blocks;

    const [from, to] = [firstTiles(before), firstTiles(after)];
    const outputs = before.list.map(() => ({ states: [] as Int32Array[], tiles: [] as number[] }));
    after.list.forEach((block, index) => {
      const height = heightOf(block, after);
      let first = to[index];
      block.bands.forEach(({ source }, band) => {
        outputs[source].states.push(landing.states[index][band]);
        for (let group = 0; group < tilesFor(block.columns.length); group++)
          outputs[source].tiles.push(first + group * height);
        first += tilesFor(after.sources[source].length);
      });
    });
    const maps = before.list.map((block, index): BlockMap => {
      const height = rows[index].length / TILE;
      const tiles = Int32Array.from({ length: height }, (_, tile) => from[index] + tile);
      return {
        graph: found[index].graph,
        groups: tilesFor(block.columns.length),
        before: { states: rows[index], tiles, stride: height },
        after: { states: padded(outputs[index].states), tiles: Int32Array.from(outputs[index].tiles), stride: 1 },
      };
    });
    const lowScore = half.steps.reduce((low, step) => low + lowestScore(step), 0);
    const growths = [Math.log2(Math.max(1, ...found.map(({ load }) => load)))];
    const growth = (backward: boolean): number => {
      growths[Number(backward)] ??= Math.log2(Math.max(1, ...maps.map(spreadOf)));
      return growths[Number(backward)];
    };
    const phase = { half, before, after, maps, lowScore, growth };
    this.known.set(half, [...earlier, phase]);
    return phase;
  }

  private columnsAt(cut: Cut): Columns {
    return this.columns.get(cut) ?? shared(this.columns, cut, new Columns(cut));
  }

  private *graphOf(half: Half, keys: Int32Array): Work<Found | undefined> {
    const earlier = shared(this.graphs, half, []);
    const known = earlier.find((found) => equal(found.keys, keys));
    if (known) return known;
    const machine = soloMachine(Math.min(this.maxMemory, GRAPH_BYTES));
    try {
      const graph = yield* graphOf(machine, half.steps, keys, half.before.keyBytes, this.budget - this.edges);
      if (!graph) return undefined;
      this.edges += graph.edges;
      const load = loadOf(graph);
      return earlier[
        earlier.push({ keys, graph, load, reached: reachedBy(graph.keys, this.columnsAt(half.after)) }) - 1
      ];
    } catch (error) {
      if (error instanceof LimitError) return undefined;
      throw error;
    } finally {
      machine.release();
    }
  }
}

function padded(lists: readonly Int32Array[]): Int32Array {
  const whole = new Int32Array(lists.reduce((rows, list) => rows + TILE * tilesFor(list.length), 0)).fill(-1);
  let at = 0;
  for (const list of lists) {
    whole.set(list, at);
    at += TILE * tilesFor(list.length);
  }
  return whole;
}

function spreadOf({ graph, after }: BlockMap): number {
  const copies = new Float64Array(graph.levels[graph.levels.length - 1].targets);
  for (const state of after.states) if (state >= 0) copies[state]++;
  return loadOf(graph, copies);
}
