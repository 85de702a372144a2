// The bounded paths of each ICGCA file in the folder `--instances`, beside the C++ of paths.cpp. A file answers.txt
// there may have lines of a file's name and its count.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brief, check, timed } from "./measure.js";
import { withRival } from "./rival.js";

const SECONDS = 10;

function answersIn(folder) {
  const path = join(folder, "answers.txt");
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  return new Map(lines.map((line) => line.trim().split(/\s+/)).filter(([, count]) => /^\d+$/.test(count)));
}

/** Undefined where it runs out of time or memory. */
function timedRival(rival, path) {
  const start = performance.now();
  try {
    const count = rival("", { input: readFileSync(path), timeout: 1000 * SECONDS, killSignal: "SIGKILL" });
    return { count, seconds: (performance.now() - start) / 1000 };
  } catch {
    return undefined;
  }
}

function rowOf(folder, name, answer, rival) {
  const path = join(folder, name);
  const { seconds, output } = timed(["paths", path, "--max-memory", "4G"], undefined, SECONDS);
  const theirs = rival && timedRival(rival, path);
  if (output && answer) check(name, output.trim(), answer);
  if (output && theirs)
    check(`${name}, modulo 2^128 as in the C++`, brief(`${BigInt(output) % 2n ** 128n}`), theirs.count);
  return {
    instance: name,
    seconds: output && Number(seconds.toFixed(2)),
    "C++ seconds": theirs && Number(theirs.seconds.toFixed(2)),
    "answer known": answer ? "yes" : "no",
  };
}

export default async function ({ instances: folder }) {
  if (!folder) return [];
  const [answers, names] = [answersIn(folder), readdirSync(folder).filter((name) => name.endsWith(".col"))];
  const rows = await withRival((rival) => names.map((name) => rowOf(folder, name, answers.get(name), rival)), "paths");
  const rivaled = rows.filter((row) => row["C++ seconds"] !== undefined);
  const all = {
    instances: rows.length,
    "ours done": rows.filter((row) => row.seconds).length,
    "C++ done": rivaled.length,
    "of those, within 3 times plus 0.5 s": rivaled.filter((row) => row.seconds <= 3 * row["C++ seconds"] + 0.5).length,
    "of those, ahead": rivaled.filter((row) => row.seconds < row["C++ seconds"]).length,
  };
  return [
    { title: `Instances, in ${SECONDS} s each`, rows },
    { title: "Instances, in all", rows: [all] },
  ];
}
