// Steps over partitions of the frontier, for graphs: colors up to renaming, and products of deltas.

import { adjacency } from "../../../lattices/network.js";
import { type Field, newField } from "../../../systems/rules/field.js";
import type { GraphSystem } from "../../../systems/system.js";
import { lastNeighbors, positions } from "../../order/orders.js";
import { Layout, maskOf, orBits, placeOf, reserve, wordOf } from "./layout.js";
import { type Stage, type Step, StepPool } from "./step.js";

/** A step colors a site. The frontier is the colored sites that still have an uncolored neighbor. */
export function* colorStages(
  { sites, ends, colors = 0n, rooted }: GraphSystem,
  order: readonly number[],
): Generator<Stage, void> {
  const neighbors = adjacency(sites, ends);
  const closes = lastNeighbors(neighbors, order);
  const labels = Math.min(Number(colors), mostAtOnce(closes.map((last, first) => ({ first, last }))));
  const fields: (Field | undefined)[] = new Array(sites);
  const siteOf = new Map<Field, number>();
  const [layout, pool] = [new Layout(), new StepPool()];
  for (let step = 0; step < sites; step++) {
    const siteField = newField(Math.max(labels, 2), closes[step]);
    siteOf.set(siteField, order[step]);
    const before = layout.fields;
    const code = layout.advance(step, siteField.closes > step ? [siteField] : []);
    const blocks = Math.min(labels, before.length + 1);
    code.push(siteField.bits, blocks, ...placeOf(siteField.after), siteField.after < 0 ? 0 : maskOf(siteField), 0);
    const near = neighbors[order[step]].flatMap((other) => fields[other] ?? []);
    writeOnes(code, layout.wordsBefore, before, "before");
    writeOnes(code, layout.wordsBefore, near, "before");
    writeOnes(code, layout.wordsAfter, layout.fields, "after");
    fields[order[step]] = siteField;
    const weights = Array.from({ length: 2 * blocks }, (_, move) =>
      move % 2 === 0 || (rooted && before.length === 0) ? 1n : colors - BigInt(move >> 1),
    );
    const shared = pool.share({ kernel: "expandColors", code, fanout: blocks, weights, scores: weights.map(() => 0) });
    yield { step: shared, position: step, frontier: before.map((field) => siteOf.get(field) as number) };
  }
}

/**
 * A step multiplies by one edge's factor, 1 - delta(u, v) for colorings, and sums out each end with no edge left. An
 * edge is taken at its first end, and until then a partition that joins its ends is dropped, as it would cancel. With an
 * `origin`, a step takes up to two edges of one site.
 */
