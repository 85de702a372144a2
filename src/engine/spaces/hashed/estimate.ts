// Chooses the hashed sweep's encoding and scan order, spending on that a small share of what the job will take.

import type { MethodName } from "../../../options.js";
import type { System } from "../../../systems/system.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import type { Job, Plan } from "../../job.js";
import { tableBytes } from "../../job.js";
import type { Estimate } from "../../methods/method.js";
import { type Candidate, Candidates, statesIn } from "../../plan/candidates.js";
import type { Frontier } from "../../plan/frontier.js";
import { judged } from "../../plan/memory.js";
import { semiringOf } from "../../semirings/semirings.js";
import type { Encoding, Size } from "../../systems/kind.js";
import { systemKind } from "../../systems/kinds.js";
import { type Probed, probe } from "./probe.js";

// The rates are rough: they only rank, and weigh progress.
export const SECONDS_A_STATE = 4e-8;
export const SECONDS_A_LIMB = 1e-9;
export const SECONDS_A_STEP = 2e-5;

/** Budgets in edges. */
const FIRST_PROBE = 15_000;
const DEEPEST_PROBE = 2_000_000;
/** Past this width, only the first probe is worth its time. */
const WIDEST_PROBE = 1000;
/** How many times cheaper an extrapolation must be than the favorite. */
const DOUBT = 8;
/** No search finds an order for a box that makes up for this factor. */
const OUTCLASSED = 4;
const WORTH_A_DIAGONAL = 1;

export function* estimateHashed(job: Job, encodings: Encoding[]): Work<Estimate> {
  const [{ size, method }] = encodings;
  if (size) return { plans: [inOneOrder(job, method, size(job.system))] };
  const orders = new Orders(job, encodings);
  return { plans: yield* orders.quick(), refine: (rival) => orders.thorough(rival) };
}

/** A guess at the limbs of one state near the end. */
export function limbsEach({ system, semiring, settings }: Job): number {
  return semiringOf(semiring).wordsEach(systemKind(system).magnitude(system), settings.modulus);
}

function inOneOrder(job: Job, method: MethodName, { states, edges, steps }: Size): Plan {
  const limbs = limbsEach(job);
  const seconds = edges * (SECONDS_A_STATE + steps * (2 + limbs) * SECONDS_A_LIMB) + (steps * SECONDS_A_STEP) / 10;
  const bytes = states * (16 * limbs + 28) + 16 * edges;
  const order = { name: "along the length", sites: [] };
  return judged(
    { engine: "hashed", method, order, width: 1, states, bounded: true, bytes, seconds },
    bytes,
    job.settings,
    MAX_HEAP,
  );
}

class Orders {
  private readonly pools: Candidates[];
  private readonly encodings = new Map<Frontier, Encoding>();
  private readonly probed = new Map<Candidate, Probed & { budget: number }>();
  private readonly system: System;
  private readonly limbs: number;

  constructor(
    private readonly job: Job,
    encodings: Encoding[],
  ) {
    this.system = job.system;
    this.limbs = limbsEach(job);
    this.pools = encodings.map((encoding) => {
      const frontier = encoding.frontier?.(job.system) as Frontier;
      this.encodings.set(frontier, encoding);
      return new Candidates(frontier, job.system.board, !encoding.global?.(job.system));
    });
  }

  /** The first look, which settles a small job. */
  *quick(): Work<Plan[]> {
    if (!this.system.board && !this.trivial()) for (const pool of this.pools) yield* pool.widen(0);
    if (!this.trivial()) for (const pool of this.pools) yield* this.probe(pool.list[0], FIRST_PROBE);
    // Some rules leave almost no states along a diagonal, which no profile shows.
    for (const { list } of this.ranked()[0].seconds > WORTH_A_DIAGONAL ? this.pools : []) {
      const diagonal = list.find(({ order }) => order.diagonal);
      if (!diagonal || diagonal.width > Math.min(1.5 * list[0].width + 2, WIDEST_PROBE)) continue;
      yield* this.probe(diagonal, FIRST_PROBE);
      if (this.ranked()[0].order.diagonal) yield* this.probe(diagonal, DEEPEST_PROBE / 10);
    }
    return this.ranked();
  }

