// The triangle by its own methods. They are small, so the first count need not wait for the engine.
import { triangleCount, trianglePlan } from "../../triangle/count.js";
import { reply } from "./reply.js";
import { type Cost, MEMORY, run, type Total, timed } from "./run.js";

const OPTIONS = { maxMemory: MEMORY };

/** A browser's clock is coarse, so a quick count is repeated for this long. */
const LAP_MILLISECONDS = 60;
/** JavaScript reaches its full speed after some dozens of runs, however long a slow machine takes over those. */
const [LAPS, LEAST_RUNS] = [14, 4];

export function cost(side: string): Cost {
  const { secondsEstimate, bytesBound, bytesEstimate } = trianglePlan(BigInt(side), OPTIONS);
  return { seconds: secondsEstimate, bytes: bytesBound ?? bytesEstimate ?? 0 };
}

export async function count(side: string): Promise<Total> {
  const [total, milliseconds] = await timed(triangleCount(BigInt(side), OPTIONS));
  return { digits: String(total), milliseconds };
}

export async function terms({ from, last }: { from: number; last: number }): Promise<void> {
  for (let n = from; n <= last; n++) reply({ item: String(await run(triangleCount(n, OPTIONS))) });
}

/**
 * The sum by rows, in BigInt and then in WASM. They take turns and each keeps its best lap, so neither the compiler's
 * warming up nor a busy moment is held against one of them.
 */
export async function race(side: number): Promise<Total[]> {
  const methods = ["bigint", "rows"] as const;
  const lanes = methods.map((method) => ({ method, digits: "", milliseconds: Infinity }));
  for (let lap = 0; lap < LAPS; lap++) {
    for (const lane of lanes) {
      const start = performance.now();
      let [runs, total] = [0, 0n];
      for (; runs < LEAST_RUNS || performance.now() - start < LAP_MILLISECONDS; runs++) {
        total = await run(triangleCount(side, { ...OPTIONS, method: lane.method, skipCheckpoints: true }));
      }
      lane.milliseconds = Math.min(lane.milliseconds, (performance.now() - start) / runs);
      lane.digits = String(total);
    }
  }
  return lanes;
}
