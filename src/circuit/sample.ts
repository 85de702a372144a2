// Solutions by their ranks. No weight is negative, and a solution of weight w has w ranks.

import { CheckError } from "../errors.js";
import type { Work } from "../work.js";
import { type Circuit, type Term, vectorsOf } from "./circuit.js";

/** So many ranks go down together, so that an entry lists its terms once for all. No batch holds more than so many terms. */
const BATCH = { ranks: 32, terms: 2 ** 19 };

/** The terms of one solution, and which copy of each it takes. */
interface Found {
  terms: Term[];
  copies: bigint[];
}

/** A solution that has come down to a gate: to which entry, and with which rank within the entry. */
interface Cursor {
  entry: number;
  rank: bigint;
  found: Found;
}

/** Yields as an item the solution of each rank that `draw` gives below the total weight. */
export function* samples(circuit: Circuit, draw: (total: bigint) => Iterable<bigint>): Work<void> {
  const vectors = yield* vectorsOf(circuit, true);
  const root = circuit.gates - 1;
  const most = Math.min(BATCH.ranks, BATCH.terms / circuit.gates);
  const batch: Cursor[] = [];
  function* finishBatch(): Work<void> {
    const waiting = new Map([[root, [...batch]]]);
    for (let gate = root; gate >= 0; gate--) while (waiting.has(gate)) descend(circuit, vectors, gate, waiting);
    yield {};
    for (const { found } of batch.splice(0)) yield { item: circuit.solution(found.terms, found.copies) };
  }
  for (const rank of draw(circuit.read(vectors[root], 0))) {
    if (batch.push({ entry: 0, rank, found: { terms: [], copies: [] } }) >= most) yield* finishBatch();
  }
  if (batch.length > 0) yield* finishBatch();
}

/**
 * An entry deals its ranks out to its terms in order. Within a term, a rank is a number whose first digit is the copy and
 * whose others are the ranks in the inputs. A term with an input of weight 0 gets no rank, so there is no dead end.
 */
function descend(circuit: Circuit, vectors: unknown[], gate: number, waiting: Map<number, Cursor[]>): void {
  const inputs = circuit.inputsOf(gate);
  const cursors = (waiting.get(gate) as Cursor[]).sort((a, b) => a.entry - b.entry || (a.rank < b.rank ? -1 : 1));
  const [below, later] = [inputs.map((): Cursor[] => []), [] as Cursor[]];
  const bases: bigint[] = [];
  for (let next = 0; next < cursors.length; ) {
    const { entry } = cursors[next];
    const terms = circuit.termsOf(gate, entry);
    const last = Array.isArray(terms) && inputs.length === 1 && terms[terms.length - 1];
    let passed = 0n;
    for (const term of terms) {
      // In a chain, a last term of weight 1 gets all the ranks that are left, so its input need not be read.
      const takesAll = term === last && term.weight === 1n;
      let ways = term.weight;
      for (let side = 0; side < term.entries.length && !takesAll; side++) {
        bases[side] = circuit.read(vectors[inputs[side] ?? gate], term.entries[side]);
        ways = ways === 1n ? bases[side] : ways * bases[side];
      }
      for (; next < cursors.length && cursors[next].entry === entry; next++) {
        const { rank, found } = cursors[next];
        let rest = passed === 0n ? rank : rank - passed;
        if (!takesAll && rest >= ways) break;
        for (let side = term.entries.length - 1; side >= 0; side--) {
          const fits = takesAll || rest < bases[side];
          (below[side] ?? later).push({ entry: term.entries[side], rank: fits ? rest : rest % bases[side], found });
          rest = fits ? 0n : rest / bases[side];
        }
        found.terms.push(term);
        found.copies.push(rest);
      }
      if (cursors[next]?.entry !== entry) break;
      passed += ways;
    }
    if (cursors[next]?.entry === entry) throw new CheckError("an entry holds more than its terms");
  }
  if (later.length > 0) waiting.set(gate, later);
  else waiting.delete(gate);
  for (const [side, input] of inputs.entries()) waiting.set(input, below[side]);
}
