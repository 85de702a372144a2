// Chooses the hashed sweep's encoding and scan order, spending on that a small share of what the job will take.

import type { MethodName } from "../../../options.js";
import type { System } from "../../../systems/system.js";
import { MAX_HEAP } from "../../../wasm/heap.js";
import type { Work } from "../../../work.js";
import type { Encoding, Size } from "../../forms/form.js";
import { type Job, type Plan, tableBytes } from "../../job.js";
import type { Estimate } from "../../method.js";
import { RATES } from "../../rates.js";
import { type Candidate, Candidates, statesIn } from "../candidates.js";
import { greatest } from "../forecast.js";
import type { Frontier } from "../frontier.js";
import { judged } from "../memory.js";
import { limbsEach, secondsFor, stateBytesOf } from "./cost.js";
import { type Probed, probe } from "./probe.js";

/** Budgets in edges. */
const FIRST_PROBE = 15_000;
const SECOND_PROBE = 200_000;
const DEEPEST_PROBE = 1_500_000;
/** The leading order's probe may take this share of what is at stake. */
const SHARE = 0.04;
/** While layers still grow, other than in the first rows, the job may be this many times longer than it looks. */
const UNSETTLED = 8;
/** Seconds, below which a job is short. */
const SHORT = 2;
/** A forecast this many bits above the largest layer that was seen is marked as unsure, by `atLeast`. */
const FAR = 8;
/** Past this width, only the first probe is worth its time. */
const WIDEST_PROBE = 1000;
/** How many times cheaper an extrapolation must be than the favorite. */
const DOUBT = 5;
/** More than two orders are probed where so much is at stake for each site. */
const STAKE_A_SITE = 1e-3;
/** On a full box, no other order is sought if another method is this many times quicker. */
const OUTCLASSED = 4;
/** On any graph, none is sought if another method is this many times quicker, and takes under SHORT seconds. */
const FAR_BEHIND = 1e4;
/** Seconds, from which a diagonal order is probed too. */
const WORTH_A_DIAGONAL = 1;

export function* estimateHashed(job: Job, encodings: Encoding[]): Work<Estimate> {
  const [{ size, method }] = encodings;
  if (size) return { plans: [inOneOrder(job, method, size(job.system))] };
  const orders = new Orders(job, encodings);
  return { plans: yield* orders.quick(), refine: (stake) => orders.thorough(stake) };
}

function inOneOrder(job: Job, method: MethodName, { states, edges, steps }: Size): Plan {
  const limbs = limbsEach(job);
  const seconds =
    edges * (RATES.hashed.state + steps * (2 + limbs) * RATES.hashed.limb) + (steps * RATES.hashed.step) / 10;
  const bytes = states * (16 * limbs + 28) + 16 * edges;
  const order = { name: "along the length", sites: [] };
  return judged(
    job,
    { engine: "hashed", method, order, width: 1, states, bounded: true, bytes, seconds },
    bytes,
    MAX_HEAP,
  );
}

class Orders {
  private readonly pools: Candidates[];
  private readonly probed = new Map<Candidate, Probed & { budget: number }>();
  private readonly system: System;
  private readonly limbs: number;

