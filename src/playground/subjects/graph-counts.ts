// What can be counted on a graph, be it a lattice or a file's.
import { asWord, type Call, call, optional } from "../call.js";
import type { Field, State } from "../state.js";
import type { Description } from "./subject.js";

/** The graph that is counted on. */
export interface Host {
  name: string;
  graph: Call;
  /** Its words in a command. */
  argument: string;
  /** The ends of paths, and how a title says them. */
  ends: { from?: string; to?: string; phrase: string };
}

interface GraphCount {
  /** `ends` are the host's fields for the ends of paths. */
  fields?(ends: Field[]): Field[];
  statistic?(state: State): string | undefined;
  describe(state: State, host: Host): Pick<Description, "title" | "problem" | "command" | "explanations" | "legend">;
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
      problem: call(callee, graph),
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

export const GRAPH_COUNTS: Record<string, GraphCount> = {
  colorings: {
    fields: () => ["colors"],
    describe: ({ colors }, { name, graph, argument }) => ({
      title: `${colors}-colorings of ${name}`,
      problem: call("colorings", graph, BigInt(colors)),
      command: `latticount color ${argument} --colors ${colors}`,
      legend: "Each color has a map.",
    }),
  },
  independent: plain("Independent sets", "independentSets", "independent", "vertices"),
  dominating: plain("Dominating sets", "dominatingSets", "dominating", "vertices"),
  matchings: plain("Matchings", "matchings", "matchings", "edges"),
  perfect: {
    describe: (_state, { name, graph, argument }) => ({
      title: `Perfect matchings of ${name}`,
      problem: call("matchings", graph, { perfect: true }),
      command: `latticount matchings ${argument} --perfect`,
    }),
  },
  paths: {
    fields: (ends) => [...ends, "hamiltonian"],
    statistic: length,
    describe(state, { name, graph, argument, ends: { from, to, phrase } }) {
      const options = { from, to, hamiltonian: hamiltonian(state) };
      return {
        title: `Paths in ${name}${phrase}${through(state)}`,
        problem: call("paths", graph, ...optional(options)),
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
        problem: call("cycles", graph, ...optional(options)),
        command: `latticount cycles ${argument}${flags(options)}`,
      };
    },
  },
  mazes: plain("Mazes (spanning trees)", "trees", "trees"),
  districts: {
    fields: () => ["parts", "area"],
    statistic: ({ parts }) => (/^\d+$/.test(parts) ? undefined : "districts"),
    describe({ parts, area }, { name, graph, argument }) {
      const rules = `${parts && `${parts} `}connected districts${area && ` of ${area} vertices each`}`;
      return {
        title: `Ways to cut ${name} into ${rules.replaceAll("..", " to ")}`,
        problem: call("partitions", graph, ...optional({ parts: amount(parts), size: amount(area) })),
        command: `latticount partitions ${argument}${flags({ parts, size: area })}`,
        legend: "An edge is used if both its ends lie in one district.",
        explanations: { partitions: "A range in Districts or Vertices in each must have its smaller number first." },
      };
    },
  },
};
