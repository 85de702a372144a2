// The list of what the worker can do. A task's code is fetched when it is first asked for, but for the
// triangle's: the page opens with it, and each fetch in a row delays the first count.
import { loaded } from "../loading.js";
import * as triangle from "./triangle.js";

const engine = () => loaded(import("./engine.js"));

export const TASKS = {
  triangleCost: async () => triangle.cost,
  triangleCount: async () => triangle.count,
  triangleTerms: async () => triangle.terms,
  race: async () => triangle.race,
  inspect: async () => (await engine()).inspect,
  cost: async () => (await engine()).cost,
  count: async () => (await engine()).count,
  distribution: async () => (await engine()).distribution,
  picture: async () => (await engine()).picture,
  otherSeed: async () => (await engine()).otherSeed,
  heatMap: async () => (await engine()).heatMap,
  best: async () => (await engine()).best,
  chance: async () => (await engine()).chance,
  weakestLinks: async () => (await engine()).weakestLinks,
  terms: async () => (await engine()).terms,
  recurrence: async () => (await engine()).recurrence,
};

export type Task = keyof typeof TASKS;

type Handler<Name extends Task> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type Input<Name extends Task> = Parameters<Handler<Name>>[0];
export type Output<Name extends Task> = Awaited<ReturnType<Handler<Name>>>;