export function* deltaStages(system: GraphSystem, order: readonly number[]): Generator<Stage, void> {
  const { potts, origin } = system;
  const position = positions(order);
  const later = order.map((): number[] => []);
  const isolated = order.map(() => true);
  for (let i = 0; i < system.ends.length; i += 2) {
    const [u, v] = [position[system.ends[i]], position[system.ends[i + 1]]];
    later[Math.min(u, v)].push(Math.max(u, v));
    isolated[u] = isolated[v] = false;
  }
  // From here on a site is named by its position. An isolated one gets a loop whose delta weighs nothing.
  const edges = later.flatMap((list, u) => {
    const others = isolated[u] ? [u] : (potts ? list : [...new Set(list)]).sort((a, b) => a - b);
    return others.flatMap((v, i) => (!origin ? [[u, v]] : i % 2 === 0 ? [[u, ...others.slice(i, i + 2)]] : []));
  });
  const spans = order.map(() => ({ first: Infinity, last: 0 }));
  const stepsAt = order.map((): number[] => []);
  edges.forEach((edge, step) => {
    stepsAt[edge[0]].push(step);
    for (const end of edge) spans[end] = { first: Math.min(spans[end].first, step), last: step };
  });
  const fields = spans.map(({ last }) => newField(2, last));
  const { bits } = newField(Math.max(mostAtOnce(spans), 2), 0);
  for (const field of fields) field.bits = bits;

  const [layout, pool] = [new Layout(), new StepPool()];
  let open: number[] = [];
  for (let step = 0; step < edges.length; step++) {
    const [u, v] = edges[step];
    const entering = edges[step].filter((end) => spans[end].first === step && fields[end].closes > step);
    const code = layout.advance(
      step,
      entering.map((end) => fields[end]),
    );
    open = [...open.filter((site) => fields[site].after >= 0), ...entering];
    const waiting = potts
      ? []
      : open.flatMap((site) =>
          stepsAt[site]
            .flatMap((at) => (at > step ? edges[at].slice(1) : []))
            .filter((other) => fields[other].after >= 0)
            .map((other) => [site, other]),
        );
    code.push(bits, waiting.length);
    for (const end of origin ? [u, v, edges[step][2] ?? u] : [u, v]) {
      const { before, after } = fields[end];
      const [enters, mask] = [spans[end].first === step, 2 ** bits - 1];
      const label =
        mask - edges[step].slice(0, edges[step].indexOf(end)).filter((other) => spans[other].first === step).length;
      code.push(
        ...placeOf(before),
        ...placeOf(after),
        enters ? 0 : mask,
        enters && after >= 0 ? mask : 0,
        enters ? label : 0,
        0,
      );
    }
    if (origin) code.push(u === v ? 0 : edges[step].length - 1, origin);
    writeOnes(code, layout.wordsAfter, layout.fields, "after");
    for (const end of waiting.flat()) code.push(...placeOf(fields[end].after));
    const leaving = new Set(edges[step].filter((end) => fields[end].after < 0)).size;
    const moves = origin ? centeredMoves(origin, leaving) : deltaMoves(system, u === v, open.length === 0);
    yield { step: pool.share({ ...moves, code }), position: u };
  }
}

/** `isLast` says that the step leaves the frontier empty. */
function deltaMoves({ colors, potts, rooted }: GraphSystem, isLoop: boolean, isLast: boolean): Omit<Step, "code"> {
  const [weights, scores]: [bigint[], number[]] = [[], []];
  for (let move = 0; move < 5; move++) {
    const summed = Math.max((move % 3) - (rooted && isLast ? 1 : 0), 0);
    const factor = move < 3 ? 1n : isLoop ? 0n : potts ? 1n : -1n;
    weights.push(factor * (colors ?? 1n) ** BigInt(summed));
    scores.push((colors === undefined ? summed * ((potts ?? 0) + 1) : 0) + (move < 3 ? 0 : (potts ?? 0)));
  }
  return { kernel: "expandDeltas", fanout: 2, weights, scores };
}

/** Each of up to four sets of edges gives a power of y + origin, up to the number of sites that leave. */
function centeredMoves(origin: number, leaving: number): Omit<Step, "code"> {
  const scores = Array.from({ length: 2 * leaving + 2 }, (_, move) => move >> 1);
  const weights = scores.map((_, move) => (move % 2 === 0 ? 1n : -1n));
  return { kernel: "expandCentered", fanout: 4 * (origin + 1) ** leaving, weights, scores };
}

/** The most spans that hold one step. */
function mostAtOnce(spans: readonly { first: number; last: number }[]): number {
  const changes = new Int32Array(spans.reduce((end, span) => Math.max(end, span.last), 0) + 2);
  for (const { first, last } of spans) {
    changes[first]++;
    changes[last + 1]--;
  }
  let [now, most] = [0, 0];
  for (const change of changes) {
    now += change;
    most = Math.max(most, now);
  }
  return most;
}

function writeOnes(code: number[], words: number, fields: readonly Field[], when: "before" | "after"): void {
  const start = reserve(code, 2 * words);
  for (const field of fields) orBits(code, start + wordOf(field[when]) / 4, field[when], 1);
}
