import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compile, getSourceLocation, NodeHost, resolveCompilerOptions } from "@typespec/compiler";
import { folderWith } from "../../../test-support/folders.ts";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** A project in which this package and its dev dependencies are installed. The compiler loads the built emitter. */
export function projectWith(files) {
  const folder = folderWith({ "package.json": { type: "module" }, ...files });
  const link = (name, target = join(PACKAGE, "node_modules", name)) => {
    mkdirSync(join(folder, "node_modules", name, ".."), { recursive: true });
    symlinkSync(target, join(folder, "node_modules", name), "junction");
  };
  for (const scope of ["@typespec", "@toolweft", "@modelcontextprotocol"]) {
    for (const name of readdirSync(join(PACKAGE, "node_modules", scope))) link(`${scope}/${name}`);
  }
  link("zod");
  link("@toolweft/typespec", PACKAGE);
  return folder;
}

/** Compiles as `tsp compile` does. Each diagnostic comes with the line of source that it points at. */
export async function emit(folder, entry = "main.tsp") {
  const entrypoint = join(folder, entry);
  const [options] = await resolveCompilerOptions(NodeHost, { entrypoint, cwd: folder, configPath: folder });
  const { diagnostics } = await compile(NodeHost, entrypoint, options);
  return diagnostics.map(({ code, severity, message, target }) => {
    const { file, pos } = getSourceLocation(target) ?? {};
    const source = file?.text.split("\n")[file.getLineAndCharacterOfPosition(pos).line].trim();
    return { code: code.replace("@toolweft/typespec/", ""), severity, message, source };
  });
}

export const configWith = (options = {}, emit = ["@toolweft/typespec"], others = {}) => ({
  emit,
  options: { "@toolweft/typespec": { "emitter-output-dir": "{project-root}/out", ...options }, ...others },
});

export const textIn = (folder, path) => readFileSync(join(folder, path), "utf8");

export const IMPORTS = 'import "@typespec/http";\nimport "@typespec/versioning";\nusing Http;\nusing Versioning;\n';
export const service = (body) => `${IMPORTS}@service namespace Shop;\n${body}`;

export async function emitted(source, config = configWith(), files = {}) {
  const folder = projectWith({ "main.tsp": source, "tspconfig.yaml": config, ...files });
  const diagnostics = await emit(folder);
  const toolsIn = (path = ".") => JSON.parse(textIn(folder, `out/${path}/manifest.json`)).tools;
  return { folder, diagnostics, toolsIn, namesIn: (path = ".") => toolsIn(path).map(({ name }) => name) };
}
