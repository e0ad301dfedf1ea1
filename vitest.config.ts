import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  // Tests import each package's source; those of the CLI run its built bundle.
  resolve: {
    alias: [
      { find: /^@toolweft\/([a-z]+)\/([a-z]+)$/, replacement: `${packages}/$1/src/$2.ts` },
      { find: /^@toolweft\/([a-z]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^toolweft$/, replacement: `${packages}/toolweft/src/index.ts` },
    ],
  },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts"],
    // Much of the time goes to waiting for other processes.
    maxWorkers: "100%",
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    hookTimeout: 60_000,
  },
});
