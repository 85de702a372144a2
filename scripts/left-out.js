// A Vite plugin that keeps out of the playground the modules that it has no use for.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const BUFFER = fileURLToPath(new URL("../src/playground/worker/buffer.ts", import.meta.url));
const ERRORS = fileURLToPath(new URL("../src/errors.ts", import.meta.url));

/** They serve what the page does not ask: checks, moduli, floats, several statistics, checkpoints, workers, set algebra and some problems. */
const UNUSED = [
  "planner/verify",
  "questions/check-lowering",
  "methods/determinant/modular",
  "methods/determinant/rounded",
  "methods/sweep/values/floats",
  "methods/sweep/dense/doubles",
  "methods/sweep/dense/snapshot",
  "methods/sweep/ranked/doubles",
  "jobs/workers",
  "methods/sweep/values/sparse",
  "semirings/floats",
  "problems/transfer",
  "problems/edge-covers",
  "problems/factors",
  "problems/vertex-covers",
  "problems/clusters",
  "problems/combined",
  "questions/distinct-strip",
  "methods/diagram/build",
  "methods/diagram/order",
  "methods/forms/walks",
  "systems/rules/tuple-reference",
];

/** They may decline any job, which is then done another way. They pay only on other or larger jobs than the page's. */
const DECLINING = [
  "methods/sweep/dense/folded",
  "methods/sweep/dense/reflection",
  "methods/sweep/ranked/hulls",
  "methods/sweep/ranked/loops",
  "methods/sweep/values/shared-rows",
];

/** These modules make a last try at a job that is past a limit. Their stubs let the limit stand. */
const LAST_RESORTS = ["methods/reference/oracle"];

/** By module, the body of the function that stands for each of its exports. */
const STUBS = new Map([
  ...UNUSED.map((name) => [name, `throw new Error("the page lacks ${name}")`]),
  ...DECLINING.map((name) => [name, ""]),
  ...LAST_RESORTS.map((name) => [name, "throw new LimitError()"]),
]);

export function leftOut() {
  return {
    name: "left-out",
    enforce: "pre",
    transform: (code, id) =>
      id.includes("/csv-parse/lib/") ? `import { Buffer } from ${JSON.stringify(BUFFER)};${code}` : undefined,
    load(id) {
      const name = /\/src\/(.*)\.ts$/.exec(id)?.[1];
      if (name === "wasm/generated/sweep") return 'export { binary } from "./sweep-page.ts";';
      if (!STUBS.has(name)) return undefined;
      const exported = readFileSync(id, "utf8").matchAll(
        /^export (?:abstract |async )?(?:function\*?|class|const) (\w+)/gm,
      );
      return `import { LimitError } from ${JSON.stringify(ERRORS)};
        function missing() { ${STUBS.get(name)} }
        export { ${[...exported].map(([, word]) => `missing as ${word}`)} };`;
    },
  };
}
