// The library's failures, as sentences about the page's own controls.
import type { Description } from "./subjects/subject.js";
import type { Failure } from "./worker/reply.js";

const LIMITS: Record<string, string> = {
  memory: "needs more memory than the page has",
  data: "needs more memory than the page has",
  time: "would take far too long",
  answer: "has too many digits",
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
    .replaceAll("(--format)", "under Read as")
    .replace(/: give the format$/, ": choose one under Read as")
    .replace(/count each with multigraph .*/, "to count each, tick “Repeated edges each count”")
    .replace("read them with readGraphs", "the page takes one at a time")
    .replace(/ \(--[^)]*\)/g, "");
  return `${plain.charAt(0).toUpperCase()}${plain.slice(1)}.`;
}
