import type { Command } from "commander";
import { withExample, withGrouping } from "../flags.js";
import { showAnswer, showChromatic, showCount, shownSplit } from "../show.js";
import { print } from "../terminal.js";

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .description("the answer, from the partial results of --shard")
    .argument("<file...>", "in any order; - is standard input")
    .option("--json", "print JSON, with large numbers as strings");
  withExample(withGrouping(command), "shard-*.txt").action(
    async (names: string[], flags: { json?: boolean; grouped?: boolean }) => {
      const [{ readFile }, { mergeShards }] = await Promise.all([import("../input.js"), import("../../jobs/merge.js")]);
      const files: { name: string; text: string }[] = [];
      for (const name of names)
        files.push(
          await readFile(name, { maxMemory: Infinity }, (text) => ({
            name: name === "-" ? "standard input" : name,
            text,
          })),
        );
      const { answer, from, values } = mergeShards(files);
      if (answer === "count") print(showCount(values[0], flags));
      else
        print(answer === "split" ? showAnswer(shownSplit(from, values, flags), flags) : showChromatic(values, flags));
    },
  );
}
