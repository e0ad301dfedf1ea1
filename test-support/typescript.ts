import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

const TSC = fileURLToPath(new URL("../node_modules/typescript/bin/tsc", import.meta.url));

/** The files that make a folder a TypeScript project with the strictest common settings. */
export const STRICT_PROJECT = {
  "package.json": { type: "module" },
  "tsconfig.json": {
    compilerOptions: {
      module: "NodeNext",
      target: "ES2023",
      types: [],
      noEmit: true,
      skipLibCheck: true,
      strict: true,
      exactOptionalPropertyTypes: true,
      noUncheckedIndexedAccess: true,
      noUnusedLocals: true,
      noUnusedParameters: true,
      verbatimModuleSyntax: true,
    },
  },
};

/** What `tsc` prints in a folder, which is nothing when all is well. */
export const compileStrictly = (cwd) =>
  new Promise((resolve) =>
    execFile(process.execPath, [TSC], { cwd }, (error, stdout) => resolve(error ? stdout || error.message : "")),
  );
