import type { Command } from "commander";
import { quoridor } from "../../problems/quoridor.js";
import { exact, exactOrAll } from "../../questions/question.js";
import { type Flags, withExample, withQuestionFlags } from "../flags.js";
import { askOf } from "../questions.js";

export function addQuoridor(program: Command): void {
  const command = program
    .command("quoridor")
    .description("placements of Quoridor walls that neither overlap nor cross")
    .option("--board <N>", "squares a side (default: 9)", exact("--board", 1))
    .option("--walls <K|all>", "at most this many walls (default: 20)", exactOrAll("--walls"));
  withQuestionFlags(withExample(command, "--split")).action(
    (flags: Flags & { board?: bigint; walls?: bigint | "all" }) =>
      askOf(quoridor({ board: flags.board, walls: flags.walls }), flags),
  );
}