  constructor(
    private readonly job: Job,
    /** One for each pool. */
    private readonly encodings: Encoding[],
  ) {
    this.system = job.system;
    this.limbs = limbsEach(job);
    this.pools = encodings.map((encoding) => {
      const frontier = encoding.frontier?.(job.system) as Frontier;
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
      if (this.ranked()[0].order.diagonal) yield* this.probe(diagonal, SECOND_PROBE);
    }
    // If this plan looks short or hopeless, other methods will not be asked. So a deeper probe makes sure of it.
    if (this.ranked()[0].seconds < SHORT || this.ranked()[0].refusal) yield* this.deepen(Infinity, SECOND_PROBE);
    return this.ranked();
  }

  /** More orders and deeper probes, as far as the job, which takes at most `stake` seconds, makes them worth while. */
  *thorough(stake: number): Work<Plan[]> {
    const { board, sites } = this.system;
    const atStake = (): number => Math.min(this.ranked()[0].seconds - sites * RATES.hashed.step, stake);
    if (stake < SHORT && FAR_BEHIND * stake < this.ranked()[0].seconds) return this.ranked();
    if (this.trivial() || atStake() < (board ? 1 : 0.02) + 3 * sites * RATES.hashed.step) {
      yield* this.deepen(stake, DEEPEST_PROBE);
      return this.ranked();
    }
    // On a full box the lattice's own orders are hard to beat.
    const box = board?.full;
    const outclassed = box && OUTCLASSED * stake < this.ranked()[0].seconds;
    if (!board || (!outclassed && atStake() > (box ? 20 : 0.03) && sites < (box ? 700 : 5000))) {
      for (const pool of this.pools) yield* pool.widen(Math.min(atStake() / 10, 0.5) / this.pools.length);
    }
    for (const pool of this.pools) {
      // Mirror images have the same rank, so one is enough. A far wider order is not probed.
      const contenders = pool.list.filter(
        ({ rank, width }, i) => rank !== pool.list[i - 1]?.rank && width <= 1.5 * pool.list[0].width + 2,
      );
      if (pool.list[0].width > WIDEST_PROBE) continue;
      const most = atStake() < sites * STAKE_A_SITE || sites > 50_000 ? 2 : board ? 4 : 6;
      for (const candidate of contenders.slice(0, most)) {
        const budget = Math.max(atStake() / RATES.hashed.state / (outclassed ? 400 : 100), 2 * FIRST_PROBE);
        yield* this.probe(candidate, Math.min(budget, SECOND_PROBE));
      }
    }
    if (!outclassed) yield* this.deepen(stake, DEEPEST_PROBE);
    return this.ranked();
  }

  /** Follows the leading order further, in a few stages, as each one corrects what is at stake. */
  private *deepen(stake: number, most: number): Work<void> {
    for (let stage = 0; stage < 4; stage++) {
      const [{ order, seconds, width }] = this.ranked();
      const [candidate, known] = [...this.probed].find(([tried]) => tried.order === order) ?? [];
      if (!candidate || !known || width > WIDEST_PROBE) return;
      const doubt = order.row && !candidate.frontier.fillsSlowly ? 1 : UNSETTLED;
      const guessed = known.settled ? seconds : this.job.foresight ? Infinity : doubt * seconds;
      // Each probe compiles all the rules anew, so a short one is not worth it.
      const fewest = 100 * this.system.sites;
      const allowed = Math.max(Math.min(16 * known.budget, most), Math.min(fewest, DEEPEST_PROBE));
      const budget = Math.min((SHARE * Math.min(guessed, stake)) / RATES.hashed.state, allowed);
      if (budget < 3 * known.budget || budget < fewest) return;
      yield* this.probe(candidate, budget);
      // A short probe is no reason to leave the order that the profile prefers.
      const [favorite] = (this.pools.find(({ frontier }) => frontier === candidate.frontier) as Candidates).list;
      if (this.probed.has(favorite) && this.planOf(favorite).seconds < DOUBT ** 3 * seconds)
        yield* this.probe(favorite, budget / 2);
    }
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
    return this.encodings[this.pools.findIndex((pool) => pool.frontier === frontier)];
  }

  private planOf(candidate: Candidate): Plan {
    const { frontier, order, width, expanded } = candidate;
    const probed = this.probed.get(candidate);
    const { bits = candidate.bits, complete = frontier.bounds, obstacle, fanout, keyBytes } = probed ?? {};
    const peak = Math.min(greatest(bits), 1000);
    const { least = peak, seen = peak } = probed ?? {};
    const states = Math.round(2 ** peak);
    const { marginals } = this.job;
    // Marginals find every layer's edges and keep them, pass them twice, and multiply the halves of the numbers.
    const limbs = marginals ? 3 * this.limbs + this.limbs ** 2 / 2 : this.limbs;
    const seconds = secondsFor(bits, { frontier, limbs, expanded: marginals ? 1 : expanded, fanout, keyBytes });
    const kept = marginals ? statesIn(bits) * (4 * this.limbs + 16) : 0;
    const bytes = kept + states * (16 * this.limbs + 16 * Math.ceil((greatest(candidate.bits) + 1) / 56) + 28);
    const caution = 2 ** (Math.min(least, 1000) - peak);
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
      atLeast: peak > seen + FAR ? caution : undefined,
    };
    const stateBytes = probed ? stateBytesOf(probed) : 0;
    return judged(this.job, plan, bytes * caution, MAX_HEAP, stateBytes);
  }
}
