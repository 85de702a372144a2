// Animals, walks and polygons on a lattice with no border.
import { type Call, call } from "../call.js";
import { type Subject, zeroAmong } from "./subject.js";

const ANIMALS: Record<string, string> = {
  square: "Polyominoes",
  triangular: "Polyhexes",
  honeycomb: "Polyiamonds",
  king: "Polyplets",
  cubic: "Polycubes",
};

export const shapes: Subject = {
  fields: () => ["figure", "plane", "length", "distinct"],
  hasHeatMap: () => false,
  sides: () => 1,
  grown: (state) => ({ ...state, length: "n" }),
  flaw: (state) => zeroAmong(state, ["length"]),
  describe({ figure, plane, length }) {
    const titles: Record<string, string> = {
      animals: `${ANIMALS[plane]} of ${length} cells`,
      walks: `Self-avoiding walks of ${length} steps on the ${plane} lattice`,
      polygons: `Self-avoiding polygons of ${length} edges on the ${plane} lattice`,
    };
    return {
      title: titles[figure],
      problem: call(figure as Call["callee"], plane, length === "n" ? length : BigInt(length)),
      command: `latticount ${figure} ${plane}${length === "n" ? "" : ` ${length}`}`,
      smaller: "Lower Size.",
    };
  },
};
