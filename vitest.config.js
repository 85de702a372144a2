import { defineConfig } from "vitest/config";

/** These start the command hundreds of times. `npm run test:slow` runs them. */
const SLOW = [
  "test/released/*.test.ts",
  "test/jobs/{checkpoints,shards}.test.ts",
  "test/{examples,limits,memory}.test.ts",
  "test/questions/plans.test.ts",
];

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "slow" ? SLOW : ["test/**/*.test.ts"],
    exclude: mode === "slow" ? [] : ["test/browser/**", "test/package/**", ...SLOW],
    setupFiles: ["test/setup.ts"],
    testTimeout: 120_000,
    maxWorkers: "100%",
  },
}));
