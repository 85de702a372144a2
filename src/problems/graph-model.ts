import { checkObject, isRecord, oneOf, shown } from "../arguments.js";
import type { Graph, Label } from "../lattices/graph.js";
import { checkGraph } from "../lattices/graph.js";
import { graphSize, mostEdgesAt, network, pairs } from "../lattices/network.js";
import { checkVertex, coordinates, findVertices } from "../lattices/vertices.js";
import { isLinkage, type Linkage } from "./conditions/connected.js";
import type { Condition, Context } from "./conditions/kind.js";
import { conditionKind, toCondition } from "./conditions/kinds.js";
import { isSum } from "./conditions/sum.js";
import { toDomain, type Value } from "./conditions/values.js";
import type { Rules } from "./conditions/written.js";
import { type GraphScope, type Part, SCOPES } from "./graph-scopes.js";
import { graphAction, judgeGraphModel, lowerGraphModel, sitesOf } from "./graph-system.js";
import type { OnGraph, ProblemKind } from "./kind.js";
import { largestBound, onGraph } from "./kind.js";
import { type ReadRules, RULE_KEYS, readRules } from "./model-spec.js";
import type { Problem } from "./problem.js";
import { totalsAlong } from "./variables.js";

interface GraphPlacing {
  /** It stands only at these vertices, or if it is on "edge", at the edges between these pairs. */
  at?: readonly (Label | readonly Label[])[];
}

export interface GraphModelSpec<V extends Value = Value> extends Rules<GraphScope, V, GraphPlacing> {
  /** The domain of every vertex, and of every edge. Give either or both. */
  vertexValues?: readonly V[];
  edgeValues?: readonly V[];
}

