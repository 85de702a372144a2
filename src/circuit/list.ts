import type { Work } from "../work.js";
import { type Circuit, type Term, vectorsOf } from "./circuit.js";

/**
 * Yields each solution as an item, and each copy of it. The gates turn like the wheels of a counter, the root slowest.
 * It only asks which entries are 0, so the circuit may count modulo 1, and then its numbers do not grow.
 */
export function* everySolution(circuit: Circuit): Work<void> {
  const root = circuit.gates - 1;
  const vectors = root > 0 ? yield* vectorsOf(circuit, true) : [];
  const [entries, terms, copies] = [
    new Int32Array(circuit.gates),
    new Array<Term>(root + 1),
    new Array<bigint>(root + 1),
  ];
  const wheels = new Array<Iterator<Term | undefined> | undefined>(circuit.gates);
  for (let gate = root; gate <= root; ) {
    if (gate < 0) {
      yield { item: circuit.solution(terms, copies) };
      gate++;
    } else if (wheels[gate] && copies[gate] + 1n < terms[gate]?.weight) copies[gate--]++;
    else {
      wheels[gate] ??= circuit.termsOf(gate, entries[gate])[Symbol.iterator]();
      const [{ done, value: term }, inputs] = [
        (wheels[gate] as Iterator<Term | undefined>).next(),
        circuit.inputsOf(gate),
      ];
      delete terms[gate];
      copies[gate] = 0n;
      if (done) wheels[gate++] = undefined;
      else if (!term) yield {};
      else if (
        term.weight !== 0n &&
        inputs.every((input, side) => circuit.read(vectors[input], term.entries[side]) !== 0n)
      ) {
        for (const [side, input] of inputs.entries()) entries[input] = term.entries[side];
        terms[gate--] = term;
      }
    }
  }
}
