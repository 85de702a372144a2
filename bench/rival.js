// The hand-written C++ of dense.cpp, where `c++` exists.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brief } from "./measure.js";

/** Gives `use` a function from the program's arguments to its answer in brief, or undefined with no compiler. */
export async function withRival(use) {
  const folder = mkdtempSync(join(tmpdir(), "latticount-"));
  const [source, program] = [new URL("dense.cpp", import.meta.url).pathname, join(folder, "dense")];
  const built = spawnSync("c++", ["-O3", "-march=native", source, "-o", program]).status === 0;
  const rival = (words) => brief(execFileSync(program, words.split(" "), { encoding: "utf8" }).trim());
  try {
    return await use(built ? rival : undefined);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
