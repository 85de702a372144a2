// A graph model as a system, as it was stated, and under its symmetries.

import { moveEdges, type Symmetry } from "../lattices/images.js";
import { type Network, network, pairs } from "../lattices/network.js";
import { graphGroup } from "../lattices/symmetries.js";
import { vertexFinder } from "../lattices/vertices.js";
import { choiceQuotient } from "../systems/quotient.js";
import { type ChoiceSystem, choicesBySite } from "../systems/system.js";
import type { Work } from "../work.js";
import type { Applied, Condition } from "./conditions/kind.js";
import { placedOn } from "./conditions/kinds.js";
import type { Value } from "./conditions/values.js";
import { type GraphScope, type Part, type Place, SCOPES, type Sites } from "./graph-scopes.js";
import type { Action, OnGraph, Solver, Verdict, Written } from "./kind.js";
import { edgeMembers, type Variable, vertexMembers } from "./members.js";
import type { ReadRules } from "./model-spec.js";
import { symmetryTest } from "./model-symmetry.js";
import { deciding, judgeVariables, lowerVariables } from "./variables.js";

/** A solution of a `graphModel`. */
export interface Labeling<V = Value> {
  /** The value of each vertex, by its label. Empty if vertices have no values. */
  vertices: Record<string, V>;
  /** Each edge with its value, in the order of `edgesOf`. Empty if edges have no values. */
  edges: [from: string, to: string, value: V][];
}

export interface OnScope {
  on: GraphScope;
  at?: string[][];
  /** By the number of its variables, or under "any". */
  conditions: Record<string, Condition>;
}

export interface GraphModel extends OnGraph, ReadRules<OnScope> {
  values: Partial<Record<Part, Value[]>>;
}

/** The vertices come first, and then the edges. */
export function sitesOf({ size }: Network, values: GraphModel["values"]): Sites {
  const first = values.vertex ? size : 0;
  return { vertex: (v) => (values.vertex ? [v] : []), edge: (e) => (values.edge ? [first + e] : []) };
}

function domainsOf({ size, ends }: Network, { vertex, edge }: GraphModel["values"]): Value[][] {
  return new Array(vertex ? size : 0).fill(vertex).concat(new Array(edge ? ends.length / 2 : 0).fill(edge));
}

function appliedTo(written: Network, { values, applied }: GraphModel): Applied[] {
  const [sites, find] = [sitesOf(written, values), vertexFinder(written)];
  const scopes = new Map<GraphScope, { all: Place[]; byName?: Map<string, Place[]> }>();
  const placesOf = ({ on, at }: OnScope): Place[] => {
    const scope = scopes.get(on) ?? { all: SCOPES[on].places(written, sites) };
    scopes.set(on, scope);
    if (!at) return scope.all;
    if (!scope.byName) {
      scope.byName = new Map();
      for (const [i, place] of scope.all.entries())
        for (const name of new Set([place.at, written.oneWay?.[i] ? place.at : place.at.toReversed()].map(String)))
          if (!scope.byName.get(name)?.push(place)) scope.byName.set(name, [place]);
    }
    // A lattice may still be too small for some.
    return [...new Set(at.flatMap((pin) => scope.byName?.get(String(pin.map(find))) ?? []))];
  };
  return applied.flatMap((scoped) =>
    placesOf(scoped).map(({ at: [vertex], on, signs }) => {
      const condition = placedOn(scoped.conditions.any ?? scoped.conditions[on.length], written);
      const anchor = vertex === undefined ? undefined : sites.vertex(vertex)[0];
      return { on, condition: signs ? { ...condition, coefficients: signs } : condition, anchor };
    }),
  );
}

function lowered(written: Network, problem: GraphModel, applied: Applied[]) {
  const { system, ...rest } = lowerVariables(domainsOf(written, problem.values), applied, problem);
  // A variable lies at its vertex, or at the first end of its edge.
  const vertices = problem.values.vertex ? [...Array(written.size).keys()] : [];
  const firstEnds = problem.values.edge ? written.ends.filter((_, i) => i % 2 === 0) : [];
  return { system: { ...system, board: written.board?.withCells(vertices.concat(firstEnds)) }, ...rest };
}

export function lowerGraphModel(problem: GraphModel): Written<Labeling> {
  const written = network(problem.graph);
  const { size, ends, label } = written;
  const { values, variable, ...rest } = lowered(written, problem, appliedTo(written, problem));
  const decode = (picks: number[]): Labeling => {
    const onEdges = values(picks);
    const onVertices = onEdges.splice(0, problem.values.vertex ? size : 0);
    return {
      vertices: Object.fromEntries(onVertices.map((value, v) => [label(v), value])),
      edges: onEdges.map((value, e) => [label(ends[2 * e]), label(ends[2 * e + 1]), value]),
    };
  };
  const variables = (): Variable[] => {
    const { vertex, edge } = problem.values;
    const named = [...(vertex ? vertexMembers(written) : []), ...(edge ? edgeMembers(written, () => []) : [])];
    return named.map((member, site) => ({ ...member, ...variable(site) }));
  };
  return { ...rest, decode, variables };
}

/** It shares the places with the lowering, and nothing of the conditions. */
export function judgeGraphModel(problem: GraphModel): (solution: Labeling) => Verdict {
  const written = network(problem.graph);
  const domains = domainsOf(written, problem.values);
  const judged = judgeVariables(domains, appliedTo(written, problem), problem);
  return ({ vertices, edges }) => {
    const onVertices: Value[] = Object.keys(vertices).map((_, v) => vertices[written.label(v)]);
    return judged([...onVertices, ...edges.map(([, , value]) => value)]);
  };
}

export function* graphAction(problem: GraphModel, solver: Solver): Work<Action> {
  if (problem.applied.some(({ on }) => SCOPES[on].signed))
    throw new RangeError("a flow cannot be counted up to symmetry, as a symmetry may turn an edge round");
  const written = network(problem.graph);
  const applied = deciding(appliedTo(written, problem), problem);
  const { system: whole } = lowered(written, problem, applied);
  const sites = sitesOf(written, problem.values);
  const variables = (symmetry: Symmetry): number[] => [
    ...symmetry.cells.flatMap(sites.vertex),
    ...(problem.values.edge ? moveEdges(pairs(written.ends), written, symmetry).flatMap(sites.edge) : []),
  ];
  const domains = domainsOf(written, problem.values);
  const keeps = symmetryTest({ domains, applied, demands: problem, system: whole }, solver);
  const classes = yield* graphGroup(problem.graph, written, [], (symmetry) => keeps(variables(symmetry)));
  const bySite = choicesBySite(whole);
  const fixed = (...symmetries: Symmetry[]): ChoiceSystem =>
    choiceQuotient(
      whole,
      symmetries.map(variables).map((cells) => ({ cells, images: cells.flatMap((site) => bySite[site]) })),
    );
  return { whole, classes, fixed, variables };
}