  /** More orders and deeper probes, as far as the job, or a `rival` of so many seconds, makes them worth while. */
  *thorough(rival: number): Work<Plan[]> {
    const { board, sites } = this.system;
    const atStake = (): number => Math.min(this.ranked()[0].seconds - sites * SECONDS_A_STEP, rival);
    if (this.trivial() || atStake() < (board ? 1 : 0.02) + 3 * sites * SECONDS_A_STEP) return this.ranked();
    // On a full box the lattice's own orders are hard to beat.
    const box = board?.full;
    const outclassed = box && OUTCLASSED * rival < this.ranked()[0].seconds;
    if (!board || (!outclassed && atStake() > (box ? 20 : 0.03) && sites < (box ? 700 : 5000))) {
      for (const pool of this.pools) yield* pool.widen(Math.min(atStake() / 10, 0.5) / this.pools.length);
    }
    for (const pool of this.pools) {
      // Mirror images have the same rank. A far wider order is no rival, whatever its rules prune.
      const rivals = pool.list.filter(
        ({ rank, width }, i) => rank !== pool.list[i - 1]?.rank && width <= 1.5 * pool.list[0].width + 2,
      );
      if (pool.list[0].width > WIDEST_PROBE) continue;
      for (const candidate of rivals.slice(0, atStake() < 1 || sites > 50_000 ? 2 : 4)) {
        const budget = Math.max(atStake() / SECONDS_A_STATE / (outclassed ? 400 : 100), 2 * FIRST_PROBE);
        yield* this.probe(candidate, Math.min(budget, DEEPEST_PROBE / 10));
      }
    }
    const [best] = this.ranked();
    if (best.refusal && rival > 10 && best.width <= WIDEST_PROBE) {
      for (const candidate of this.probed.keys())
        if (candidate.order === best.order) yield* this.probe(candidate, DEEPEST_PROBE);
    }
    return this.ranked();
  }

  private trivial(): boolean {
    const few = 20_000 / this.limbs + 300 * this.system.sites;
    return this.pools.some((pool) => statesIn(pool.list[0].bits) < few);
  }

  private *probe(candidate: Candidate, budget: number): Work<void> {
    const known = this.probed.get(candidate);
    if (known && (known.complete || known.obstacle || known.budget * 2 > budget)) return;
    const stages = this.encodingOf(candidate).stages(this.system, candidate.order, false);
    this.probed.set(candidate, {
      ...(yield* probe(stages, candidate, budget, tableBytes(this.job.settings))),
      budget,
    });
  }

  /** The probed candidates, cheapest first. */
  private ranked(): Plan[] {
    const favorites = this.pools.map((pool) => pool.list[0]);
    const scored = (this.probed.size > 0 ? [...this.probed.keys()] : favorites).map((candidate) => {
      const plan = this.planOf(candidate);
      // An extrapolation is noisy, so it must win clearly against the order that the profile prefers.
      const doubt = favorites.includes(candidate) ? 1 : plan.bounded ? 1.5 : DOUBT;
      return { plan, score: this.probed.get(candidate)?.obstacle ? Infinity : doubt * plan.seconds };
    });
    return scored.sort((a, b) => a.score - b.score || 0).map(({ plan }) => plan);
  }

  private encodingOf({ frontier }: Candidate): Encoding {
    return this.encodings.get(frontier) as Encoding;
  }

  private planOf(candidate: Candidate): Plan {
    const { frontier, order, width, expanded } = candidate;
    const {
      bits = candidate.bits,
      complete = frontier.bounds,
      obstacle,
      allowance = 0,
    } = this.probed.get(candidate) ?? {};
    const peak = (layers: Float64Array): number => layers.reduce((most, layer) => Math.max(most, layer), 0);
    const states = Math.round(2 ** Math.min(peak(bits), 1000));
    const { marginals } = this.job;
    // Marginals find every layer's edges and keep them, pass them twice, and multiply the halves of the numbers.
    const limbs = marginals ? 3 * this.limbs + this.limbs ** 2 / 2 : this.limbs;
    const eachState = (marginals ? 1 : expanded) * SECONDS_A_STATE + (3 + limbs) * SECONDS_A_LIMB;
    const seconds = frontier.steps * (statesIn(bits) * eachState + this.system.sites * SECONDS_A_STEP);
    const kept = marginals ? statesIn(bits) * (4 * this.limbs + 16) : 0;
    const bytes = kept + states * (16 * this.limbs + 16 * Math.ceil((peak(candidate.bits) + 1) / 56) + 28);
    const { method } = this.encodingOf(candidate);
    const plan: Plan = {
      engine: "hashed",
      method,
      order,
      width,
      states,
      bounded: complete,
      bytes,
      seconds,
      refusal: obstacle,
    };
    return judged(plan, bytes / 2 ** Math.min(allowance, 1000), this.job.settings, MAX_HEAP);
  }
}
