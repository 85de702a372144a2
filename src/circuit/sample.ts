// Solutions by their ranks. No weight is negative, and a solution of weight w has w ranks.

import { CheckError } from "../errors.js";
import type { Work } from "../work.js";
import { type Circuit, type Term, vectorsOf } from "./circuit.js";

/**
 * Ranks go down together, as far as they take so many terms in all. A small batch is gone before the collector has to
 * move it. But the one gate of a search lists all solutions for each batch, so its batches are large.
 */
const TERMS_A_BATCH = { usual: 2 ** 10, search: 2 ** 16 };

/** One solution on its way down. It has each gate's entry and its rank within that, and then its term and copy. */
interface Descent {
  entries: number[];
  ranks: bigint[];
  terms: Term[];
}

/** Yields as an item the solution of each rank that `draw` gives below the total weight. */
export function* samples(circuit: Circuit, draw: (total: bigint) => Iterable<bigint>): Work<void> {
  const vectors = yield* vectorsOf(circuit, true);
  const root = circuit.gates - 1;
  const [batch, most]: [Descent[], number] = [[], root > 0 ? TERMS_A_BATCH.usual : TERMS_A_BATCH.search];
  function* finishBatch(): Work<void> {
    const sorted = [...batch];
    for (let gate = root; gate >= 0; gate--) yield* descend(circuit, vectors, gate, sorted);
    for (const { terms, ranks } of batch.splice(0)) yield { item: circuit.solution(terms, ranks) };
  }
  for (const rank of draw(circuit.read(vectors[root], 0))) {
    const [entries, ranks] = [new Array(circuit.gates).fill(0), new Array(circuit.gates).fill(rank)];
    if (batch.push({ entries, ranks, terms: new Array(circuit.gates) }) * circuit.gates >= most) yield* finishBatch();
  }
  if (batch.length > 0) yield* finishBatch();
}

/**
 * An entry deals its ranks out to its terms in order. Within a term, a rank is a number whose first digit is the copy and
 * whose others are the ranks in the inputs. A term with an input of weight 0 gets no rank, so there is no dead end.
 */
function* descend(circuit: Circuit, vectors: unknown[], gate: number, batch: Descent[]): Work<void> {
  const inputs = circuit.inputsOf(gate);
  batch.sort((a, b) => a.entries[gate] - b.entries[gate] || (a.ranks[gate] < b.ranks[gate] ? -1 : 1));
  for (let next = 0; next < batch.length; ) {
    const entry = batch[next].entries[gate];
    let passed = 0n;
    for (const term of circuit.termsOf(gate, entry)) {
      if (!term) yield {};
      if (!term) continue;
      const bases = inputs.map((input, side) => circuit.read(vectors[input], term.entries[side]));
      const end = passed + bases.reduce((a, b) => a * b, term.weight);
      for (; batch[next]?.entries[gate] === entry && batch[next].ranks[gate] < end; next++) {
        const { entries, ranks, terms } = batch[next];
        let rest = ranks[gate] - passed;
        for (let side = inputs.length - 1; side >= 0; side--) {
          const isLast = rest < bases[side];
          entries[inputs[side]] = term.entries[side];
          ranks[inputs[side]] = isLast ? rest : rest % bases[side];
          rest = isLast ? 0n : rest / bases[side];
        }
        terms[gate] = term;
        ranks[gate] = rest;
      }
      passed = end;
      if (batch[next]?.entries[gate] !== entry) break;
    }
    if (batch[next]?.entries[gate] === entry) throw new CheckError("an entry holds more than its terms");
  }
}
