// How near a plan comes to the true time, and the planner's method to the best one.
import { check, timed } from "./measure.js";
import { FRESH, TUNED } from "./planner-jobs.js";

const METHODS = ["sweep", "deltas", "tree", "determinant", "search", "grow", "subsets", "power"];

function rowOf([line, name, make], start) {
  const [words, input] = [line.split(" "), make?.()];
  const planning = timed([...words, "--plan", "--json"], input);
  const plan = JSON.parse(planning.output ?? "{}");
  const own = timed(words, input);
  const seconds = own.seconds - start;
  let best = { method: "", seconds };
  for (const method of METHODS) {
    // It has only to be seen whether another method takes under half the time.
    const other = timed([...words, "--method", method], input, start + seconds / 2);
    if (other.output === undefined) continue;
    check(`${line} by ${method}`, other.output, own.output ?? other.output);
    if (other.seconds - start < best.seconds) best = { method, seconds: other.seconds - start };
  }
  const round = (figure) => Number(figure.toPrecision(2));
  return {
    job: name ? `${line.replace(" -", "")}: ${name}` : line,
    method: plan.method,
    "--plan s": round(planning.seconds - start),
    "planned s": plan.secondsEstimate,
    "true s": own.output === undefined ? "failed" : round(seconds),
    "true / planned": own.output === undefined ? Infinity : round(seconds / plan.secondsEstimate),
    "quicker by half": best.method,
    "true / best": own.output === undefined ? Infinity : round(seconds / best.seconds),
  };
}

export default async function () {
  const start = [0, 1, 2, 3, 4].map(() => timed(["--version"]).seconds).sort((a, b) => a - b)[2];
  const tables = Object.entries({ "jobs that it was fitted to": TUNED, "jobs written afterwards": FRESH }).map(
    ([title, jobs]) => ({ title: `The planner, on ${title}`, rows: jobs.map((job) => rowOf(job, start)) }),
  );
  const rows = tables.map(({ title, rows: own }) => ({
    jobs: `${own.length} ${title.replace("The planner, on ", "")}`,
    "time within 10 times": own.filter((row) => Math.abs(Math.log10(row["true / planned"])) <= 1).length,
    "method within 3 times": own.filter((row) => row["true / best"] <= 3).length,
  }));
  return [...tables, { title: "The planner, in all", rows }];
}
