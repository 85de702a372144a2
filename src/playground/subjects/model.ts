// A rule of the visitor's own, typed as a JSON model.
import { asWord, call } from "../call.js";
import type { Subject } from "./subject.js";

const FILE = "playground-model.json";

export const model: Subject = {
  // Only reading the model tells whether it has a side of n, or a statistic.
  fields: () => ["model", "last"],
  statistic: () => "points",
  describe: ({ model: text }) => ({
    title: "Solutions of the model",
    problem: call("readModel", text),
    command: `latticount model ${FILE}`,
    smaller: "Give the model a smaller shape, or fewer values.",
    input: { what: "This model", key: text, written: `printf '%s\\n' ${asWord(text)} > ${FILE}` },
  }),
};
