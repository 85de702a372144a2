// A circuit in any semiring, by the semiring's own operations. It needs no kernel, and takes some 100 ns a term.

import type { Semiring } from "../semirings/semiring.js";
import type { Work } from "../work.js";
import type { Circuit } from "./circuit.js";

const TERMS_A_PAUSE = 2 ** 14;

/** The value of each entry of a gate, from those of its inputs. */
export function* gateValues<Value>(
  circuit: Circuit,
  semiring: Semiring<Value>,
  gate: number,
  inputs: Value[][],
): Work<Value[]> {
  const values = new Array<Value>(circuit.sizeOf(gate)).fill(semiring.zero);
  for (let entry = values.length - 1, seen = 0; entry >= 0; entry--) {
    let sum = semiring.zero;
    for (const term of circuit.termsOf(gate, entry)) {
      if (++seen % TERMS_A_PAUSE === 0) yield {};
      let product = semiring.of(term.weight, term.score);
      for (let side = 0; side < term.entries.length; side++)
        product = semiring.multiply(product, (inputs[side] ?? values)[term.entries[side]]);
      sum = semiring.add(sum, product);
    }
    values[entry] = sum;
  }
  return values;
}

/** By gate, the values of its entries. Unless it is to `keep` them, only the root's are left. */
export function* evaluate<Value>(circuit: Circuit, semiring: Semiring<Value>, keep = false): Work<Value[][]> {
  const values: Value[][] = [];
  for (let gate = 0; gate < circuit.gates; gate++) {
    const inputs = circuit.inputsOf(gate);
    values.push(
      yield* gateValues(
        circuit,
        semiring,
        gate,
        inputs.map((input) => values[input]),
      ),
    );
    if (!keep) for (const input of inputs) values[input] = [];
    yield { done: (gate + 1) / circuit.gates };
  }
  return values;
}
