import { cpSync, existsSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { configWith, emit, PACKAGE, projectWith } from "./support.ts";

// The samples import their mock server's library, which is large. These decorators do what its own do to a service.
const SPECTOR = {
  "node_modules/@typespec/spector/package.json": { name: "@typespec/spector", type: "module", main: "index.js" },
  "node_modules/@typespec/spector/index.js": `
    import { $service } from "@typespec/compiler";
    import { $route } from "@typespec/http";
    export const namespace = "Spector";
    export const $scenario = () => {};
    export const $scenarioDoc = () => {};
    export function $scenarioService(context, target, route) {
      context.call($service, target);
      context.call($route, target, route.value);
    }`,
};

test("each of TypeSpec's own samples is written, or gets a diagnostic in its source", {
  timeout: 180_000,
}, async () => {
  const folder = projectWith({ ...SPECTOR, "tspconfig.yaml": configWith() });
  cpSync(realpathSync(join(PACKAGE, "node_modules/@typespec/http-specs/specs")), join(folder, "specs"), {
    recursive: true,
  });
  const samples = readdirSync(join(folder, "specs"), { recursive: true }).filter((path) =>
    /(^|\/)main\.tsp$/.test(path),
  );

  const refused = {};
  for (const sample of samples) {
    rmSync(join(folder, "out"), { recursive: true, force: true });
    const errors = (await emit(folder, join("specs", sample))).filter(({ severity }) => severity === "error");
    expect(existsSync(join(folder, "out")), sample).toBe(errors.length === 0);
    expect(
      errors.filter(({ source }) => !source),
      sample,
    ).toEqual([]);
    if (errors.length > 0) refused[sample] = [...new Set(errors.map(({ code }) => code))];
  }
  expect(samples).toHaveLength(66);
  expect(refused).toEqual({
    "response/status-code-range/main.tsp": ["@typespec/openapi3/unsupported-status-code-range"],
    "routes/main.tsp": ["@typespec/openapi3/path-query"],
    // Here the OpenAPI emitter throws.
    "special-words/main.tsp": ["openapi-failed"],
  });
});
