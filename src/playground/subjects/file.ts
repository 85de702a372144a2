// A graph, a model or an exact cover from the visitor's own file.
import { asWord, call, optional } from "../call.js";
import type { OpenFile, State } from "../state.js";
import { GRAPH_COUNTS } from "./graph-counts.js";
import type { Subject } from "./subject.js";

/** The files that state a whole problem, by the command that reads them. */
const STATED = {
  model: {
    reader: "readModel",
    statistic: "points",
    title: (name: string) => `Solutions of ${name}, by any weights it gives`,
  },
  cover: { reader: "readCover", statistic: "options", title: (name: string) => `Exact covers of ${name}` },
} as const;

function stated({ format }: State): (typeof STATED)[keyof typeof STATED] | undefined {
  return Object.hasOwn(STATED, format) ? STATED[format as keyof typeof STATED] : undefined;
}

export const file: Subject = {
  fields: (state) =>
    stated(state)
      ? ["format"]
      : ["format", "multigraph", "count", ...(GRAPH_COUNTS[state.count].fields?.(["from", "to"]) ?? [])],
  statistic: (state) => stated(state)?.statistic ?? GRAPH_COUNTS[state.count].statistic?.(state),
  flaw: (state) => (state.file ? undefined : "Choose a file, or drop one on the page. A link holds no file."),
  describe(state) {
    const [opened, whole, { format, from, to }] = [state.file as OpenFile, stated(state), state];
    const { name } = opened;
    const path = asWord(name.startsWith("-") ? `./${name}` : name);
    const smaller = "Choose a smaller file.";
    if (whole) {
      const command = `latticount ${format} ${path}`;
      return { title: whole.title(name), problem: call(whole.reader, opened), command, smaller };
    }
    const [multigraph, told] = [state.multigraph === "yes", format === "graph"];
    const host = {
      name: multigraph ? `the multigraph in ${name}` : name,
      // To say that it is no multigraph would end the reader's warning that edges were dropped.
      graph: call(
        "readGraph",
        opened,
        ...optional({ ...(told ? { name } : { format }), multigraph: multigraph || undefined }),
      ),
      argument: `${path}${told ? "" : ` --format ${format}`}${multigraph ? " --multigraph" : ""}`,
      ends: { from: from || undefined, to: to || undefined, phrase: `${from && ` from ${from}`}${to && ` to ${to}`}` },
    };
    return { ...GRAPH_COUNTS[state.count].describe(state, host), smaller };
  },
};
