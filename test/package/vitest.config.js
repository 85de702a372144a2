import { defineConfig } from "vitest/config";

// Apart from the other tests, because installing needs a registry.
export default defineConfig({
  test: { include: ["test/package/*.test.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
});
