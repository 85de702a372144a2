import { checkSize } from "../../errors.js";
import { type Diagram, LevelBuilder, reachable } from "./diagram.js";
import type { Table } from "./tuples.js";

const MAX_ENTRIES = 50_000_000;

/**
 * The least diagram that reads a table's columns in the given order, so that a state holds only what the future needs.
 * Unless outcomes are `told` apart, it knows only which tuples are allowed.
 */
export function tableDiagram(table: Table, columns: number[], sizes: number[], told: boolean): Diagram {
  // A trie of the rows. Node 0 of each level stands for every prefix that no row has.
  const nodeOf = table.rows.map(() => 1);
  let nodes = 2;
  const trie = columns.map((column, level) => {
    checkSize(nodes * sizes[level], "entries in one table", MAX_ENTRIES);
    const children = new Int32Array(nodes * sizes[level]);
    nodes = 1;
    table.rows.forEach((row, index) => {
      const slot = nodeOf[index] * sizes[level] + row[column];
      children[slot] ||= nodes++;
      nodeOf[index] = children[slot];
    });
    return children;
  });

  const leaf = (outcome: number): number => (told ? outcome : Math.min(outcome, 0));
  let classes: number[] = new Array(nodes).fill(leaf(table.otherwise));
  nodeOf.forEach((node, row) => {
    classes[node] = leaf(table.outcomes[row]);
  });
  // From the end, nodes with the same future fall into one class.
  const levels = trie.toReversed().map((children, i) => {
    const [size, below] = [sizes[sizes.length - 1 - i], classes];
    const builder = new LevelBuilder(size);
    classes = Array.from({ length: children.length / size }, (_, node) =>
      builder.add(Array.from(children.subarray(node * size, (node + 1) * size), (child) => below[child])),
    );
    return builder.level;
  });
  return reachable(levels.reverse(), classes[1]);
}
