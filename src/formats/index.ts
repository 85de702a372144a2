/**
 * Readers of graphs, models and exact covers. Each takes the text of a file.
 *
 * @module
 */

export { readCover } from "./dlx.js";
export { readGraph, readGraphs } from "./graphs.js";
export type { WarningOptions } from "./lines.js";
export { type ReadModelOptions, readModel } from "./models.js";
export type { GraphFormat, ModelFormat } from "./names.js";
export type { ReadGraphOptions } from "./options.js";
