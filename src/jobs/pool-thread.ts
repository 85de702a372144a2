import { parentPort, workerData } from "node:worker_threads";
import { teamMember } from "../engine/spaces/dense/team.js";
import { attend } from "./thread-pool.js";

if (workerData) attend(workerData);
else parentPort?.on("message", teamMember());
