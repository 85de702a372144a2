// The constraint `connected` of a model: how it is read, and what it becomes on particular variables.

import { checkObject, shown } from "../../arguments.js";
import type { Board, Point } from "../../lattices/board.js";
import type { Network } from "../../lattices/network.js";
import { findVertices } from "../../lattices/vertices.js";
import { componentSizes, connectivity } from "../../systems/rules/connectivity.js";
import type { Connectivity, Demands } from "../../systems/rules/data.js";
import { linear } from "../../systems/rules/linear.js";
import { type Amount, toAmounts } from "../amounts.js";
import { verdict } from "../kind.js";
import type { Condition, ConditionKind, Spelling } from "./kind.js";
import { checkValues, placeIn, type Value } from "./values.js";

/** @inline */
type Name = string | number;

/**
 * A constraint that the cells or variables with one of `values` form one connected area, or that there are none. In a
 * `model`, say what touches what by `neighbors`, if the variables are vertices, or by `ends`, if they are edges.
 */
export interface Connected<V = Value> {
  /** The values that put a cell, vertex or edge in the area. */
  values: readonly V[];
  /**
   * In a `model`: the pairs of variables that touch. On a grid: [row, column] offsets, by default those of the cells
   * that share a side.
   */
  neighbors?: readonly (readonly Name[])[];
  /** For each variable of `on`, the names of its two vertices. */
  ends?: readonly (readonly Name[])[];
  /** With `ends`: a vertex that no chosen edge touches counts too, as a component of its own. */
  spanning?: boolean;
  /** How many components there may be. Default: `{ max: 1 }`. */
  components?: Amount | "any";
  /** How many vertices each component has. */
  size?: Amount;
  /** No component has a cycle. */
  acyclic?: boolean;
  /** Lists of vertices that must be in the area, with all of a list in one component. A cell is "row,column". */
  joined?: readonly (readonly Name[])[];
  /** Lists of vertices that must be in the area, with no two of a list in one component. */
  apart?: readonly (readonly Name[])[];
}

/** As it was read, with vertices by name. */
export interface Linkage extends Pick<Demands, "spanning" | "components" | "size" | "acyclic"> {
  kind: "connected";
  values: Value[];
  neighbors?: Name[][];
  ends?: string[][];
  joined: string[][];
  apart: string[][];
  /** Set once it is placed on variables. It stays absent on a board that lacks a terminal: there is no solution then. */
  graph?: Omit<Connectivity, "kind" | "switches">;
}

const KEYS = {
  values: "list",
  neighbors: "list?",
  ends: "list?",
  spanning: "boolean?",
  components: "any?",
  size: "any?",
  acyclic: "boolean?",
  joined: "list?",
  apart: "list?",
} as const;

export function isLinkage(condition: Condition): condition is Linkage {
  return condition.kind === "connected";
}

export const CONNECTED: Spelling = {
  type: "object",
  roles: ["constraint"],
  takes: "a shape",
  read({ connected }: { connected: Connected }, { domains, where, edges }) {
    const linkage = toLinkage(edges ? { ends: [], ...connected } : connected, where);
    checkValues(linkage.values, domains, `${where} connects`);
    return linkage;
  },
};

export const connectedKind: ConditionKind<Linkage> = {
  anyLength: () => true,
  placed: (linkage, shape) => ("points" in shape ? onBoard(linkage, shape) : onNetwork(linkage, shape)),
  named: ({ joined, apart }) => [...joined, ...apart].flat(),
  entries: ({ neighbors = [] }, scope, values) => values + scope * 6 + 3 * neighbors.length,
  bounds: ({ components = [], size = [] }) => [...components, ...size],

  lower({ on, condition: { values, graph } }, into) {
    const switches = on.map((site) => ({
      site,
      choices: into.domains[site].flatMap((value, i) => (placeIn(values, value) < 0 ? [] : into.choice(site, i))),
    }));
    into.rules.push(graph ? connectivity({ ...graph, switches }) : linear([], 1));
  },

  judge({ values: chosen, graph }, values) {
    const taken = values.map((value) => placeIn(chosen, value) >= 0);
    return verdict(graph !== undefined && componentSizes(graph, taken) !== undefined);
  },
};

