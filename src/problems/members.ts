// What a solution decides, under the names that users know: variables, and the members of a set.

import { shown } from "../arguments.js";
import type { Point } from "../lattices/board.js";
import { edgeNames, type Listed, stars } from "../lattices/listed.js";
import { labelsOf, type Network } from "../lattices/network.js";
import { labelFinder, tidied } from "../lattices/vertices.js";
import { type ChoiceSystem, choicesBySite } from "../systems/system.js";
import { placeIn, type Value } from "./conditions/values.js";

export interface Variable {
  name: string;
  /** Another name that finds it. */
  alias?: string;
  /** Left out for a member of a set, which is 1 or 0. */
  values?: readonly Value[];
  /** By value, or for a member just for 1: the choices that make it so. They all cover the first site of the first. */
  choices: number[][];
  /** Where it lies: on these cells or vertices, or on an edge. */
  cells?: number[];
  edge?: number;
  /** For a member of a set: what stands for it in a solution. */
  item?(): unknown;
  /** It is a vertex, which is 1 where one of its edges is in a set. Its choices are theirs. */
  touched?: boolean;
  /** For a placed piece: its name, and the steps from its first cell to each of its cells. */
  piece?: { name: string; offsets: Point[] };
}

/** `taken` gives the choices that take a vertex. */
export function vertexMembers(written: Network, taken: (vertex: number) => number[] = () => []): Variable[] {
  return labelsOf(written).map((name, vertex) => ({
    name,
    choices: [taken(vertex)],
    cells: [vertex],
    item: () => name,
  }));
}

/** `taken` gives the choices that take an edge. */
export function edgeMembers(written: Network, taken: (edge: number) => number[]): Variable[] {
  const { ends, label } = written;
  const members = edgeNames(written, label).map(([name, alias], edge) => ({
    name,
    alias,
    choices: [taken(edge)],
    edge,
    item: () => [label(ends[2 * edge]), label(ends[2 * edge + 1])],
  }));
  return withUniqueNames(members);
}

/** The choices that put a member in the set, or that give a variable of 0 and 1, or of false and true, the second. Undefined for any other. */
export function takersOf({ values, choices }: Variable): number[] | undefined {
  if (!values) return choices[0];
  const [zero, one] = [0, 1].map((bit) =>
    values.findIndex((value) => typeof value !== "string" && Number(value) === bit),
  );
  return values.length === 2 && zero >= 0 && one >= 0 ? choices[one] : undefined;
}

/** For a set of edges, each vertex as a member that is `touched`. */
export function touchedVertices(written: Network, edges: readonly Variable[]): Variable[] {
  const around = stars(written.size, written.ends);
  const touching = (vertex: number): number[] => [
    ...new Set(around[vertex].flatMap((dart) => takersOf(edges[dart >> 1]) ?? [])),
  ];
  return vertexMembers(written, touching).map((member) => ({ ...member, touched: true }));
}

/** The second of a name ends in "#2", and so on. */
export function withUniqueNames(members: readonly Variable[]): Variable[] {
  const [times, taken] = [new Map<string, number>(), new Set(members.map(({ name }) => name))];
  return members.map((member) => {
    let copy = (times.get(member.name) ?? 0) + 1;
    while (copy > 1 && taken.has(`${member.name}#${copy}`)) copy++;
    times.set(member.name, copy);
    return copy === 1
      ? member
      : { ...member, name: `${member.name}#${copy}`, alias: member.alias && `${member.alias}#${copy}` };
  });
}

/**
 * Finds variables by name. On a lattice, "first" and "last" name its corners, and in a `listed` graph a vertex has its
 * further names. The function throws a RangeError for an unknown name.
 */
export function variableFinder(
  variables: readonly Variable[],
  lattice: boolean,
  listed?: Listed,
): (name: string) => Variable {
  const known = new Map<string, Variable>();
  const corners = lattice ? variables.filter(({ cells, piece }) => cells && !piece) : [];
  if (corners.length > 0) known.set("first", corners[0]).set("last", corners[corners.length - 1]);
  for (const variable of variables.toReversed()) if (variable.alias) known.set(variable.alias, variable);
  for (const variable of variables) known.set(variable.name, variable);

  let findLabel: ReturnType<typeof labelFinder> | undefined;
  const byVertices = (name: string, graph: Listed): Variable | undefined => {
    findLabel ??= labelFinder(graph);
    const [, from, link, to, copy = ""] = /^(.+?)(--|->)(.+?)(#\d+)?$/s.exec(name) ?? [];
    const label = findLabel(name);
    if (label !== undefined || from === undefined) return known.get(label as string);
    const ends = [from, to].map(findLabel);
    return ends.includes(undefined) ? undefined : known.get(ends.join(link) + copy);
  };
  // Where two names are alike once tidied, neither is found that way.
  let alike: Map<string, Variable | undefined> | undefined;
  const bySpelling = (name: string): Variable | undefined => {
    if (!alike) {
      alike = new Map();
      for (const [key, variable] of known)
        alike.set(tidied(key), alike.has(tidied(key)) && alike.get(tidied(key)) !== variable ? undefined : variable);
    }
    return alike.get(tidied(name));
  };
  return (name) => {
    const found = known.get(name) ?? (listed ? byVertices(name, listed) : bySpelling(name));
    if (found) return found;
    const some = variables.slice(0, 3).map((variable) => shown(variable.name));
    throw new RangeError(
      `unknown variable ${shown(name)}${some.length > 0 ? `: the first are ${some.join(", ")}` : ""}`,
    );
  };
}

/**
 * The number of a variable's value, where a member has 1 and then 0. A value may be its text, and 1 and 0 stand for true
 * and false. Throws a RangeError for one that the variable lacks.
 */
function numberOf({ name, values }: Variable, value: Value): number {
  const domain = values ?? [1, 0];
  const wanted = !values && (value === true || value === false) ? Number(value) : value;
  const spellings = [
    (one: Value) => String(one),
    (one: Value) => (typeof one === "boolean" ? String(Number(one)) : ""),
  ];
  const places = spellings.map((spell) =>
    domain.findIndex((one) => spell(one) !== "" && spell(one) === String(wanted)),
  );
  const number = [placeIn(domain, wanted), ...places].find((place) => place >= 0);
  if (number === undefined)
    throw new RangeError(`${shown(name)} has no value ${shown(value)}: its values are ${shown(domain)}`);
  return number;
}

/** What given values demand. */
export interface Demanded {
  /** The choices that contradict one. */
  barred: Set<number>;
  /** The vertices that some edge must touch. */
  touched: Variable[];
}

/** A function that tells what some values demand, or undefined if no choice can give one of them. */
export function demandsIn(system: ChoiceSystem): (given: [Variable, Value][]) => Demanded | undefined {
  const bySite = choicesBySite(system);
  const against = ({ values, choices, touched }: Variable, number: number): number[] | undefined => {
    if (!values && number === 1) return choices[0];
    const giving = new Set(choices[number]);
    if (giving.size === 0) return undefined;
    return touched ? [] : bySite[system.choices[choices[number][0]].sites[0]].filter((choice) => !giving.has(choice));
  };
  return (given) => {
    const numbers = given.map(([variable, value]) => numberOf(variable, value));
    const lists = given.map(([variable], i) => against(variable, numbers[i]));
    const touched = given.flatMap(([variable], i) => (variable.touched && numbers[i] === 0 ? variable : []));
    return lists.includes(undefined) ? undefined : { barred: new Set(lists.flat() as number[]), touched };
  };
}
