// The least diagram of a function of value numbers, found without listing its tuples.

import { checkSize } from "../../errors.js";
import { type Diagram, LevelBuilder, minimal, reachable } from "../../systems/rules/diagram.js";

/** Each multiset is held as a text for a while. */
const MAX_MULTISET_ENTRIES = 10_000_000;

/** One call a tuple, and no more memory than the diagram takes. `outcomeOf` must not keep its row. */
export function diagramOf(sizes: readonly number[], outcomeOf: (row: number[]) => number): Diagram {
  const builders = sizes.map((size) => new LevelBuilder(size));
  const row = sizes.map(() => 0);
  const stateAt = (depth: number): number => {
    if (depth === sizes.length) return outcomeOf(row);
    const successors: number[] = [];
    for (row[depth] = 0; row[depth] < sizes[depth]; row[depth]++) successors.push(stateAt(depth + 1));
    return builders[depth].add(successors);
  };
  const start = stateAt(0);
  return reachable(
    builders.map(({ level }) => level),
    start,
  );
}

/** The same where the columns from `unordered` on have no order: one call a multiset, with its values rising. */
export function unorderedDiagramOf(
  sizes: readonly number[],
  unordered: number,
  outcomeOf: (row: number[]) => number,
  where: string,
): Diagram {
  // Prefixes by their length, and how each goes on.
  let rows: number[][] = [[]];
  let entries = 0;
  const trie = sizes.map((size, depth) => {
    entries += rows.length * size * (depth + 4);
    checkSize(entries, `entries for the function of ${where} on ${sizes.length} variables`, MAX_MULTISET_ENTRIES, {
      advice: "use sum, count or allDifferent",
    });
    const [numbers, longer]: [Map<string, number>, number[][]] = [new Map(), []];
    const level = Array.from({ length: size }, (_, value) =>
      rows.map((row) => {
        const place = row.findIndex((other, i) => i >= unordered && other > value);
        const next = row.toSpliced(place < 0 ? depth : place, 0, value);
        const key = next.join();
        if (!numbers.has(key)) numbers.set(key, longer.push(next) - 1);
        return numbers.get(key) as number;
      }),
    );
    rows = longer;
    return level;
  });
  return minimal({ levels: trie, outcomes: rows.map(outcomeOf) });
}
