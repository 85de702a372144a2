// The hand-written C++ of this folder, where `c++` exists.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brief } from "./measure.js";

/**
 * Builds NAME.cpp, and gives `use` a function from its arguments and the options of `execFileSync` to its answer in
 * brief; or undefined with no compiler.
 */
export async function withRival(use, name = "dense") {
  const folder = mkdtempSync(join(tmpdir(), "latticount-"));
  const [source, program] = [new URL(`${name}.cpp`, import.meta.url).pathname, join(folder, name)];
  const built = spawnSync("c++", ["-O3", "-march=native", source, "-o", program]).status === 0;
  const rival = (words, options) =>
    brief(execFileSync(program, words.split(" "), { encoding: "utf8", ...options }).trim());
  try {
    return await use(built ? rival : undefined);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
