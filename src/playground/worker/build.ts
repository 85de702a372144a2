// Makes a problem from the calls that describe it.
import type { Problem } from "../../problems/problem.js";
import { type Argument, type Call, isCall, isFile } from "../call.js";
import { loaded } from "../loading.js";
import { MAKERS, type Reader } from "./makers.js";

type OnWarning = (message: string) => void;

/** An error that it throws has the `callee` that threw it. `onWarning` hears of the lines that a format leaves out. */
export async function build(problem: Call, onWarning?: OnWarning): Promise<Problem> {
  return (await valueFor(problem, onWarning)) as Problem;
}

export function argumentsOf({ args }: Call, onWarning?: OnWarning): Promise<unknown[]> {
  return Promise.all(args.map((argument) => valueFor(argument, onWarning)));
}

async function valueFor(argument: Argument, onWarning?: OnWarning): Promise<unknown> {
  if (!isCall(argument)) return isFile(argument) ? argument.text : argument;
  const { callee } = argument;
  const args = await argumentsOf(argument, onWarning);
  const reader = callee in MAKERS ? undefined : (await loaded(import("../../formats/index.js")))[callee as Reader];
  try {
    if (reader) return reader(args[0] as string, { ...(args[1] as object), onWarning });
    return Reflect.apply(MAKERS[callee as keyof typeof MAKERS], undefined, args);
  } catch (error) {
    throw Object.assign(error as Error, { callee });
  }
}
