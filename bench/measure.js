// What every benchmark shares. A suite is a module whose default export is `async ({ slow }) => tables`,
// where a table is `{ title, rows }` and a row is an object of printable values.
import { execFile, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { isDeepStrictEqual, promisify } from "node:util";

export function check(name, actual, expected) {
  if (!isDeepStrictEqual(actual, expected)) throw new Error(`${name} gave ${actual}, not ${expected}`);
}

/**
 * Times jobs in turns, so that a noisy machine treats them alike, and checks every result.
 * Gives each job's median in milliseconds, and its spread: the interquartile range over the median.
 */
export async function race(jobs, expected, { rounds = 7, warmUp = 2 } = {}) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = -warmUp; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const start = performance.now();
      const result = await job();
      if (round >= 0) times[name].push(performance.now() - start);
      check(name, result, expected);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, summary(list)]));
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (fraction) => sorted[Math.round(fraction * (sorted.length - 1))];
  return { ms: Number(at(0.5).toPrecision(3)), spread: `${Math.round((100 * (at(0.75) - at(0.25))) / at(0.5))}%` };
}

const REPORT_MEMORY = `data:text/javascript,import{isMainThread as m}from"node:worker_threads";
  m&&process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

const OURS = new URL("../dist/cli.cjs", import.meta.url).pathname;
let earlier;

/** From now on, each command is timed in turns with the same one in another built checkout. */
export function compareWith(checkout) {
  earlier = resolve(checkout, "dist/cli.cjs");
}

/** Runs the built command in a fresh process, which must exit with `status`. Gives its output and its peak memory in MB. */
export function command(words, { input, cwd, status: expected = 0, cli = OURS } = {}) {
  const options = { input, cwd, encoding: "utf8", maxBuffer: 2 ** 30 };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, cli, ...words], options);
  if (status !== expected) throw new Error(`latticount ${words.join(" ")} exited ${status}: ${stderr}`);
  return { output: stdout.trim(), megabytes: Math.round(Number(stderr.trim().split("\n").at(-1)) / 1000) };
}

/** The output of a command that runs beside others. */
export async function started(words) {
  return (await promisify(execFile)(process.execPath, [OURS, ...words])).stdout.trim();
}

/** A fresh process on one thread. It has no output unless it ends well, within `most` seconds. */
export function timed(words, input, most = 120) {
  const options = {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    timeout: Math.ceil(1000 * most),
    killSignal: "SIGKILL",
  };
  const start = performance.now();
  const { status, stdout } = spawnSync(process.execPath, [OURS, ...words, "--threads", "1"], options);
  return { seconds: (performance.now() - start) / 1000, output: status === 0 ? stdout : undefined };
}

/** Long answers are checked by their ends and their length. */
export function brief(text) {
  return text.length <= 70 ? text : `${text.slice(0, 20)}...${text.slice(-20)} (${text.length})`;
}

/**
 * A row for a command in a fresh process on one thread, unless it names its threads. `ms` is the whole command, and
 * "less start" leaves out what `--version` takes, timed in turns with it.
 */
export async function commandRow(line, expected, { name = line, input, rounds = 5, pick = brief, rivals = {} } = {}) {
  const words = line.includes("--threads") ? line.split(" ") : [...line.split(" "), "--threads", "1"];
  const peaks = {};
  const by = (cli) => () => {
    const { output, megabytes } = command(words, { input, cli });
    peaks[cli] = Math.max(peaks[cli] ?? 0, megabytes);
    return pick(output);
  };
  const jobs = { whole: by(OURS), start: () => command(["--version"]) && expected, ...rivals };
  if (earlier) jobs.earlier = by(earlier);
  const { whole, start, ...others } = await race(jobs, expected, { rounds, warmUp: 0 });
  const row = { job: name, ...whole, "less start": Math.round(whole.ms - start.ms), MB: peaks[OURS] };
  for (const rival of Object.keys(rivals)) {
    Object.assign(row, {
      [`${rival} ms`]: others[rival].ms,
      [`${rival} / ours`]: (others[rival].ms / row["less start"]).toFixed(2),
    });
  }
  if (!others.earlier) return row;
  return {
    ...row,
    "earlier ms": others.earlier.ms,
    "earlier MB": peaks[earlier],
    "earlier / ours": (others.earlier.ms / whole.ms).toFixed(2),
  };
}

/** A row for a call in this process, once warm. */
export async function callRow(name, call, expected) {
  return { job: name, ...(await race({ call }, expected, { rounds: 15, warmUp: 5 })).call };
}
