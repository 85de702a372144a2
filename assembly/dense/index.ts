// The kernels of dense blocks. None keeps state, so threads may share one memory.
//
//   slot   32 signed 64-bit limbs: one row of a block, in 32 of its columns            (256 bytes)
//   tile   32 slots                                                                    (8,192 bytes)
//   area   the slots of one program, for one limb. For polynomials, each is a slot for every term

export { runBest } from "./best";
export { digits, dot, transpose } from "./dot";
export { dotDoubles, packDoubles, runDoubles } from "./doubles";
export { fold, pack } from "./pack";
export { fetchPages } from "./pages";
export { run, runTerms, scatter } from "./run";
