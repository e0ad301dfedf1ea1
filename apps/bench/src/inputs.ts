import { fileURLToPath } from "node:url";

/** A file of an installed package, whatever that package exports. */
export const installed = (path: string): string => fileURLToPath(new URL(`../node_modules/${path}`, import.meta.url));

export const PETSTORE = installed("@readme/oas-examples/3.0/json/petstore.json");
export const GITHUB = installed("@octokit/openapi/generated/api.github.com.json");

export const TOOLWEFT = installed("toolweft/bin/toolweft.cjs");
const IVOTOBY = installed("@ivotoby/openapi-mcp-server/bin/mcp-server.js");

export type Mode = "tools" | "search";

/** Node's arguments for each contender's stdio server. */
export const servers = {
  ours: (file: string, url: string, mode: Mode): string[] => [
    TOOLWEFT,
    "serve",
    file,
    "--base-url",
    url,
    "--mode",
    mode,
  ],
  peer: (file: string, url: string, mode: Mode): string[] => [
    IVOTOBY,
    ...["--openapi-spec", file, "--api-base-url", url, "--verbose", "false"],
    ...(mode === "search" ? ["--tools", "dynamic"] : []),
  ],
};

export type Contender = keyof typeof servers;

export const httpFlags: Record<Contender, (port: number) => string[]> = {
  // The limiter stays on, with room for a benchmark.
  ours: (port) => ["--http", String(port), "--rate-limit", "100000000"],
  peer: (port) => ["--transport", "http", "--host", "127.0.0.1", "--port", String(port), "--path", "/mcp"],
};

export const descriptionsAmong = (files: string[]): string[] => files.filter((file) => !file.endsWith(".queries.json"));

/** For a measure beside `JSON.parse`. */
export const jsonAmong = (files: string[]): string[] =>
  descriptionsAmong(files).filter((file) => file.endsWith(".json"));
