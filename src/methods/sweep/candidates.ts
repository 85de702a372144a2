// The orders that the planner chooses among.
import type { Board } from "../../lattices/board.js";
import type { Work } from "../../work.js";
import { type Component, components, quickOrders, type ScanOrder, searchedOrder } from "../order/orders.js";
import { type Frontier, isTangled, neighborsOf, type Profile, profileOf } from "./frontier.js";

export interface Candidate extends Profile {
  order: ScanOrder;
  frontier: Frontier;
  /** The share of the steps whose transitions must be found, the rest being replayed. */
  expanded: number;
  /** The sum of the profile's states, weighed by `expanded`. It ranks the candidates of one frontier. */
  rank: number;
}

/** Replaying cached transitions costs about this share of finding them. */
const REPLAY = 0.1;
/** Where every order is wider than this, none is worth a search. */
const TANGLED = 100;

export class Candidates {
  /** Best first. */
  list: Candidate[] = [];
  private handicap = 0;
  private subgraphs: Component[] | undefined;

  /** Starts with the lattice's own orders, or else the numbering. */
  constructor(
    readonly frontier: Frontier,
    board: Board | undefined,
    replay: boolean,
  ) {
    if (!board) {
      this.add([{ name: "as numbered", sites: Array.from({ length: frontier.sites }, (_, site) => site) }]);
      return;
    }
    for (const { nesting, order } of board.axisOrders()) {
      const [slowest] = nesting;
      const row = order.length / board.sides[slowest];
      const rows = { name: ["rows", "columns", "layers"][slowest], sites: order, row };
      this.add([rows], replay);
    }
    // On a full box the profile underrates other orders: their ends are narrow, but more of their states occur.
    if (board.full) this.handicap = this.list[0].rank;
    this.add(board.diagonalOrders().map((sites) => ({ name: "diagonals", sites, diagonal: true })));
  }

  /** Adds the heuristics' orders, once, and with `seconds` to spare a searched one. */
  *widen(seconds: number): Work<void> {
    if (!this.subgraphs && isTangled(this.frontier.ahead, this.frontier.sites, TANGLED)) return;
    const quick = !this.subgraphs;
    this.subgraphs ??= components(neighborsOf(this.frontier));
    const found = quick ? quickOrders(this.subgraphs) : [];
    yield {};
    if (quick) this.addFound(found);
    this.addFound(yield* searchedOrder(this.subgraphs, this.list[0].width, seconds));
  }

  private addFound(found: ScanOrder[]): void {
    const subgraphs = this.subgraphs as Component[];
    let reached = 0;
    const spans = subgraphs.map(({ vertices }) => {
      reached += vertices.length;
      return { start: reached - vertices.length, end: reached };
    });
    const turned = found.map(({ name, sites }) => {
      return { name, sites: spans.flatMap(({ start, end }) => sites.slice(start, end).reverse()) };
    });
    const { behind, ahead } = this.frontier;
    // The breadth-first orders, from index 4 on, are tried in both directions.
    const added = this.add(ahead.length > behind.length ? [...turned, ...found.slice(4)] : found);
    if (subgraphs.length < 2 || added.length < 2) return;
    // Each component takes the order that is best for it.
    const sites = spans.flatMap(({ start, end }) => {
      const costs = added.map(({ bits }) => statesIn(bits.subarray(start, end)));
      return added[costs.indexOf(Math.min(...costs))].order.sites.slice(start, end);
    });
    this.add([{ name: "by component", sites }]);
  }

  private add(orders: ScanOrder[], replay = false): Candidate[] {
    const { frontier } = this;
    const added = orders.map((order): Candidate => {
      const profile = profileOf(frontier, order.sites);
      const expanded = expandedShare(order, profile.width, replay && !frontier.fillsSlowly);
      return {
        order,
        ...profile,
        frontier,
        expanded,
        rank: statesIn(profile.bits) * (REPLAY + expanded) + this.handicap,
      };
    });
    this.list = [...this.list, ...added].sort((a, b) => a.rank - b.rank);
    return added;
  }
}

/** The share of an order's steps, or of its first so many, that come before its rows repeat. */
export function expandedShare(
  { row, sites }: ScanOrder,
  width: number,
  replays: boolean,
  steps = sites.length,
): number {
  return replays && row ? Math.min((1.5 * row + width) / steps, 1) : 1;
}

/** The states of all layers together, capped so as to stay finite. */
export function statesIn(bits: Float64Array): number {
  let total = 0;
  for (const layer of bits) total += Math.exp(Math.LN2 * (layer < 900 ? layer : 900 + Math.log2(layer - 899)));
  return total;
}
