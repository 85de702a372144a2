import { accessSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Command, Option } from "commander";
import { MODEL_FORMATS } from "../../formats/names.js";
import { kindOf } from "../../problems/kinds.js";
import type { Family } from "../../questions/families.js";
import { type Flags, withExample, withQuestionFlags } from "../flags.js";
import { askOf } from "../questions.js";

type ModelFormat = (typeof MODEL_FORMATS)[number];

export function addModel(program: Command): void {
  const command = program
    .command("model")
    .description(
      "solutions of a model: JSON, DIMACS CNF, or a .mjs module whose default export is a problem or a function of n",
    )
    .argument("<file>")
    .addOption(new Option("--format <name>", "the file's format, if its content does not tell").choices(MODEL_FORMATS));
  withQuestionFlags(withExample(command, "formula.cnf")).action(
    async (file: string, flags: Flags & { format?: ModelFormat }) => askOf(await load(file, flags), flags),
  );
}

async function load(file: string, flags: Flags & { format?: ModelFormat }): Promise<Family> {
  const { format } = flags;
  const { inFile, readFile } = await import("../input.js");
  if (format || !/\.m?js$/i.test(file)) {
    const { readModel } = await import("../../formats/models.js");
    return readFile(file, flags, (text) => readModel(text, { format }));
  }
  try {
    accessSync(file);
    const problem = (await import(pathToFileURL(file).href)).default;
    if (typeof problem !== "function") kindOf(problem);
    return problem;
  } catch (error) {
    throw inFile(file, error);
  }
}
