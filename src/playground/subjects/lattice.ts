// A lattice, or a member of another family of graphs.
import { latticeKind } from "../../lattices/lattice-kinds.js";
import { call } from "../call.js";
import { NAMED_GRAPHS } from "../named-graphs.js";
import { FIELDS, type Field, type State } from "../state.js";
import { GRAPH_COUNTS, namedEnds } from "./graph-counts.js";
import { listed, type Subject, zeroAmong } from "./subject.js";

const sidesOf = (state: State): Field[] => NAMED_GRAPHS[state.lattice].sides;
const hasCorners = (state: State): boolean => sidesOf(state).includes("rows");

/** A family's further numbers, such as a step, stay as they are. */
const growable = (state: State): Field[] => (hasCorners(state) ? sidesOf(state) : ["order"]);

export const lattice: Subject = {
  fields: (state) => [
    "count",
    "lattice",
    ...sidesOf(state),
    ...(GRAPH_COUNTS[state.count].fields?.({ ends: hasCorners(state) ? ["corners"] : ["from", "to"] }) ?? []),
    ...(GRAPH_COUNTS[state.count].asks === "chance" ? [] : ["distinct" as const]),
  ],
  statistic: (state) => GRAPH_COUNTS[state.count].statistic?.(state),
  asks: (state) => GRAPH_COUNTS[state.count].asks,
  sides: (state) => growable(state).length,
  grown(state) {
    const growing = growable(state).slice(state.grow === "last" ? -1 : 0);
    return { ...state, ...Object.fromEntries(growing.map((field) => [field, "n"])) };
  },
  flaw: (state) => zeroAmong(state, sidesOf(state)) ?? GRAPH_COUNTS[state.count].flaw?.(state, { isFile: false }),
  describe(state) {
    const sides = sidesOf(state).map((field) => state[field]);
    const argument = `${state.lattice}:${sides.join(hasCorners(state) ? "x" : ",")}`;
    const corners =
      state.corners === "yes" ? { from: "first", to: "last", phrase: " from corner to corner" } : { phrase: "" };
    const { harder = [], ...described } = GRAPH_COUNTS[state.count].describe(state, {
      name: NAMED_GRAPHS[state.lattice].phrase(...sides),
      graph: () => call("lattice", argument),
      argument,
      ends: hasCorners(state) ? corners : namedEnds(state),
    });
    const isOpen = sides.includes("n");
    const fixed = (isOpen ? sidesOf(state) : growable(state)).filter((field) => state[field] !== "n");
    const labels = [...fixed, ...harder].map((field) => FIELDS[field].label);
    return {
      ...described,
      smaller: `Lower ${listed(labels, "or") || "Last n"}.`,
      strip: sides.filter((side) => side === "n").length === 1 && "repeat" in latticeKind(state.lattice),
    };
  },
};
