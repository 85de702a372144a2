// What can be counted on a graph, be it a lattice or a file's.
import { asWord, type Call, call, optional } from "../call.js";
import { FIELDS, type Field, namesIn, quoted, type State } from "../state.js";
import { type Description, isFalling, listed } from "./subject.js";

/** The graph that is counted on. */
export interface Host {
  name: string;
  /** With these attributes of its file. */
  graph(attributes?: string[]): Call;
  /** Its words in a command. */
  argument: string;
  /** The ends of paths, and how a title says them. */
  ends: { from?: string; to?: string; phrase: string };
}

interface GraphCount {
  asks?: "chance";
  /** `ends` are the host's fields for the ends of paths. Only a file has arcs and attributes. */
  fields?(host: { ends: Field[]; isFile?: boolean }): Field[];
  flaw?(state: State, host: { isFile: boolean }): string | undefined;
  statistic?(state: State): string | undefined;
  /** `harder` are its own settings that raise the cost. */
  describe(
    state: State,
    host: Host,
  ): Pick<Description, "title" | "problem" | "command" | "legend"> & { harder?: Field[] };
}

export function namedEnds({ from, to }: State): Host["ends"] {
  return { from: from || undefined, to: to || undefined, phrase: `${from && ` from ${from}`}${to && ` to ${to}`}` };
}

const hamiltonian = (state: State): true | undefined => state.hamiltonian === "yes" || undefined;
const length = (state: State): string | undefined => (hamiltonian(state) ? undefined : "edges");
const through = (state: State): string => (hamiltonian(state) ? ", through every vertex" : "");

/** A count with no settings. */
function plain(noun: string, callee: Call["callee"], command: string, statistic?: string): GraphCount {
  return {
    statistic: () => statistic,
    describe: (_state, { name, graph, argument }) => ({
      title: `${noun} of ${name}`,
      problem: call(callee, graph()),
      command: `latticount ${command} ${argument}`,
    }),
  };
}

function flags(options: Record<string, string | true | undefined>): string {
  const set = Object.entries(options).filter(([, value]) => value);
  return set.map(([name, value]) => ` --${name}${value === true ? "" : ` ${asWord(value as string)}`}`).join("");
}

/** "6" or "4..8", as the library takes it. */
function amount(text: string): bigint | { min: bigint; max: bigint } | undefined {
  const [min, max] = text ? text.split("..").map(BigInt) : [];
  return max === undefined ? min : { min, max };
}

/** Any other text names an attribute. */
const isNumber = (text: string): boolean => /^[-+.\d][-+.\d\s/e]*$/i.test(text);

/** A decimal or a fraction, roughly. */
function numberOf(text: string): number {
  return text
    .split("/", 2)
    .map(Number)
    .reduce((up, down) => up / down);
}

