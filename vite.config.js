import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { leftOut } from "./scripts/left-out.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("src/playground"),
  base: "./",
  cacheDir: here("node_modules/.vite/playground"),
  build: { outDir: here("site"), emptyOutDir: true, target: "es2023", modulePreload: false },
  resolve: {
    alias: {
      "#threads": here("src/playground/worker/no-threads.ts"),
      "csv-parse/browser/esm/sync": "csv-parse/sync",
      // The sniffer needs only the names of the encodings, and the browser decodes them.
      "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-lite.js",
    },
  },
  plugins: [leftOut()],
  worker: { format: "es", plugins: () => [leftOut()] },
  // Only the worker imports the library. Unless it is scanned too, the first visit finds a dependency and reloads.
  optimizeDeps: { entries: ["index.html", "worker/worker.ts"], exclude: ["csv-parse"] },
});
