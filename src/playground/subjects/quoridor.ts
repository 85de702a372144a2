import { call } from "../call.js";
import { type Subject, zeroAmong } from "./subject.js";

export const quoridor: Subject = {
  fields: () => ["board", "walls", "distinct"],
  statistic: () => "walls",
  flaw: (state) => zeroAmong(state, ["board"]),
  describe({ board, walls }) {
    const all = walls === "all";
    return {
      title: `Placements of ${all ? "any number of" : `at most ${walls}`} walls on the ${board} × ${board} Quoridor board`,
      problem: call("quoridor", { board: BigInt(board), walls: all ? walls : BigInt(walls) }),
      command: `latticount quoridor --board ${board} --walls ${walls}`,
      legend: "A cell stands for a crossing of the board, where the middle of a wall can lie.",
      smaller: "Lower Squares a side.",
    };
  },
};
