import { defineConfig } from "vitest/config";

// These checks install what was built outside the checkout, so they are slow and need a registry.
export default defineConfig({
  test: {
    include: ["packages/toolweft/test/install/*.install.ts"],
    fileParallelism: true,
    maxWorkers: 2,
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
