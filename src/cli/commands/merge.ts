import type { Command } from "commander";
import { shownChromatic, shownCount, shownSplit } from "../../questions/show.js";
import { withExample, withGrouping } from "../flags.js";
import { textOf } from "../output.js";
import { flush, print } from "../terminal.js";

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
      const shown =
        answer === "count"
          ? shownCount(values[0])
          : answer === "split"
            ? shownSplit(from, values)
            : shownChromatic(values, flags.grouped);
      for (const piece of textOf(shown, flags)) print(piece);
      flush();
    },
  );
}
