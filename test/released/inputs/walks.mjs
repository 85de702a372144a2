import { transfer } from "latticount";

export default transfer({ start: 0, step: (run) => (run < 2 ? [[0, 2], [run + 1]] : [[0, 3]]), length: 40 });
