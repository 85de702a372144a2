// The tasks that need the engine. As one file they compress better than apart.
export { cost, count, distribution } from "./counts.js";
export { best, heatMap, otherSeed, picture } from "./figures.js";
export { inspect } from "./inspect.js";
export { chance, weakestLinks } from "./networks.js";
export { recurrence, terms } from "./sequences.js";
