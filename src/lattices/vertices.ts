// The vertices and cells that users name.

import { shown } from "../arguments.js";
import { ALIASES, type Graph, type Label } from "./graph.js";
import { extentOf, repeatOf } from "./graph-size.js";
import { latticeKind } from "./lattice-kinds.js";
import type { Listed } from "./listed.js";
import { listingOf, type Network } from "./network.js";
import { dimensions, isFull, type Region, regionBoard } from "./region.js";
import { lengthsOf } from "./sides.js";

/** A vertex with so many rows behind it has the neighbors that it has in any longer lattice. */
const MARGIN = 6n;

/**
 * A vertex's label, or on a lattice "first" or "last". Nothing is written out, and a side of n may have any length.
 * Throws a RangeError that names a vertex which the graph lacks.
 */
export function checkVertex(graph: Graph, vertex: Label): string {
  const { kind, listed } = graph;
  if (!["string", "number", "bigint"].includes(typeof vertex))
    throw new TypeError(`a vertex must be a string or a number, not ${shown(vertex)}`);
  const name = String(vertex);
  if (listed) {
    const label = listed.labels.includes(name) ? name : labelFinder(listed)(name);
    if (label !== undefined) return label;
    const some = listed.labels.slice(0, 3).map(shown).join(", ");
    throw unfit(name, `the graph has no vertex ${shown(name)}${some && `: its first are ${some}`}`);
  }
  if (graph.operands) return checkDerived(graph, name);
  const [{ has = () => true }, extent] = [latticeKind(kind), extentOf(graph)];
  return checkPoint(name, "the lattice has no vertex", extent.length, (point) => inBox(point, extent) && has(point));
}

/** The field `vertex` lets a form tell which of its controls holds the name. */
function unfit(vertex: string, message: string): RangeError {
  return Object.assign(new RangeError(message), { vertex });
}

/** A name is looked up in a copy of the graph that is long enough to have it. */
function checkDerived(graph: Graph, name: string): string {
  const listed = listingOf(withRoomFor(graph, [name]));
  const corner = name.trim().toLowerCase();
  if (["first", "last"].includes(corner) && !listed.labels.includes(name)) return corner;
  return checkVertex({ shape: "graph", kind: "listed", sides: [], listed }, name);
}

/** The graph with each side that is huge or n cut to a length at which these vertices lie well inside. */
export function withRoomFor(graph: Graph, names: readonly string[]): Graph {
  const sides = graph.sides.map((side, axis) => {
    const { coordinate = graph.operands ? undefined : axis } = repeatOf(graph, axis) ?? {};
    const numbers =
      coordinate === undefined
        ? names.flatMap((name) => name.match(/\d+/g) ?? []).map(Number)
        : coordinates(names.map(tidied), coordinate);
    const far = BigInt(Math.max(0, ...numbers)) + MARGIN;
    return typeof side === "bigint" && side <= far + 1000n ? side : far;
  });
  return { ...graph, sides };
}

/** A name with its parts spelled alike: "(0, 1)" is "0,1", and so is "0 1", which is what PowerShell makes of that. */
export function tidied(name: string): string {
  const bare = name.normalize().replace(/[()[\]]/g, " ");
  return bare
    .replace(/\s*(--|->|#)\s*/g, "$1")
    .trim()
    .replace(/[\s,]+/g, ",");
}

/**
 * Finds a label by a name that is the label, or else an attribute `label` or `name`, or else one of these in another
 * spelling. The function throws a RangeError for a name that fits several vertices.
 */
export function labelFinder({
  labels,
  aliases = [],
  vertexAttributes = {},
}: Listed): (name: string) => string | undefined {
  const numbered = (names: readonly (string | undefined)[] = []): [string, number][] =>
    names.flatMap((name, vertex): [string, number][] => (name === undefined ? [] : [[name, vertex]]));
  const lists = [numbered(labels), aliases.concat(ALIASES.flatMap((key) => numbered(vertexAttributes[key])))];
  const indexes = [(name: string) => name.normalize(), tidied].flatMap((spell) =>
    lists.map((list) => {
      const index = new Map<string, number[]>();
      for (const [name, vertex] of list) if (!index.get(spell(name))?.push(vertex)) index.set(spell(name), [vertex]);
      return (name: string) => index.get(spell(name));
    }),
  );
  return (name) => {
    const found = [...new Set(indexes.map((find) => find(name)).find(Boolean))].map((vertex) => labels[vertex]);
    if (found.length > 1) throw unfit(name, `${shown(name)} fits the vertices ${shown(found)}: give one of these`);
    return found[0];
  };
}

/** The same as `checkVertex` for a cell of a region. */
export function checkCell(region: Region, name: string): string {
  const { sides } = region;
  return checkPoint(name, "the region has no cell", dimensions(region), (point) =>
    isFull(region)
      ? inBox(point, lengthsOf(sides))
      : sides.some((side) => typeof side !== "bigint") || regionBoard(region).find(point.map(Number)) >= 0,
  );
}

function checkPoint(name: string, lack: string, axes: number, exists: (point: bigint[]) => boolean): string {
  const word = name.trim().toLowerCase();
  if (word === "first" || word === "last") return word;
  const point = /^\d+(,\d+)*$/.test(tidied(word)) ? tidied(word).split(",").map(BigInt) : [];
  if (point.length === axes && exists(point)) return point.join();
  const form = ["a number", "row,column", "row,column,layer"][axes - 1];
  throw unfit(name, `${lack} ${shown(name)}: give ${form} from 0, or first or last`);
}

function inBox(point: bigint[], sides: number[]): boolean {
  return sides.every((side, axis) => point[axis] < side);
}

/**
 * The numbers of vertices that `checkVertex` gave. Undefined if a lattice is too small for one, as it may be at a small
 * n.
 */
export function findVertices(written: Network, names: readonly string[]): number[] | undefined {
  const found = names.length > 0 ? names.map(vertexFinder(written)) : [];
  return found.includes(undefined) ? undefined : (found as number[]);
}

/** The same, but an empty lattice has no corners to keep connected. It does lack any other vertex. */
export function findTerminals(written: Network, names: readonly string[] = []): number[] | undefined {
  return findVertices(
    written,
    names.filter((name) => written.size > 0 || !["first", "last"].includes(name)),
  );
}

/** Finds one vertex after another by name. Linear in the graph, once. */
export function vertexFinder({ size, label }: Network): (name: string) => number | undefined {
  const numbers = new Map(size > 0 ? Object.entries({ first: 0, last: size - 1 }) : []);
  for (let vertex = 0; vertex < size; vertex++) numbers.set(label(vertex), vertex);
  return (name) => numbers.get(name);
}

/** How far along an axis the named vertices lie. A negative axis counts from the end. "last" moves with the graph's end. */
export function coordinates(names: readonly string[], axis: number): number[] {
  return names.map((name) => Number(name.split(",").at(axis)) || 0);
}
