import type { Work } from "../work.js";
import { afterTaking, type Circuit, type Pending, type Term, vectorsOf } from "./circuit.js";

/**
 * Yields each solution as an item, and each copy of it. The entries turn like the wheels of a counter, the root slowest.
 * It only asks which entries are 0, so the circuit may count modulo 1, and then its numbers do not grow.
 */
export function* everySolution(circuit: Circuit): Work<void> {
  const vectors = yield* vectorsOf(circuit, true);
  const wheels: { pending: Pending; left: Iterator<Term> }[] = [];
  const [terms, copies]: [Term[], bigint[]] = [[], []];
  const isLive = ({ gate }: Pending, { weight, entries }: Term, inputs = circuit.inputsOf(gate)): boolean =>
    weight !== 0n && entries.every((entry, side) => circuit.read(vectors[inputs[side] ?? gate], entry) !== 0n);
  let pending: Pending | undefined = { gate: circuit.gates - 1, entry: 0 };
  do {
    if (pending) wheels.push({ pending, left: circuit.termsOf(pending.gate, pending.entry)[Symbol.iterator]() });
    else yield { item: circuit.solution(terms, copies) };
    for (let at = wheels.length - 1; at >= 0; at = wheels.length - 1) {
      const wheel = wheels[at];
      if (terms.length > at && copies[at] + 1n < terms[at].weight) copies[at]++;
      else {
        let next = wheel.left.next();
        while (!next.done && !isLive(wheel.pending, next.value)) next = wheel.left.next();
        if (next.done) {
          terms.length = copies.length = wheels.length = at;
          continue;
        }
        [terms[at], copies[at]] = [next.value, 0n];
      }
      pending = afterTaking(circuit, wheel.pending, terms[at]);
      break;
    }
  } while (wheels.length > 0);
}
