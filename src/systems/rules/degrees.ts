/** The degrees 0, 1 and 2 that a node of a path or a cycle may have, a bit each. */
export const [IDLE, END, THROUGH] = [1, 2, 4];
