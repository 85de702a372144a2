// How soon a job at or past a limit ends, and in how much memory.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { edgeList, range, regular } from "./graphs.js";
import { command } from "./measure.js";
import { onLines } from "./puzzles.js";

export default async function () {
  const folder = mkdtempSync(join(tmpdir(), "latticount-"));
  const files = {
    "4000-values.json": JSON.stringify({ version: 1, region: "100x100", values: range(4000) }),
    "star.txt": edgeList(range(20_000).map((leaf) => [0, leaf + 1])),
    "ladder.txt": edgeList(
      range(20_000).flatMap((v) => [v + 2, ...(v % 2 ? [] : [v + 1])].filter((w) => w < 20_000).map((w) => [v, w])),
    ),
    "cubic-300.txt": edgeList(regular(300, 3)),
    "line-sums.json": onLines("16x16", 2, { sum: { equals: 8 } }),
    "path-of-a-million.txt": range(999_999)
      .map((v) => `${v} ${v + 1}`)
      .join("\n"),
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const measured = (job, status) => {
    const start = performance.now();
    const { megabytes } = command(job.split(" "), { cwd: folder, status });
    return { job, ms: Math.round(performance.now() - start), MB: megabytes };
  };
  const rows = [
    "tile 102x102 --pieces hexomino --max-memory 256M",
    "model 4000-values.json --max-memory 256M",
    "independent path-of-a-million.txt --timeout 1",
    "color grid:4x100 --colors 10^999999",
    "color grid:40x40 --colors 3",
    // The states of each take some tens of times 4 GiB, or far more.
    ...[
      "tile 40x40 --pieces domino --split",
      "tile 25x24 --pieces tromino",
      "cycles king:19x19",
      "dominating grid:28x28",
      "partitions grid:14x14 --size 14",
      "independent cubic-300.txt",
      "model line-sums.json",
    ].map((job) => `${job} --max-memory 4G`),
  ].map((job) => measured(job, 3));
  const peaks = [
    "independent star.txt --maximal",
    "independent ladder.txt --at-most 2",
    "independent ladder.txt --list 1",
    // A child's peak starts from this process's, so the long output comes last.
    "color path:12000 --colors 5 --marginals",
  ].map((job) => measured(`${job} --max-memory 50M`, 0));
  rmSync(folder, { recursive: true });
  return [
    { title: "Refusals", rows },
    { title: "Answers under a small limit", rows: peaks },
  ];
}
