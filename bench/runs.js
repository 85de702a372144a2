// Threads, checkpoints and shards. All of it is slow.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brief, check, command, race, started } from "./measure.js";

const run = (line) => brief(command(line.split(" ")).output);

/** Two processes at once show what two cores can do on this job, with its memory traffic. */
export async function threads() {
  const rows = [];
  for (const job of [
    "color grid:24x24 --colors 3",
    "paths grid:16x16 --from first --to last",
    "chromatic grid:13x13",
  ]) {
    const expected = run(`${job} --threads 1`);
    const alone = async () => brief(await started([...job.split(" "), "--threads", "1"]));
    const ways = {
      one: alone,
      two: () => run(`${job} --threads 2`),
      apart: async () => (await Promise.all([alone(), alone()]))[1],
      idle: () => run("--version") && expected,
    };
    const { one, two, apart, idle } = await race(ways, expected, { rounds: 3, warmUp: 0 });
    rows.push({
      job,
      "one thread, ms": one.ms,
      "two threads, ms": two.ms,
      "two processes, ms": apart.ms,
      "share of their throughput": ((apart.ms - idle.ms) / 2 / (two.ms - idle.ms)).toFixed(2),
    });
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
