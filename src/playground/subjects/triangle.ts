import { call } from "../call.js";
import { type Subject, zeroAmong } from "./subject.js";

export const triangle: Subject = {
  fields: () => ["size", "distinct"],
  sides: () => 1,
  grown: (state) => ({ ...state, size: "n" }),
  flaw: (state) => zeroAmong(state, ["size"]),
  describe: ({ size }) => ({
    title: `3-colorings of the triangle of side ${size}`,
    problem: call("colorings", call("lattice", `triangle-cells:${size}`), 3n),
    command: `latticount triangle ${size}`,
    smaller: "Lower Side.",
    triangleSide: size,
  }),
};
