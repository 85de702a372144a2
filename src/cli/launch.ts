#!/usr/bin/env node
// The entry of the command. It is small, so that a job that runs under the supervisor is loaded only once.
import { mustRestart, restart } from "./address-space.js";
import { limitsIn, supervised } from "./supervisor.js";

/** The built main.ts. */
declare const COMMAND_FILE: string;

const limits = limitsIn(process.argv.slice(2));
if (mustRestart()) restart();
// The first process of a container gets only the signals that it listens for.
else if (limits.timeout || limits.maxMemory || process.pid === 1) supervised(() => require(COMMAND_FILE), limits);
else require(COMMAND_FILE);
