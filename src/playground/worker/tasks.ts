// The list of what the worker can do. A task's code is fetched when it is first asked for, but for the
// triangle's: the page opens with it, and each fetch in a row delays the first count.
import * as triangle from "./triangle.js";

export const TASKS = {
  triangleCost: async () => triangle.cost,
  triangleCount: async () => triangle.count,
  triangleTerms: async () => triangle.terms,
  race: async () => triangle.race,
  inspect: async () => (await import("./counts.js")).inspect,
  cost: async () => (await import("./counts.js")).cost,
  count: async () => (await import("./counts.js")).count,
  distribution: async () => (await import("./counts.js")).distribution,
  picture: async () => (await import("./figures.js")).picture,
  otherSeed: async () => (await import("./figures.js")).otherSeed,
  heatMap: async () => (await import("./figures.js")).heatMap,
  best: async () => (await import("./figures.js")).best,
  terms: async () => (await import("./sequences.js")).terms,
  recurrence: async () => (await import("./sequences.js")).recurrence,
};

export type Task = keyof typeof TASKS;

type Handler<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type Input<Name extends Task> = Parameters<Handler<Name>>[0];
export type Output<Name extends Task> = Awaited<ReturnType<Handler<Name>>>;
