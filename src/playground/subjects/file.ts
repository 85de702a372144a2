// A graph, a model or an exact cover from the visitor's own file.
import { parseEnds } from "../../formats/options.js";
import { asWord, call, optional } from "../call.js";
import { FIELDS, type OpenFile, type State } from "../state.js";
import { GRAPH_COUNTS, namedEnds } from "./graph-counts.js";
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

/** The options of `readGraph` that are yes, no, or as the file says. */
const SWITCHES = ["multigraph", "loops", "header"] as const;

/** How the graph is to be read, as options of `readGraph` and as flags. */
function reading(state: State, name: string) {
  const { format, undirected } = state;
  const set = SWITCHES.filter((option) => state[option] !== "file");
  const ends = state.ends ? parseEnds(state.ends) : undefined;
  const options = {
    ...(format === "graph" ? { name } : { format }),
    ...Object.fromEntries(set.map((option) => [option, state[option] === "yes"])),
    ends,
    directed: undirected === "no" ? undefined : undirected === "never",
  };
  const flags = [
    format !== "graph" && `--format ${format}`,
    ...set.map((option) => `--${state[option] === "yes" ? "" : "no-"}${option}`),
    ends && `--ends ${asWord(state.ends)}`,
    undirected !== "no" && (options.directed ? "--directed" : "--undirected"),
  ];
  return { options, flags: flags.filter(Boolean) };
}

export const file: Subject = {
  fields: (state) =>
    stated(state)
      ? ["format", ...(state.format === "model" ? ["last" as const] : [])]
      : [
          "format",
          ...SWITCHES,
          "ends",
          "undirected",
          "count",
          ...(GRAPH_COUNTS[state.count].fields?.({ ends: ["from", "to"], isFile: true }) ?? []),
        ],
  statistic: (state) => stated(state)?.statistic ?? GRAPH_COUNTS[state.count].statistic?.(state),
  asks: (state) => (stated(state) ? "count" : GRAPH_COUNTS[state.count].asks),
  flaw(state) {
    if (!state.file) return "Choose a file, or drop one on the page. A link holds no file.";
    return stated(state) ? undefined : GRAPH_COUNTS[state.count].flaw?.(state, { isFile: true });
  },
  describe(state) {
    const [opened, whole, { format }] = [state.file as OpenFile, stated(state), state];
    const { name } = opened;
    const path = asWord(name.startsWith("-") ? `./${name}` : name);
    const input = { what: "This file", key: String(opened.serial) };
    if (whole) {
      const command = `latticount ${format} ${path}`;
      return {
        title: whole.title(name),
        problem: call(whole.reader, opened),
        command,
        input,
        smaller: "Choose a smaller file.",
      };
    }
    const { options, flags } = reading(state, name);
    const host = {
      name: state.multigraph === "yes" ? `the multigraph in ${name}` : name,
      graph: (attributes: string[] = []) =>
        call(
          "readGraph",
          opened,
          ...optional({ ...options, attributes: attributes.length > 0 ? attributes : undefined }),
        ),
      argument: [path, ...flags].join(" "),
      ends: namedEnds(state),
    };
    const { harder = [], ...described } = GRAPH_COUNTS[state.count].describe(state, host);
    const lower = harder.map((field) => `, or lower ${FIELDS[field].label}`).join("");
    return { ...described, input, smaller: `Choose a smaller file${lower}.` };
  },
};
