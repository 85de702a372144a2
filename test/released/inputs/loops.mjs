import { transfer } from "latticount";

export default transfer({ rows: [0, 1, 2, 3], compatible: (a, b) => a !== b, loop: true, length: 30 });
