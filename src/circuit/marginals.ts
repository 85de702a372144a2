// The weight of the solutions that make each choice: one pass from the leaves to the root, and one back.

import { log2 } from "../math/integers.js";
import { checkAnswerBytes, type Settings } from "../options.js";
import type { Work } from "../work.js";
import { type Gates, vectorsOf } from "./circuit.js";

/** The total weight, and that of the solutions which make each wanted choice. Some of weight 0 are left out. */
export interface Shares {
  total: bigint;
  each: Map<number, bigint>;
}

/** With nothing wanted it is only the first pass, and keeps no vector. Throws a LimitError if the answer does not fit. */
export function* sharesOf<Vector>(
  circuit: Gates<Vector>,
  wanted: ReadonlySet<number>,
  settings: Settings,
): Work<Shares> {
  const vectors = yield* vectorsOf(circuit, wanted.size > 0);
  const root = circuit.gates - 1;
  const found: Shares = { total: circuit.read(vectors[root], 0), each: new Map() };
  if (wanted.size === 0) return found;
  const outsides = new Map<number, Vector | undefined>([[root, circuit.one()]]);
  for (let [gate, bytes] = [root, 0]; gate >= 0; circuit.free(vectors[gate--])) {
    const above = outsides.get(gate);
    if (above === undefined) continue;
    const inputs = circuit.inputsOf(gate).map((input) => vectors[input]);
    for (const [choice, weight] of yield* circuit.shares(gate, above, inputs, wanted)) {
      found.each.set(choice, (found.each.get(choice) ?? 0n) + weight);
      // The question makes a second number of each.
      bytes += log2(weight) / 4;
    }
    checkAnswerBytes(bytes, settings);
    for (const [side, input] of circuit.inputsOf(gate).entries())
      outsides.set(input, yield* circuit.outside(gate, side, above, inputs));
    circuit.free(above);
    outsides.delete(gate);
    yield { done: 1 - gate / circuit.gates };
  }
  return found;
}
