// All counting happens here, so that the page stays responsive and can cancel by ending the worker.
import { reply } from "./reply.js";
import { TASKS, type Task } from "./tasks.js";

self.onmessage = async ({ data: { task, input } }: MessageEvent<{ task: Task; input: never }>) => {
  try {
    reply({ output: await (await TASKS[task]())(input) });
  } catch (error) {
    reply({ failure: { ...(error as object), message: error instanceof Error ? error.message : String(error) } });
  }
};
