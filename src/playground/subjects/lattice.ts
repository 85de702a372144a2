import { call } from "../call.js";
import { FIELDS, type Field, type State } from "../state.js";
import { GRAPH_COUNTS } from "./graph-counts.js";
import { listed, type Subject, zeroAmong } from "./subject.js";

const NAMES: Record<string, string> = { king: "king's graph", knight: "knight's graph" };

function sideFields(state: State): Field[] {
  return state.lattice === "triangle-points" ? ["rows"] : ["rows", "columns"];
}

export const lattice: Subject = {
  fields: (state) => [
    "count",
    "lattice",
    ...sideFields(state),
    ...(GRAPH_COUNTS[state.count].fields?.(["corners"]) ?? []),
    "distinct",
  ],
  statistic: (state) => GRAPH_COUNTS[state.count].statistic?.(state),
  sides: (state) => sideFields(state).length,
  grown(state) {
    const growing = sideFields(state).slice(state.grow === "last" ? -1 : 0);
    return { ...state, ...Object.fromEntries(growing.map((field) => [field, "n"])) };
  },
  flaw: (state) => zeroAmong(state, sideFields(state)),
  describe(state) {
    const sides = sideFields(state).map((field) => state[field]);
    const argument = `${state.lattice}:${sides.join("x")}`;
    const name =
      sides.length === 1
        ? `the triangular lattice of side ${sides[0]}`
        : `the ${sides.join(" × ")} ${NAMES[state.lattice] ?? state.lattice}`;
    const ends =
      state.corners === "yes" ? { from: "first", to: "last", phrase: " from corner to corner" } : { phrase: "" };
    const labels = sideFields(state).flatMap((field) => (state[field] === "n" ? [] : [FIELDS[field].label]));
    return {
      ...GRAPH_COUNTS[state.count].describe(state, { name, graph: call("lattice", argument), argument, ends }),
      smaller: `Lower ${listed(labels, "or")}.`,
    };
  },
};
