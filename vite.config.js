import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("src/playground"),
  base: "./",
  cacheDir: here("node_modules/.vite/playground"),
  build: { outDir: here("site"), emptyOutDir: true, target: "es2023", modulePreload: false },
  resolve: {
    alias: {
      "#threads": here("src/playground/worker/no-threads.ts"),
      "./verify.js": here("src/playground/worker/no-checks.ts"),
      "./check-lowering.js": here("src/playground/worker/no-checks.ts"),
      // The sniffer needs only the names of the encodings, and the browser decodes them.
      "@exodus/bytes/encoding.js": "@exodus/bytes/encoding-lite.js",
    },
  },
  worker: { format: "es" },
  // Only the worker imports the library. Unless it is scanned too, the first visit finds a dependency and reloads.
  optimizeDeps: { entries: ["index.html", "worker/worker.ts"] },
});
