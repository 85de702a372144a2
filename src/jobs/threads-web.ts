import type { Threads } from "./messages.js";

export const cores: Threads["cores"] = () => navigator.hardwareConcurrency;

export const start: Threads["start"] = (onReport, onDeath) => {
  const worker = new Worker(new URL("./worker-web.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onReport(data);
  worker.onerror = (event) => onDeath(event.message ?? "its script did not load");
  return { send: (assignment) => worker.postMessage(assignment), stop: () => worker.terminate() };
};

/** A page without special headers has no shared memory, so a sweep keeps to one thread. */
export const poolOf: Threads["poolOf"] = () => undefined;
