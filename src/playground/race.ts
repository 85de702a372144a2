// Times the triangle's methods against each other, one after another, in a worker of their own.
import { Cancelled, Counter } from "./counter.js";
import { byId, make } from "./dom.js";
import { duration, grouped } from "./numbers.js";

const LANES = [
  { method: "bigint", name: "BigInt, by rows", most: Infinity },
  // It counts in 64 bits.
  { method: "rows", name: "WASM, by rows", most: 8 },
  { method: "corner", name: "WASM, by corners", most: Infinity },
] as const;

export function setUpRace(): void {
  const [counter, button, verdict] = [new Counter(), byId("race"), byId("verdict")];
  let running = false;
  button.addEventListener("click", async () => {
    if (running) return counter.cancel();
    [running, button.textContent, verdict.textContent] = [true, "Stop", "Racing…"];
    try {
      verdict.textContent = await race(counter, Number(byId<HTMLSelectElement>("race-size").value));
    } catch (error) {
      verdict.textContent = error instanceof Cancelled ? "Stopped." : `No result: ${(error as Error).message}`;
    }
    [running, button.textContent] = [false, "Race"];
  });
}

/** Returns the verdict. */
async function race(counter: Counter, size: number): Promise<string> {
  const lanes = LANES.filter(({ most }) => size <= most).map((lane) => ({
    ...lane,
    bar: make("i", { class: "lap" }),
    time: make("b"),
  }));
  byId("lanes").replaceChildren(
    ...lanes.map(({ name, bar, time }) => make("li", {}, make("span", {}, name), time, bar)),
  );
  const times: number[] = [];
  const counts = new Set<string>();
  for (const { method, time } of lanes) {
    const { digits, milliseconds } = await counter.run("lap", { size, method });
    counts.add(digits);
    times.push(milliseconds);
    time.textContent = duration(milliseconds);
    times.forEach((taken, i) => {
      lanes[i].bar.style.width = `max(3px, ${(100 * taken) / Math.max(...times)}%)`;
    });
  }
  if (counts.size > 1) throw new Error(`the methods disagree: ${[...counts].join(" and ")}`);
  const speedups = lanes.slice(1).map(({ method }, i) => {
    const ratio = Number((times[0] / times[i + 1]).toPrecision(2)).toLocaleString("en");
    return `${ratio} times as fast by ${method === "rows" ? "rows" : "corners"}`;
  });
  return `Each got ${grouped([...counts][0])}. WASM was ${speedups.join(", and ")}.`;
}
