// The library's failures, as sentences about the page's own controls.
import type { Description } from "./subjects/subject.js";
import type { Failure } from "./worker/reply.js";

const LIMITS: Record<string, string> = {
  memory: "needs more memory than the page has",
  data: "needs more memory than the page has",
  time: "would take far too long",
  answer: "has too many digits",
};

/** By flag, the control and the choice that does the same. */
const CONTROLS: Record<string, string> = {
  "--multigraph": "Repeated edges: Each counts",
  "--no-multigraph": "Repeated edges: Count once",
  "--loops": "Loops: Keep them",
  "--no-loops": "Loops: Leave them out",
  "--header": "First row: A header",
  "--no-header": "First row: An edge",
  "--ends": "Columns of the ends",
  "--undirected": "Ignore directions",
};

/** `what` is the answer that failed, such as "The count". */
export function explain(failure: Failure, what: string, own: Pick<Description, "smaller" | "explanations">): string {
  const { limit, callee = "", message } = failure;
  if (limit) return `${what} ${LIMITS[limit] ?? "is too large for the page"}. ${own.smaller}`;
  const explanations: Record<string, string> = own.explanations ?? {};
  return explanations[callee] ?? sentence(message);
}

/** A message of the library, with the page's control where it names a flag. */
export function sentence(message: string): string {
  const plain = message
    .replace(/\(--format ([\w-]+)\)/g, "(Read as $1)")
    .replace("set directed to false (--undirected)", "tick “Ignore directions”")
    .replace(/\((--[a-z-]+)[^)]*\)/g, (whole, flag) => (flag in CONTROLS ? `(${CONTROLS[flag]})` : whole))
    .replace("read them with readGraphs", "the page takes one at a time")
    .replace(/ \(--[^)]*\)/g, "");
  return `${plain.charAt(0).toUpperCase()}${plain.slice(1)}.`;
}
