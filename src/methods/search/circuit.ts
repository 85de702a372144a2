import type { Circuit, Term } from "../../circuit/circuit.js";
import { sum } from "../../math/integers.js";
import type { ChoiceSystem, System } from "../../systems/system.js";
import { weightOf } from "../../systems/weights.js";
import { fromChoices } from "../forms/forms.js";
import { searchCounts, searchSolutions } from "./search.js";

interface Found extends Term {
  picks: number[];
}

/** One gate, whose terms are the solutions of the `searched` form of a system. With `least`, only those of that score. */
export function searchCircuit(system: System, searched: ChoiceSystem, least?: bigint): Circuit<bigint, Found> {
  function* termsOf(): Generator<Found | undefined> {
    for (const picks of searchSolutions(searched)) {
      const score = sum(picks?.map((pick) => searched.choices[pick].score) ?? []);
      yield picks && score === (least ?? score)
        ? { picks, weight: weightOf(searched, picks), score, entries: [] }
        : undefined;
    }
  }
  return {
    gates: 1,
    inputsOf: () => [],
    sizeOf: () => 1,
    termsOf,
    solution: ([{ picks }]) => fromChoices(system, picks),
    *evaluate() {
      const totals = yield* searchCounts(searched);
      return least === undefined ? sum([...totals.values()]) : (totals.get(least) ?? 0n);
    },
    read: (total) => total,
    one: () => 1n,
    *outside() {
      return undefined;
    },
    *shares(_gate, _above, _inputs, wanted) {
      const each = new Map<number, bigint>();
      for (const term of termsOf()) {
        if (!term) yield {};
        else for (const pick of term.picks) if (wanted.has(pick)) each.set(pick, (each.get(pick) ?? 0n) + term.weight);
      }
      return each;
    },
    free() {},
    close() {},
  };
}
