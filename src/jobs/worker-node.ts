// The one script of all worker threads in Node.

import { parentPort, workerData } from "node:worker_threads";
import { poolMember } from "../methods/sweep/dense/threads.js";
import { PLANE_KINDS } from "../methods/sweep/dense/values.js";
import { binary } from "../wasm/generated/dense-shared.js";
import { serve } from "./serve.js";
import { attend } from "./thread-pool.js";
import { poolOf, type Role } from "./threads-node.js";

const { role } = workerData as { role: Role };
if (role === "tasks")
  parentPort?.on("message", (assignment) => serve(assignment, (report) => parentPort?.postMessage(report), poolOf));
else if (role === "dense") parentPort?.on("message", poolMember(PLANE_KINDS, binary));
else attend(role);
