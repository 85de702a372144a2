import { workerData } from "node:worker_threads";
import { attend } from "./thread-pool.js";

attend(workerData);