function toLinkage(written: Connected, where: string): Linkage {
  checkObject(written, KEYS, `connected of ${where}`);
  const { values, spanning, acyclic, components = { max: 1 } } = written;
  const lists = (key: "neighbors" | "ends" | "joined" | "apart"): Name[][] | undefined =>
    written[key]?.map((list) => {
      if (Array.isArray(list) && list.every((name) => typeof name === "string" || typeof name === "number"))
        return [...list];
      throw new TypeError(`"${key}" of ${where} must be a list of lists of names, unlike ${shown(list)}`);
    });
  const names = (key: "ends" | "joined" | "apart"): string[][] | undefined =>
    lists(key)?.map((list) => list.map(String));
  if (spanning && !written.ends)
    throw new TypeError(`"spanning" of ${where} goes with "ends", or in a graph model with "edges"`);
  if (written.apart?.length && written.components === undefined)
    throw new RangeError(`${where} keeps vertices apart, but by default allows one component: give "components"`);
  return {
    kind: "connected",
    values: [...values],
    neighbors: lists("neighbors"),
    ends: names("ends"),
    spanning,
    components: toAmounts(components === "any" ? undefined : components, `"components" of ${where}`),
    size: toAmounts(written.size, `"size" of ${where}`),
    acyclic,
    joined: names("joined") ?? [],
    apart: names("apart") ?? [],
  };
}

/** The condition on the variables of a flat model that have these names. */
export function onVariables(linkage: Linkage, names: readonly string[], where: string): Linkage {
  const { neighbors, ends } = linkage;
  if (!neighbors === !ends) throw new TypeError(`connected of ${where} needs exactly one of "neighbors" and "ends"`);
  const links = (ends ?? neighbors ?? []).map((pair) => pair.map(String));
  const odd = links.find((pair) => pair.length !== 2);
  if (odd) throw new TypeError(`each edge of ${where} must be a pair, unlike ${shown(odd)}`);
  if (ends && ends.length !== names.length)
    throw new RangeError(`${where} has ${ends.length} pairs of ends for ${names.length} variables`);
  const numbers = new Map([...new Set(ends ? ends.flat() : names)].map((name, node) => [name, node]));
  if (!ends && numbers.size < names.length) throw new RangeError(`${where} is on one variable twice`);
  const find = (name: string): number => {
    if (numbers.has(name)) return numbers.get(name) as number;
    throw new RangeError(`${where} names ${shown(name)}, which is not among its ${ends ? "ends" : "variables"}`);
  };
  // Neighbors are often listed from both sides.
  const edges = links.map((pair) => pair.map(find));
  const distinct = ends ? edges : [...new Map(edges.map((pair) => [String(pair.toSorted()), pair])).values()];
  return placed(linkage, numbers.size, distinct.flat(), find);
}

/** The condition on all cells of a board. Its neighbors are offsets, and its names are those of `checkCell`. */
function onBoard(linkage: Linkage, board: Board): Linkage {
  const { points, sides, upParity, hexagonal } = board;
  const units = sides.map((_, axis) => sides.map((_, i) => Number(i === axis)));
  if (hexagonal) units.push([1, 1]);
  const offsetsAt = (point: Point): Point[] =>
    (linkage.neighbors as Point[]) ?? (upParity === undefined || board.pointsUp(point) ? units : [units[1]]);
  const ends = points.flatMap((point, cell) =>
    offsetsAt(point).flatMap((offset) => (board.find(point, offset) < 0 ? [] : [cell, board.find(point, offset)])),
  );
  const find = (name: string): number => {
    if (name === "first" || name === "last")
      return name === "last" ? points.length - 1 : Math.min(0, points.length - 1);
    const point = name.split(",").map(Number);
    return point.every((x, axis) => x < sides[axis]) ? board.find(point) : -1;
  };
  const complete = [...linkage.joined, ...linkage.apart].flat().every((name) => find(name) >= 0);
  return complete ? placed(linkage, points.length, ends, find) : linkage;
}

/** The condition on all vertices of a graph, or with `ends` on all its edges. Its names are those of `checkVertex`. */
function onNetwork(linkage: Linkage, written: Network): Linkage {
  const names = [...linkage.joined, ...linkage.apart].flat();
  const found = findVertices(written, names);
  return found ? placed(linkage, written.size, written.ends, (name) => found[names.indexOf(name)]) : linkage;
}

/** The condition with its terminals in the spelling that `check` gives. */
export function withTerminals(linkage: Linkage, check: (name: string) => string): Linkage {
  const [joined, apart] = [linkage.joined, linkage.apart].map((lists) => lists.map((list) => list.map(check)));
  return { ...linkage, joined, apart };
}

function placed(linkage: Linkage, nodes: number, ends: number[], find: (name: string) => number): Linkage {
  const { spanning, components, size, acyclic } = linkage;
  const [joined, apart] = [linkage.joined, linkage.apart].map((lists) => lists.map((list) => list.map(find)));
  const over = linkage.ends ? "links" : "nodes";
  return { ...linkage, graph: { over, nodes, ends, spanning, components, size, acyclic, joined, apart } };
}
