// Threads, checkpoints and shards. All of it is slow.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brief, check, command, race } from "./measure.js";

const run = (line) => brief(command(line.split(" ")).output);

export async function threads() {
  const jobs = {
    "color grid:22x22 --colors 3": "51823782243040598405...01937364882350445488 (95)",
    "tile 24x24 --pieces domino": "7435775679122922965141930394167684120105535297322308613569173527105536",
  };
  const rows = [];
  for (const [job, expected] of Object.entries(jobs)) {
    const pair = { one: () => run(`${job} --threads 1`), two: () => run(`${job} --threads 2`) };
    const { one, two } = await race(pair, expected, { rounds: 1, warmUp: 0 });
    rows.push({ job, "one thread, ms": one.ms, "two threads, ms": two.ms, times: (one.ms / two.ms).toFixed(2) });
  }
  return { title: "Threads", rows };
}

export async function checkpoints() {
  const job = "color grid:22x60 --colors 3 --threads 1";
  const folder = mkdtempSync(join(tmpdir(), "latticount-"));
  const outputs = [];
  const pair = {
    plain: () => outputs.push(run(job)) > 0,
    saved: () => outputs.push(run(`${job} --checkpoint ${folder}`)) > 0,
  };
  const { plain, saved } = await race(pair, true, { rounds: 1, warmUp: 0 });
  rmSync(folder, { recursive: true });
  check(job, ...outputs);
  return {
    title: "Checkpoints",
    rows: [{ job, "plain, ms": plain.ms, "saved, ms": saved.ms, times: (saved.ms / plain.ms).toFixed(3) }],
  };
}

/** A shard on one thread is all CPU time, so the shards' times add up. */
export async function shards() {
  const job = "triangle 33 --threads 1";
  const shard = (i) => command(`${job} --shard ${i}/4`.split(" ")).output;
  const pair = {
    whole: () => run(job),
    sharded: () => brief(command(["merge", "-"], { input: [1, 2, 3, 4].map(shard).join("\n") }).output),
  };
  const { whole, sharded } = await race(pair, "49205790808617117025...60188065450779738112 (248)", {
    rounds: 1,
    warmUp: 0,
  });
  return {
    title: "Shards",
    rows: [{ job, "one run, ms": whole.ms, "four shards, ms": sharded.ms, times: (sharded.ms / whole.ms).toFixed(2) }],
  };
}

export default async function () {
  return [await threads(), await checkpoints(), await shards()];
}