export const GRAPH_COUNTS: Record<string, GraphCount> = {
  colorings: {
    fields: () => ["colors"],
    describe: ({ colors }, { name, graph, argument }) => ({
      title: `${colors}-colorings of ${name}`,
      problem: call("colorings", graph(), BigInt(colors)),
      command: `latticount color ${argument} --colors ${colors}`,
      harder: Number(colors) > 3 ? ["colors"] : [],
    }),
  },
  independent: plain("Independent sets", "independentSets", "independent", "vertices"),
  dominating: plain("Dominating sets", "dominatingSets", "dominating", "vertices"),
  matchings: plain("Matchings", "matchings", "matchings", "edges"),
  perfect: {
    describe: (_state, { name, graph, argument }) => ({
      title: `Perfect matchings of ${name}`,
      problem: call("matchings", graph(), { perfect: true }),
      command: `latticount matchings ${argument} --perfect`,
    }),
  },
  paths: {
    fields: ({ ends }) => [...ends, "hamiltonian"],
    statistic: length,
    describe(state, { name, graph, argument, ends: { from, to, phrase } }) {
      const options = { from, to, hamiltonian: hamiltonian(state) };
      return {
        title: `Paths in ${name}${phrase}${through(state)}`,
        problem: call("paths", graph(), ...optional(options)),
        command: `latticount paths ${argument}${flags(options)}`,
      };
    },
  },
  cycles: {
    fields: () => ["hamiltonian"],
    statistic: length,
    describe(state, { name, graph, argument }) {
      const options = { hamiltonian: hamiltonian(state) };
      return {
        title: `Cycles in ${name}${through(state)}`,
        problem: call("cycles", graph(), ...optional(options)),
        command: `latticount cycles ${argument}${flags(options)}`,
      };
    },
  },
  mazes: {
    fields: ({ isFile }) => (isFile ? ["root"] : []),
    describe(state, { name, graph, argument }) {
      const root = (state.problem === "file" && state.root) || undefined;
      return {
        title: `Mazes (spanning trees) of ${name}${root ? `, from the root ${root}` : ""}`,
        problem: call("trees", graph(), ...optional({ root })),
        command: `latticount trees ${argument}${flags({ root })}`,
      };
    },
  },
  districts: {
    fields: () => ["parts", "area"],
    flaw(state) {
      const falling = (["parts", "area"] as const).find((field) => isFalling(state[field]));
      return falling && `The range in ${FIELDS[falling].label} must have its smaller number first.`;
    },
    statistic: ({ parts }) => (/^\d+$/.test(parts) ? undefined : "districts"),
    describe({ parts, area }, { name, graph, argument }) {
      const rules = `${parts && `${parts} `}connected districts${area && ` of ${area} vertices each`}`;
      return {
        title: `Ways to cut ${name} into ${rules.replaceAll("..", " to ")}`,
        problem: call("partitions", graph(), ...optional({ parts: amount(parts), size: amount(area) })),
        command: `latticount partitions ${argument}${flags({ parts, size: area })}`,
        legend: "An edge is used if both its ends lie in one district.",
      };
    },
  },
  reliability: {
    asks: "chance",
    fields: () => ["edgeChance", "vertexChance", "terminals"],
    flaw(state, { isFile }) {
      const isChance = (text: string): boolean => (isNumber(text) ? Math.abs(numberOf(text) - 0.5) <= 0.5 : isFile);
      const wrong = (["edgeChance", "vertexChance"] as const).find((field) => !isChance(state[field]));
      return wrong && `“${FIELDS[wrong].label}” must be a chance from 0 to 1, not ${quoted(state[wrong])}.`;
    },
    describe({ edgeChance, vertexChance, terminals: list }, { name, graph, argument }) {
      const [names, attributes] = [namesIn(list), [edgeChance, vertexChance].filter((text) => !isNumber(text))];
      // The library asks about the vertices where they have the edges' attribute too, and the form has answered.
      const vertexP = vertexChance !== "1" || attributes.length > 0 ? vertexChance : undefined;
      const terminals = names.length > 0 ? names : undefined;
      const worded = (text: string): string => (isNumber(text) ? `chance ${text}` : `the chance in its “${text}”`);
      const parts = `each edge works with ${worded(edgeChance)}${vertexChance === "1" ? "" : ` and each vertex with ${worded(vertexChance)}`}`;
      // A name with a dash in front would pass for a flag.
      const named = names.some((text) => text.startsWith("-"))
        ? names.map((text) => ` --terminals=${asWord(text)}`).join("")
        : terminals && ` --terminals ${names.map(asWord).join(" ")}`;
      return {
        title: `Reliability of ${name}${terminals ? ` for ${listed(names, "and")}` : ""}, if ${parts}`,
        problem: call("reliability", graph(attributes), edgeChance, ...optional({ vertexP, terminals })),
        command: `latticount reliability ${argument}${flags({ p: edgeChance, "vertex-p": vertexP })}${named ?? ""}`,
      };
    },
  },
};
