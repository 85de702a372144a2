// A second copy of the declarations, which TypeScript takes for CommonJS, and so lets such a project require.
import { cpSync, writeFileSync } from "node:fs";

cpSync("dist/types", "dist/types-cjs", { recursive: true, filter: (path) => !/types.(cli|playground)$/.test(path) });
writeFileSync("dist/types-cjs/package.json", '{ "type": "commonjs" }\n');
