import { checkObject, oneOf, shown } from "../arguments.js";
import { atPlace } from "../errors.js";
import type { Graph, Label } from "../lattices/graph.js";
import { directedFor } from "../lattices/graph-for.js";
import { graphSize, sizeAtAnyLength } from "../lattices/graph-size.js";
import { edgeTest, miniaturesOf } from "../lattices/miniatures.js";
import { MAX_SITES } from "../lattices/sides.js";
import { checkVertex, coordinates } from "../lattices/vertices.js";
import { isLinkage, type Linkage, withTerminals } from "./conditions/connected.js";
import type { Context } from "./conditions/kind.js";
import { conditionKind, takenBy, toCondition } from "./conditions/kinds.js";
import type { Sum } from "./conditions/sum.js";
import { toDomain, type Value } from "./conditions/values.js";
import type { Rules } from "./conditions/written.js";
import { type GraphScope, SCOPES } from "./graph-scopes.js";
import type { GraphModel, Labeling, OnScope } from "./graph-system.js";
import { graphAction, judgeGraphModel, lowerGraphModel, sitesOf } from "./graph-system.js";
import { largestBound, onGraph, type ProblemKind } from "./kind.js";
import { BY_RULES, RULE_KEYS, readRules } from "./model-spec.js";
import type { Problem } from "./problem.js";
import { hasFractions, totalsAlong } from "./variables.js";

/** Where a constraint or a term of a `graphModel` applies. Default: everywhere. */
export interface GraphPlacing {
  /** Only at these vertices, or if it is on "edge", only at the edges between these pairs of vertices. */
  at?: readonly (Label | readonly Label[])[];
}

/** The variables and constraints of a `graphModel`. Give `vertexValues`, `edgeValues` or both. */
export interface GraphModelSpec<V extends Value = Value> extends Rules<GraphScope, V, GraphPlacing> {
  /** The values that each vertex can have. */
  vertexValues?: readonly V[];
  /** The values that each edge can have. */
  edgeValues?: readonly V[];
}

const PLACING_KEYS = { on: "any", at: "list?" } as const;

/**
 * A `model` with a variable on each vertex of a graph, on each edge, or on both, and the same constraints everywhere. A
 * function of a vertex's neighbors or edges gets their values in the order of the domain.
 *
 * @cost As for {@link model}. A function of neighbors or edges runs once for each multiset of values and each degree.
 * @throws As {@link model} does, and a RangeError for an unknown vertex or edge.
 * @example
 * ```js
 * import { count, graphModel, lattice } from "latticount";
 *
 * const unlike = { on: "edge", test: (a, b) => a !== b };
 * console.log(count(graphModel(lattice("cycle:5"), { vertexValues: [1, 2, 3], constraints: [unlike] }))); // 30n
 * ```
 * @group Problems
 */
export function graphModel<V extends Value>(given: Graph, spec: GraphModelSpec<V>): Problem<Labeling<V>> {
  const graph = directedFor(given, "repeats", "loops");
  checkObject(spec, { vertexValues: "list?", edgeValues: "list?", ...RULE_KEYS }, "a graph model");
  const values = {
    vertex: spec.vertexValues && toDomain(spec.vertexValues, "vertexValues"),
    edge: spec.edgeValues && toDomain(spec.edgeValues, "edgeValues"),
  };
  const domains = Object.values(values).filter((domain) => domain !== undefined);
  if (domains.length === 0) throw new TypeError("a graph model needs vertexValues, edgeValues or both");
  const isEdge = edgeTest(graph);
  const rules = readRules(spec as GraphModelSpec, domains, (written, context): OnScope => {
    const { where } = context;
    const on = oneOf(written.on, `"on" of ${where}`, Object.keys(SCOPES) as GraphScope[]);
    const { needs } = SCOPES[on];
    if (needs && !values[needs]) throw new TypeError(`${where} is on "${on}", which needs ${needs}Values`);
    const conditions = readConditions(written, on, { graph, values }, context);
    return { on, at: written.at && toPins(written.at, on, { graph, isEdge }, where), conditions };
  });
  return { problem: "graphModel", graph, values, ...rules } as Problem<Labeling<V>>;
}

