import { readFileSync, writeFileSync } from "node:fs";
import { transform } from "esbuild";
import { devDependencies } from "../../package.json";
import { bundle, external, withNotices } from "./bundle.ts";

const SDK = "@modelcontextprotocol/server";

/** Writes the code of an exported server as a module of strings, so that exporting needs no bundler and no disk. */
export async function writeBundles(): Promise<void> {
  const serverTs = readFileSync("src/template/server.ts", "utf8").replaceAll('.ts"', '.js"');
  const runtime = await bundle({
    entryPoints: ["src/template/runtime.ts"],
    plugins: [external(new RegExp(`^${SDK}(/|$)`))],
  });
  const workflowRuntime = await bundle({
    entryPoints: ["src/template/workflow-runtime.ts"],
    plugins: [external(/^@toolweft\/manifest$/, "./runtime.js")],
  });

  const bundles: typeof import("#bundles") = {
    serverTs,
    runtimeJs: withNotices(runtime),
    workflowRuntimeJs: withNotices(workflowRuntime),
    dependencies: { [SDK]: devDependencies[SDK] },
    standalone: {
      "server.js": (await transform(serverTs, { loader: "ts" })).code,
      ...(await sdkPackage(runtime.imports.filter((specifier) => specifier.startsWith(SDK)))),
    },
  };
  const lines = Object.entries(bundles).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync("dist/bundles.js", lines.join(""));
}

/** These entries of the SDK, as a package that needs no other. */
async function sdkPackage(specifiers: string[]): Promise<Record<string, string>> {
  const entries = specifiers.map((specifier, index) => ({ in: specifier, out: `entry-${index}` }));
  const { files, notices } = await bundle({
    entryPoints: entries,
    splitting: true,
    alias: { [`${SDK}/_shims`]: "../../build-support/sdk-shims.ts" },
  });
  const exports = Object.fromEntries(entries.map((entry) => [entry.in.replace(SDK, "."), `./${entry.out}.js`]));
  const description = { name: SDK, version: devDependencies[SDK], type: "module", exports };
  const all = { ...files, "package.json": JSON.stringify(description), "LICENSES.txt": notices };
  return Object.fromEntries(Object.entries(all).map(([name, text]) => [`node_modules/${SDK}/${name}`, text]));
}
