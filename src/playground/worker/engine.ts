// The tasks that need the engine. As one file they compress better than apart.
export { cost, count, distribution, inspect } from "./counts.js";
export { best, heatMap, otherSeed, picture } from "./figures.js";
export { recurrence, terms } from "./sequences.js";
