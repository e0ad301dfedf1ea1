// npm runs this for `npm install git+…`, and then packs the bundled CLI. It is plain JavaScript, as nothing is built yet.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";

const { npm_execpath: caller = "" } = process.env;
const hasNpmInstalled = existsSync("node_modules/.package-lock.json");
const isBuilt = existsSync("packages/toolweft/dist/launch.cjs");

// It runs once after installing and again before packing.
if (caller.endsWith("npm-cli.js") && (hasNpmInstalled || !isBuilt)) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // The settings of the outer installation, such as --global and --omit, are not meant for this one.
  const env = { ...process.env, npm_config_global: "false", npm_config_omit: "", NODE_ENV: "development" };
  const pnpm = (words) => execSync(`npx -y ${packageManager} ${words}`, { env, stdio: ["ignore", 2, 2] });

  // npm knows nothing of the workspace, and pnpm cannot use what it has installed.
  if (hasNpmInstalled) rmSync("node_modules", { recursive: true });
  pnpm("install --frozen-lockfile --filter . --filter toolweft...");
  pnpm("--filter toolweft... run build");
}
