// The library's failures, as sentences about the page's own controls. They are made from an error's fields.
import { type Mention, spelled } from "../phrase.js";
import { FIELDS, type Field, namesIn } from "./state.js";
import { fieldsInUse, type Job } from "./subjects/subjects.js";
import type { Failure } from "./worker/reply.js";

const LIMITS: Record<string, string> = {
  memory: "needs more memory than the page has",
  data: "needs more memory than the page has",
  time: "would take far too long",
  answer: "has too many digits",
  statistic: "is out of reach, as the scores lie too far apart",
};

/** By flag, the control that does the same, and the choice in it. */
const CONTROLS: Record<string, [Field, choice?: string]> = {
  "--multigraph": ["multigraph", "Each counts"],
  "--no-multigraph": ["multigraph", "Count once"],
  "--loops": ["loops", "Keep them"],
  "--no-loops": ["loops", "Leave them out"],
  "--header": ["header", "A header"],
  "--no-header": ["header", "An edge"],
  "--ends": ["ends"],
  "--directed": ["undirected", "Each edge is an arc"],
  "--undirected": ["undirected", "Ignore them"],
  "--from, --to": ["from"],
  "--root": ["root"],
  "--terminals": ["terminals"],
  "--p": ["edgeChance"],
  "--vertex-p": ["vertexChance"],
};

const READ_AS: Record<string, string> = { readGraph: "a graph", readModel: "a model", readCover: "an exact cover" };
const VERTEX_FIELDS: Field[] = ["from", "to", "root", "terminals"];

/** `what` is the answer that failed, such as "The count". */
export function explain(failure: Failure, what: string, job: Job): string {
  const { limit, callee = "", phrase, vertex, message } = failure;
  const smaller = limit === "statistic" ? "Give the statistic smaller scores." : job.smaller;
  if (limit) return `${what} ${LIMITS[limit] ?? "is too large for the page"}. ${smaller}`;
  const [{ state }, used] = [job, fieldsInUse(job.state)];
  const holds = (field: Field): boolean => [state[field], ...namesIn(state[field])].includes(vertex as string);
  const blamed = VERTEX_FIELDS.find((field) => used.includes(field) && holds(field)) ?? job.blamed?.[callee];
  if (blamed) return `${FIELDS[blamed].label}: ${message}.`;
  const said = phrase ? spelled(phrase, (mention) => controlFor(mention, callee)) : message;
  // A model's message may open with one of its keys, whose case must stay.
  const cause = inWords({ ...failure, message: callee === "readModel" ? `in the model, ${said}` : said });
  const namesFormat = phrase?.some((part) => typeof part !== "string" && part.flag === "--format");
  const mayBeOther = callee in READ_AS && used.includes("format") && !namesFormat;
  return mayBeOther ? `${cause} If the file is not ${READ_AS[callee]}, change “Read as”.` : cause;
}

/** A failure that no control can mend. */
export function inWords(failure: Failure): string {
  return failure.unreachable ? unreachable("try again") : sentence(failure.message);
}

export function unreachable(then: string): string {
  return `A part of the page could not be fetched. Check your connection, then ${then}.`;
}

/** "Read as" offers the formats of graphs only. */
function controlFor({ flag, value }: Mention, callee: string): string | undefined {
  if (flag === "--format") return callee === "readGraph" ? `Read as ${value}` : undefined;
  const [field, choice] = CONTROLS[flag] ?? [];
  return field && `${FIELDS[field].label}${choice ? `: ${choice}` : ""}`;
}

export function sentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}
