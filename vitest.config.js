import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**", "test/package/**"],
    tags: [{ name: "slow" }],
    setupFiles: ["test/setup.ts"],
    testTimeout: 120_000,
    maxWorkers: "100%",
  },
});
