import type { Command } from "commander";
import { type Flags, withExample, withQuestionFlags } from "../flags.js";
import { askOf } from "../questions.js";

export function addCover(program: Command): void {
  const command = program
    .command("cover")
    .description("exact covers, from a file in Knuth's DLX format")
    .argument("<file>");
  withQuestionFlags(withExample(command, "sudoku.dlx --list 1")).action(async (file: string, flags: Flags) => {
    const [{ readFile, warningsOf }, { readCover }] = await Promise.all([
      import("../input.js"),
      import("../../formats/dlx.js"),
    ]);
    await askOf(await readFile(file, flags, (text) => readCover(text, { onWarning: warningsOf(file) })), flags);
  });
}
