// The kernels of the general sweep. None keeps state, so threads may share one memory.

export { applyCarefully, applyCounts, applyPolynomials } from "./apply";
export { expandComponents } from "./components";
export { expandFields } from "./fields";
export { fileSuccessors, gather } from "./first-free-cell";
export { carry, move, reshape, warm, zero } from "./limbs";
export { expandColors, expandDeltas } from "./partitions";
export { scratchBytes } from "./program";
export { applyRectangle, transpose } from "./rectangles";
export { expandRenamed } from "./renamed";
export { shareRows, tidyRows, widenRows, writeRow } from "./shared-rows";
export { find, number, record, rehash } from "./table";
export { expandWalks } from "./walks";
