import { parentPort } from "node:worker_threads";
import { poolOf } from "#threads";
import { serve } from "./serve.js";

parentPort?.on("message", (assignment) => serve(assignment, (report) => parentPort?.postMessage(report), poolOf));
