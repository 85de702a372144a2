import type { Command } from "commander";
import { type Flags, withExample, withQuestionFlags } from "../flags.js";
import { askOf } from "../questions.js";
import { say } from "../terminal.js";

export function addCover(program: Command): void {
  const command = program
    .command("cover")
    .description("exact covers, from a file in Knuth's DLX format")
    .argument("<file>");
  withQuestionFlags(withExample(command, "sudoku.dlx --list 1")).action(async (file: string, flags: Flags) => {
    const [{ readFile }, { readCover }] = await Promise.all([import("../input.js"), import("../../formats/index.js")]);
    await askOf(
      await readFile(file, flags, (text) => readCover(text, { onWarning: (warning) => say(`${file}: ${warning}`) })),
      flags,
    );
  });
}
