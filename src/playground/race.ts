// Times one algorithm for the triangle in WASM and in BigInt, in a worker of its own.

import { Cancelled, Counter } from "./counter.js";
import { byId, make } from "./dom.js";
import { duration, grouped } from "./numbers.js";
import { inWords } from "./wording.js";
import type { Failure } from "./worker/reply.js";

const LANES = ["BigInt", "WASM"];

export function setUpRace(): void {
  const [counter, button, verdict] = [new Counter(), byId("race"), byId("verdict")];
  let running = false;
  button.addEventListener("click", async () => {
    if (running) return counter.cancel();
    [running, button.textContent, verdict.textContent] = [true, "Stop", "Racing…"];
    byId("lanes").replaceChildren();
    try {
      verdict.textContent = await race(counter, Number(byId<HTMLSelectElement>("race-size").value));
    } catch (error) {
      verdict.textContent = error instanceof Cancelled ? "Stopped." : `No result. ${inWords(error as Failure)}`;
    }
    [running, button.textContent] = [false, "Race"];
  });
}

/** Returns the verdict. */
async function race(counter: Counter, side: number): Promise<string> {
  const laps = await counter.run("race", side);
  const [bigint, wasm] = laps;
  if (bigint.digits !== wasm.digits) throw new Error(`the two disagree: ${bigint.digits} and ${wasm.digits}`);
  const slowest = Math.max(bigint.milliseconds, wasm.milliseconds);
  const lanes = laps.map(({ milliseconds }, i) => {
    const bar = make("i", { class: "lap" });
    bar.style.width = `max(3px, ${(100 * milliseconds) / slowest}%)`;
    return make("li", {}, make("span", {}, LANES[i]), make("b", {}, duration(milliseconds)), bar);
  });
  byId("lanes").replaceChildren(...lanes);
  const ratio = Number((bigint.milliseconds / wasm.milliseconds).toPrecision(2));
  return `At side ${side}, WASM summed the rows ${ratio} times as fast as BigInt. Each got ${grouped(wasm.digits)}.`;
}