function readConditions(
  written: object,
  on: GraphScope,
  { graph, values }: Pick<GraphModel, "graph" | "values">,
  context: Pick<Context, "role" | "where">,
): OnScope["conditions"] {
  const { where } = context;
  const { head: parts, rest, whole, signed } = SCOPES[on];
  const head = parts.flatMap((part) => (values[part] ? [values[part]] : []));
  const refuse = (reason: string): never => {
    throw new TypeError(`${where} is on "${on}", which ${reason}`);
  };
  const takes = takenBy(written);
  if (takes === "a line" || takes === "two lines") refuse("is no line: use a grid model or a flat one");
  if (takes === "a shape" && !whole) refuse('cannot be connected: use "vertices" or "edges"');
  const { sum, connected } = written as { sum?: Partial<Sum>; connected?: Partial<Linkage> };
  if (signed && !sum) refuse("takes only a sum");
  if (!rest) return { any: toCondition(written, { ...context, domains: head }, PLACING_KEYS) };

  const others = values[rest] as Value[];
  if (takes !== "tuples") {
    if (connected?.ends || connected?.neighbors) refuse("takes its edges from the graph");
    if (sum?.coefficients) refuse("has no order for coefficients");
    const own = toCondition(written, { ...context, domains: [...head, others], edges: rest === "edge" }, PLACING_KEYS);
    return { any: isLinkage(own) ? withTerminals(own, (name) => checkVertex(graph, name)) : own };
  }
  if (whole) refuse("takes only a sum, a count, allDifferent or connected");
  const degrees =
    degreesOf(graph, on, values) ?? refuse("has no bound on this lattice: use a sum, a count, or a function of n");
  return Object.fromEntries(
    degrees.map((degree) => {
      const domains = [...head, ...new Array(degree).fill(others)];
      return [domains.length, toCondition(written, { ...context, domains, unordered: head.length }, PLACING_KEYS)];
    }),
  );
}

/** How many variables may follow a scope's first ones. */
function degreesOf(graph: Graph, on: GraphScope, values: GraphModel["values"]): number[] | undefined {
  const head = SCOPES[on].head.filter((part) => values[part]).length;
  const found = miniaturesOf(graph)?.flatMap((written) => SCOPES[on].places(written, sitesOf(written, values)));
  if (found) return [...new Set(found.map((place) => place.on.length - head))];
  // A check or a probe may use the model with shorter sides, so every smaller degree is needed too.
  const { degree } = sizeAtAnyLength(graph);
  return degree > MAX_SITES ? undefined : [...Array(degree + 1).keys()];
}

function toPins(
  at: NonNullable<GraphPlacing["at"]>,
  on: GraphScope,
  { graph, isEdge }: { graph: Graph; isEdge(ends: string[]): boolean },
  where: string,
): string[][] {
  if (SCOPES[on].whole) throw new TypeError(`${where} is on all ${on}, so it takes no "at"`);
  if (!Array.isArray(at)) throw new TypeError(`"at" of ${where} must be a list, not ${shown(at)}`);
  return at.map((pin) =>
    atPlace(`${where} is at ${shown(pin)}`, () => {
      if (on !== "edge") return [checkVertex(graph, pin)];
      if (!Array.isArray(pin) || pin.length !== 2) throw new TypeError("an edge is a pair of vertices");
      const ends = pin.map((vertex) => checkVertex(graph, vertex));
      if (!isEdge(ends)) throw new RangeError("that is no edge");
      return ends;
    }),
  );
}

export const graphModelKind: ProblemKind<GraphModel, Labeling> = {
  drawing: "labels",
  shape: onGraph(),
  ...BY_RULES,
  fractional: ({ applied }) =>
    applied.some(({ conditions }) => Object.values(conditions).some((condition) => hasFractions({ condition }))),
  lower: lowerGraphModel,
  judge: judgeGraphModel,
  action: graphAction,

  entries({ graph, values: { vertex = [], edge = [] }, applied }) {
    const { vertices, edges } = graphSize(graph);
    const size = Math.max(vertex.length, edge.length);
    return applied.reduce(
      (total, { on, at, conditions }) => {
        const [condition] = Object.values(conditions);
        const all = on === "vertex" || on === "vertices" ? vertices : vertices + 3 * edges;
        const mentions = at ? (at.length * all) / Math.max(vertices, 1) : all;
        return total + (condition ? mentions * conditionKind(condition).entries(condition, 1, size) : 0);
      },
      (1 + 2 * vertex.length) * vertices + (1 + 2 * edge.length) * edges,
    );
  },

  alongStrip(problem, { coordinate, hubs = false }) {
    const all = problem.applied.flatMap(({ on, conditions }) => {
      const { head, rest, whole = false, signed } = SCOPES[on];
      const values = [...head, ...(rest ? [rest] : [])].flatMap((part) => problem.values[part] ?? []);
      return Object.values(conditions).map((condition) => ({
        condition: signed ? { ...condition, coefficients: [1, -1] } : condition,
        values,
        long: whole || (hubs && rest !== undefined),
      }));
    });
    const named = [
      ...problem.applied.flatMap(({ at = [] }) => at.flat()),
      ...all.flatMap(({ condition }) => conditionKind(condition).named?.(condition) ?? []),
    ];
    const { bounds, defect } = totalsAlong(all, problem);
    const byDegree = hubs && problem.applied.some(({ conditions }) => !conditions.any);
    return {
      hops: 2,
      total: largestBound([...bounds, ...coordinates(named, coordinate)]),
      defect: defect ?? (byDegree ? "a function or table at the hub is another one at each length" : undefined),
    };
  },
};
