import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));
const LIMITS = "packages/toolweft/test/limits/*.test.ts";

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
    projects: [
      {
        extends: true,
        test: { name: "all", include: ["{packages,apps}/*/{src,test}/**/*.test.ts"], exclude: [LIMITS] },
      },
      { extends: true, test: { name: "limits", include: [LIMITS], execArgv: ["--max-old-space-size=512"] } },
    ],
    // Much of the time goes to waiting for other processes.
    maxWorkers: "100%",
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    hookTimeout: 60_000,
  },
});