/** The edges are as `edgesOf` lists them. A part that has no values is empty. */
export interface Labeling<V = Value> {
  vertices: Record<string, V>;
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

const PLACING_KEYS = { on: "any", at: "list?" } as const;
/** The keys that have a meaning for any number of variables, in any order. */
const SYMMETRIC = ["sum", "count", "allDifferent", "connected"];

/**
 * A model with a variable on each vertex of a graph, on each edge, or on both, and the same constraints everywhere. A
 * function of a vertex's neighbors or edges gets them in the order of the domain, and runs once for each multiset of
 * values and each degree. Limits and errors are those of `model`, and a RangeError for an unknown vertex or edge.
 */
export function graphModel<V extends Value>(graph: Graph, spec: GraphModelSpec<V>): Problem<Labeling<V>> {
  checkGraph(graph);
  checkObject(spec, { vertexValues: "list?", edgeValues: "list?", ...RULE_KEYS }, "a graph model");
  const values = {
    vertex: spec.vertexValues && toDomain(spec.vertexValues, "vertexValues"),
    edge: spec.edgeValues && toDomain(spec.edgeValues, "edgeValues"),
  };
  const domains = Object.values(values).filter((domain) => domain !== undefined);
  if (domains.length === 0) throw new TypeError("a graph model needs vertexValues, edgeValues or both");
  const rules = readRules(spec as GraphModelSpec, domains, (written, context): OnScope => {
    const { where } = context;
    const on = oneOf(written.on, `"on" of ${where}`, Object.keys(SCOPES) as GraphScope[]);
    const { needs } = SCOPES[on];
    if (needs && !values[needs]) throw new TypeError(`${where} is on "${on}", which needs ${needs}Values`);
    const conditions = readConditions(written, on, { graph, values }, context);
    return { on, at: written.at && toPins(written.at, on, graph, where), conditions };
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
  const { head: parts, rest, whole } = SCOPES[on];
  const head = parts.flatMap((part) => (values[part] ? [values[part]] : []));
  const refuse = (reason: string): never => {
    throw new TypeError(`${where} is on "${on}", which ${reason}`);
  };
  if ("automaton" in written || "runs" in written) refuse("is no line: use a grid model or a flat one");
  if ("connected" in written && !whole) refuse('cannot be connected: use "vertices" or "edges"');
  if (on === "flow" && !("sum" in written)) refuse("takes only a sum");
  if (!rest) return { any: toCondition(written, { ...context, domains: head }, PLACING_KEYS) };

  const others = values[rest] as Value[];
  if (SYMMETRIC.some((key) => key in written)) {
    const { connected } = written as { connected?: unknown };
    if (isRecord(connected) && (connected.ends || connected.neighbors)) refuse("takes its edges from the graph");
    const own = on === "edges" && isRecord(connected) ? { ...written, connected: { ...connected, ends: [] } } : written;
    if ((written as { sum?: { coefficients?: unknown } }).sum?.coefficients) refuse("has no order for coefficients");
    const condition = toCondition(own, { ...context, domains: [...head, others] }, PLACING_KEYS);
    return { any: isLinkage(condition) ? withVertices(condition, graph) : condition };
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

/** How many variables may follow a scope's first ones. A lattice is also lowered at smaller sizes. */
function degreesOf(graph: Graph, on: GraphScope, values: GraphModel["values"]): number[] | undefined {
  if (!graph.listed) {
    const most = mostEdgesAt(graph);
    return most === undefined ? undefined : [...Array(most + 1).keys()];
  }
  const written = network(graph);
  const head = SCOPES[on].head.filter((part) => values[part]).length;
  return [...new Set(SCOPES[on].places(written, sitesOf(written, values)).map((place) => place.on.length - head))];
}

function withVertices(linkage: Linkage, graph: Graph): Linkage {
  const [joined, apart] = [linkage.joined, linkage.apart].map((lists) =>
    lists.map((list) => list.map((name) => checkVertex(graph, name))),
  );
  return { ...linkage, joined, apart };
}

function toPins(at: NonNullable<GraphPlacing["at"]>, on: GraphScope, graph: Graph, where: string): string[][] {
  if (SCOPES[on].whole) throw new TypeError(`${where} is on all ${on}, so it takes no "at"`);
  const pins = at.map((pin) => {
    if (on === "edge" && (!Array.isArray(pin) || pin.length !== 2))
      throw new TypeError(`"at" of ${where} must list pairs of vertices, unlike ${shown(pin)}`);
    try {
      return (on === "edge" ? (pin as Label[]) : [pin as Label]).map((vertex) => checkVertex(graph, vertex));
    } catch (error) {
      (error as Error).message = `${where} is at ${shown(pin)}, but ${(error as Error).message}`;
      throw error;
    }
  });
  if (on !== "edge" || graph.sides.some((side) => typeof side !== "bigint")) return pins;
  const written = network(graph);
  const edges = new Set(pairs(written.ends).flatMap(([u, v]) => [`${u},${v}`, `${v},${u}`]));
  const ends = pairs(findVertices(written, pins.flat()) ?? []);
  const stray = pins.find((_, i) => !edges.has(String(ends[i])));
  if (stray) throw new RangeError(`${where} is at ${shown(stray)}, which is no edge`);
  return pins;
}

export const graphModelKind: ProblemKind<GraphModel, Labeling> = {
  drawing: "labels",
  shape: onGraph(),
  hasStatistic: ({ scored }) => scored,
  lower: lowerGraphModel,
  judge: judgeGraphModel,
  action: graphAction,

  entries({ graph, values: { vertex = [], edge = [] }, applied }) {
    const { vertices, edges } = graphSize(graph);
    const size = Math.max(vertex.length, edge.length);
    return applied.reduce(
      (total, { on, conditions }) => {
        const [condition] = Object.values(conditions);
        const mentions = on === "vertex" || on === "vertices" ? vertices : vertices + 3 * edges;
        return total + (condition ? mentions * conditionKind(condition).entries(condition, 1, size) : 0);
      },
      (1 + 2 * vertex.length) * vertices + (1 + 2 * edge.length) * edges,
    );
  },

  alongStrip(problem, axis) {
    const all = problem.applied.flatMap(({ on, conditions }) => {
      const { head, rest, whole = false } = SCOPES[on];
      const values = [...head, ...(rest ? [rest] : [])].flatMap((part) => problem.values[part] ?? []);
      return Object.values(conditions).map((condition) => ({
        condition: on === "flow" && isSum(condition) ? { ...condition, coefficients: [1, -1] } : condition,
        values,
        long: whole,
      }));
    });
    const named = [
      ...problem.applied.flatMap(({ at = [] }) => at),
      ...all.flatMap(({ condition }) => (isLinkage(condition) ? [...condition.joined, ...condition.apart] : [])),
    ];
    const { bounds, defect } = totalsAlong(all, problem);
    return { hops: 2, total: largestBound([...bounds, ...coordinates(named.flat(), axis)]), defect };
  },
};
