import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const project = (browser, include) => ({ extends: true, test: { name: browser, include, provide: { browser } } });

export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  test: {
    projects: [project("chromium", ["test/browser/*.test.ts"]), project("firefox", ["test/browser/page.test.ts"])],
    fileParallelism: false,
    // Generous, because these only end a test that hangs: no test is about speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 90_000 } },
  },
});
