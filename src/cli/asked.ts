// Which question the flags ask, and whether they go together.

import { Option } from "commander";
import { COUNT } from "../questions/count.js";
import type { Question } from "../questions/question.js";
import { QUESTIONS } from "../questions/questions.js";
import type { Flags } from "./flags.js";

const keysOf = ({ flags }: Question): string[] => flags.map(({ usage }) => new Option(usage).attributeName());
const KEYS = new Map(QUESTIONS.map((question) => [question, keysOf(question)]));
const QUESTION_KEYS = [...KEYS.values()].flat();
/** The flags that some question does not take. */
const PARTICULAR = [...new Set([...QUESTION_KEYS, ...QUESTIONS.flatMap(({ goesWith }) => goesWith)])];

/** The question that answers. Throws a RangeError for a flag that the others leave with no meaning. */
export function questionOf(flags: Flags): Question {
  const given = PARTICULAR.filter((key) => flags[key as keyof Flags] !== undefined);
  const question = QUESTIONS.find((one) => KEYS.get(one)?.some((key) => given.includes(key))) ?? COUNT;
  const asking = KEYS.get(question)?.find((key) => given.includes(key));
  const isGoal = (key: string): boolean => key === "min" || key === "max";
  const namesStatistic = (key: string): boolean => key === "by" || key === "score";
  const stray = given.find((key) => key !== asking && !question.goesWith.includes(key));
  if (stray && asking && (QUESTION_KEYS.includes(stray) || COUNT.goesWith.includes(stray)))
    throw new RangeError(`${asFlag(stray)} cannot be used with ${asFlag(asking)}`);
  // Beside another question, --by and --score have a meaning only with --min or --max.
  const lacksGoal = question.goesWith.some(isGoal) && !given.some(isGoal);
  const idle = stray ?? (lacksGoal ? given.find(namesStatistic) : undefined);
  if (idle) {
    const takers = QUESTIONS.filter(
      ({ goesWith }) => goesWith.includes(idle) && !(namesStatistic(idle) && goesWith.some(isGoal)),
    );
    throw new RangeError(`${asFlag(idle)} goes with ${oneOfFlags(takers.flatMap(keysOf))}`);
  }
  if (question.needs && !question.needs.some((key) => given.includes(key)))
    throw new RangeError(`${asFlag(asking as string)} needs ${oneOfFlags(question.needs)}`);
  for (const [a, b] of [
    ["min", "max"],
    ["terms", "table"],
    ["float", "mod"],
  ] as const)
    if (flags[a] !== undefined && flags[b] !== undefined) throw new RangeError(`--${a} and --${b} do not go together`);
  return question;
}

/** The flags of the questions, for the identity of a stored run. The first keys stand as stored files have always had them. */
export function identityOf(flags: Flags, first: string[]): object {
  const keys = [...first, "min", "max", "growth", "atMost", "by", "float", ...QUESTION_KEYS];
  return Object.fromEntries(keys.map((key) => [key, flags[key as keyof Flags]]));
}

function asFlag(key: string): string {
  return `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

function oneOfFlags(keys: string[]): string {
  return keys
    .map(asFlag)
    .join(", ")
    .replace(/, ([^,]*)$/, " or $1");
}
