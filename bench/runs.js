// Threads, checkpoints and shards. All of it is slow.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brief, check, command, race } from "./measure.js";

const run = (line) => brief(command(line.split(" ")).output);

export async function threads() {
  const jobs = {
    "color grid:24x24 --colors 3": "19598896454282624845...68510992453158484612 (113)",
    "tile 26x26 --pieces domino --method sweep": "18818218480813456762...06777884028153700352 (83)",
    "independent grid:31x31": "80217502820732251559...40587483067121789402 (172)",
  };
  const rows = [];
  for (const [job, expected] of Object.entries(jobs)) {
    const pair = { one: () => run(`${job} --threads 1`), two: () => run(`${job} --threads 2`) };
    const start = () => run("--version") && expected;
    const { one, two, idle } = await race({ ...pair, idle: start }, expected, { rounds: 3, warmUp: 0 });
    const times = ((one.ms - idle.ms) / (two.ms - idle.ms)).toFixed(2);
    rows.push({ job, "one thread, ms": one.ms, "two threads, ms": two.ms, "times, less start": times });
  }
  return { title: "Threads", rows };
}

export async function checkpoints() {
  const job = "color grid:24x48 --colors 3 --threads 1";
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
