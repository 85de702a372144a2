// Bundles src/ into dist/, or into the folder named as the argument.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "dist";
const common = { outdir, bundle: true, target: "es2023" };
// What is bundled has its notice in NOTICE: as-bind, because installing it would install a compiler, and commander
// and pure-rand, because finding them would slow every start.
const external = [
  "node:*",
  "valibot",
  "csv-parse",
  "lossless-json",
  "saxes",
  "encoding-sniffer",
  "character-entities-html4",
];

rmSync(outdir, { recursive: true, force: true });
// A worker gets its own source from its parent, for the workers that it starts in turn.
await build({
  ...common,
  entryPoints: { "worker-node": "src/jobs/worker-node.ts" },
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  platform: "node",
  minify: true,
  define: { WORKER_SOURCE: "inherited.source" },
  banner: { js: '"use strict";const inherited=require("node:worker_threads").workerData;' },
});

await build({
  ...common,
  entryPoints: {
    index: "src/index.ts",
    async: "src/async.ts",
    deltas: "src/deltas/index.ts",
    formats: "src/formats/index.ts",
    draw: "src/draw/index.ts",
    "threads-node": "src/jobs/threads-node.ts",
    "threads-web": "src/jobs/threads-web.ts",
    "worker-web": "src/jobs/worker-web.ts",
  },
  splitting: true,
  format: "esm",
  platform: "neutral",
  external: [...external, "#threads"],
  define: { WORKER_SOURCE: JSON.stringify(readFileSync(`${outdir}/worker-node.cjs`, "utf8")) },
});

// The command is a launcher and one CommonJS file with commander inside, which starts in half the time that modules take.
await build({
  ...common,
  entryPoints: { cli: "src/cli/launch.ts", command: "src/cli/main.ts" },
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  platform: "node",
  minify: true,
  external,
  // Commander loads child_process, which is slow, only for subcommands that are programs of their own.
  alias: { "node:child_process": "node:os" },
  // The command is never bundled again, so its workers load their file, and it starts without their source.
  define: { WORKER_SOURCE: "workerSource", COMMAND_FILE: "commandFile" },
  banner: {
    js: `"use strict";const commandFile=__dirname+"/command.cjs",
      workerSource="require("+JSON.stringify(__dirname+"/worker-node.cjs")+")";`,
  },
});

// Otherwise a bundler that meets a linked checkout follows the project's own paths, back into the source.
writeFileSync(`${outdir}/tsconfig.json`, "{}\n");
