// A model, a grid model or a graph model from its JSON form.

import * as v from "valibot";
import { isRecord } from "../arguments.js";
import { graph, lattice } from "../lattices/graph.js";
import { picture, type Region, region } from "../lattices/region.js";
import { plainPicture } from "../lattices/spacing.js";
import type { Rational } from "../math/fractions.js";
import { flag, type Mention, type Phrase, phrase, phrased } from "../phrase.js";
import { type GraphModelSpec, graphModel } from "../problems/graph-model.js";
import { type GridModelSpec, gridModel } from "../problems/grid-model.js";
import { type ModelSpec, model } from "../problems/model.js";
import type { Problem } from "../problems/problem.js";
import { parseJson } from "./json.js";
import { parseExactJson } from "./json-exact.js";
import { flatModelSchema, graphModelSchema, gridModelSchema, MODEL_VERSION, type modelSchema } from "./model-schema.js";

type Stored = v.InferInput<typeof modelSchema>;

/** With `pictures`, a space is a gap even where all cells stand a space apart. */
export function readJsonModel(text: string, pictures?: "plain"): Problem {
  // The schema sees plain numbers, and the model gets the exact ones. A longer one would be Infinity.
  check(parseJson(text.replace(/\d{300,}/g, (digits) => digits.slice(0, 200))));
  const spellings = new Map<number, string>();
  const stored = parseExactJson(text, spellings) as Stored;
  const { statistics, statistic, interchangeable } = stored;
  const constraints = stored.constraints?.map((constraint) => withExactWeights(constraint, spellings));
  const conditions = { constraints, statistics, statistic, interchangeable };
  try {
    if ("variables" in stored) return model({ variables: stored.variables, ...conditions } as ModelSpec);
    if ("graph" in stored) {
      const { graph: given, directed, vertexValues, edgeValues } = stored;
      if (directed && typeof given === "string")
        throw new RangeError(`"directed" is for a list of edges, and cannot change ${given}`);
      const shape =
        typeof given === "string"
          ? lattice(given)
          : graph(given, { multigraph: true, directed: directed || undefined });
      return graphModel(shape, { vertexValues, edgeValues, ...conditions } as GraphModelSpec);
    }
    return gridModel(toRegion(stored, pictures), { values: stored.values, ...conditions } as GridModelSpec);
  } catch (error) {
    // What is a bad argument in a call is a fault of the file here.
    if (error instanceof TypeError || error instanceof RangeError) throw new SyntaxError(error.message);
    throw error;
  }
}

function check(data: unknown): void {
  if (!isRecord(data)) throw new SyntaxError("a JSON model must be an object");
  if (typeof data.version === "number" && data.version > MODEL_VERSION) {
    throw new SyntaxError(
      `the model has version ${data.version}, but this latticount reads only up to version ${MODEL_VERSION}: update it`,
    );
  }
  if (["variables", "region", "picture", "graph"].filter((key) => key in data).length !== 1) {
    throw new SyntaxError('a JSON model needs exactly one of "variables", "region", "picture" and "graph"');
  }
  if (!("version" in data)) throw new SyntaxError(`a JSON model needs "version": ${MODEL_VERSION}`);
  if (Array.isArray(data.variables))
    throw new SyntaxError("variables must be an object that gives each name its values");
  const schema = "variables" in data ? flatModelSchema : "graph" in data ? graphModelSchema : gridModelSchema;
  const { issues } = v.safeParse(schema, data, { abortEarly: true });
  if (issues) throw new SyntaxError(explain(issues[0]));
}

function explain(issue: v.BaseIssue<unknown>, above: unknown[] = []): string {
  const keys = [...above, ...(issue.path ?? []).map((step) => step.key)];
  const deeper = issue.issues?.find((inner) => inner.path);
  if (deeper) return explain(deeper, keys);
  const path = keys.map((key, i) => (typeof key === "number" ? `[${key}]` : `${i ? "." : ""}${key}`)).join("");
  if (issue.expected === "never") return `${path} is unknown: remove it, or check its spelling`;
  if (issue.input === undefined) return `${path} is missing`;
  const rule = issue.kind === "validation" ? issue.message : `must be ${inWords(issue.expected ?? "")}`;
  return `${path} ${rule}, not ${typeof issue.input === "object" ? inWords(issue.received) : issue.received}`;
}

const TYPES: Record<string, string> = {
  Array: "a list",
  Object: "an object",
  string: "a text in quotes",
  number: "a number",
  boolean: "a boolean",
};

/** The validator's notation for types, such as (Array | "all"), as 'a list or "all"'. */
function inWords(types: string): string {
  const words = [...new Set(types.match(/"[^"]*"|\w+/g))].map((type) => TYPES[type] ?? type);
  return new Intl.ListFormat("en", { type: "disjunction" }).format(words);
}

function withExactWeights(
  constraint: NonNullable<Stored["constraints"]>[number],
  spellings: Map<number, string>,
): object {
  const exact = (weight: Rational): Rational => spellings.get(weight as number) ?? weight;
  const { weights, otherwise } = constraint;
  return {
    ...constraint,
    ...(weights && { weights: weights.map(([tuple, weight]) => [tuple, exact(weight)]) }),
    ...(otherwise !== undefined && { otherwise: exact(otherwise) }),
  };
}

function toRegion(stored: v.InferInput<typeof gridModelSchema>, pictures?: "plain"): Region {
  if (stored.region !== undefined) return region(stored.region);
  try {
    return picture(plainPicture([stored.picture].flat().join("\n"), pictures));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // Its lines are not the file's, and a model has formats of its own.
    const { phrase: parts = [error.message] } = error as { phrase?: Phrase };
    const own = ({ value }: Mention): string | Mention =>
      value === "spaced" ? " (then remove them)" : flag("--format", "json");
    throw phrased(
      SyntaxError,
      phrase`in "picture", ${parts.map((part) => (typeof part === "string" ? part : own(part)))}`,
    );
  }
}
