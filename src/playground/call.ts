// A call of the library as data. The worker makes it and the page prints it, so the code shown is what was counted.
import type { OpenFile } from "./state.js";
import type { Constructor } from "./worker/makers.js";

export interface Call {
  callee: Constructor;
  args: Argument[];
}

type Plain = string | boolean | bigint | (string | number)[] | { [key: string]: Plain };

/** A file stands for its text. */
export type Argument = Plain | Call | OpenFile;

export function call(callee: Constructor, ...args: Argument[]): Call {
  return { callee, args };
}

export function isCall(argument: Argument): argument is Call {
  return typeof argument === "object" && "callee" in argument;
}

export function isFile(argument: Argument): argument is OpenFile {
  return typeof argument === "object" && "serial" in argument;
}

/** The options that are set, as a last argument, or no argument if none is. */
export function optional(options: Record<string, Plain | undefined>): Argument[] {
  const set = Object.entries(options).filter(([, value]) => value !== undefined);
  return set.length > 0 ? [Object.fromEntries(set) as Plain] : [];
}

export function asCode(argument: Argument): string {
  if (isCall(argument)) return `${argument.callee}(${argument.args.map(asCode).join(", ")})`;
  if (isFile(argument)) return `readFileSync(${JSON.stringify(argument.name)}, "utf8")`;
  if (typeof argument === "bigint") return `${argument}${Number.isSafeInteger(Number(argument)) ? "" : "n"}`;
  if (typeof argument === "object" && !Array.isArray(argument)) {
    const entries = Object.entries(argument).map(([key, value]) => `${key}: ${asCode(value)}`);
    return `{ ${entries.join(", ")} }`;
  }
  // Lines stay lines, where nothing in them means something to a template.
  const isBlock = typeof argument === "string" && argument.includes("\n") && !/[`$\\]/.test(argument);
  return isBlock ? `\`\n${argument}\n\`` : JSON.stringify(argument);
}

/** One word of a shell's command, whatever its characters. */
export function asWord(text: string): string {
  return /^[\w./,:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
