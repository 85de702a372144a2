import { type Command, Option } from "commander";
import { colorings } from "../../problems/colorings.js";
import { exact } from "../../questions/question.js";
import { withQuestionFlags } from "../flags.js";
import { forEachGraph, graphCommand } from "../graph-command.js";
import { askOf } from "../questions.js";

export function addColor(program: Command): void {
  const command = graphCommand(program, "color", "proper colorings of a graph", "grid:10x10 --colors 3")
    .alias("colour")
    .option("--colors <Q>", "the number of colors", exact("--colors", 0))
    .addOption(new Option("--colours <Q>").argParser(exact("--colours", 0)).hideHelp());
  withQuestionFlags(command).hook("preAction", () => {
    const { colors, colours } = command.opts();
    if ((colors ?? colours) === undefined) throw new RangeError("color needs the number of colors, as in --colors 3");
    command.setOptionValue("colors", colors ?? colours);
  });
  command.action(forEachGraph<{ colors: bigint }>((graph, flags) => askOf(colorings(graph, flags.colors), flags)));
}
