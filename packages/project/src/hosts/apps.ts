import type { HostName } from "@toolweft/manifest";
import type { Variable } from "@toolweft/runtime";
import type { Format } from "./formats/format.ts";
import { json } from "./formats/json.ts";
import { toml } from "./formats/toml.ts";

export type HostApp = "claude-desktop" | "claude-code" | "cursor" | "vscode" | "codex";

export interface Launch {
  command: string;
  args: string[];
}

export interface Entry extends Launch {
  type?: "stdio";
  env?: Record<string, string>;
  env_vars?: string[];
}

/** A question that VS Code asks once, and whose answer it stores. */
export interface Input {
  type: "promptString";
  id: string;
  description: string;
  password: boolean;
}

export interface HostEntry {
  host: HostApp;
  name: string;
  entry: Entry;
  inputs: Input[];
}

export interface App {
  title: string;
  /** The limits that its tools must fit. */
  profile: HostName;
  format: Format;
  /** The key that holds its servers. */
  root: string;
  /** It fills in `${…}` in a command and its arguments. */
  interpolates: boolean;
  /** Where a person puts the values of the variables. */
  advice: string;
  connect(launch: Launch, variables: Variable[], name: string): { entry: Entry; inputs?: Input[] };
}

const usual = (variables: Variable[]): Variable[] =>
  variables.filter(({ need }) => need === "required" || need === "usual");

/** The server ignores a value that is empty or a reference left as it was, so an unset variable does no harm. */
function envOf(variables: Variable[], valueFor: (name: string) => string): Pick<Entry, "env"> {
  const names = usual(variables).map(({ name }) => name);
  return names.length > 0 ? { env: Object.fromEntries(names.map((name) => [name, valueFor(name)])) } : {};
}

export const HOST_APPS: Readonly<Record<HostApp, App>> = {
  "claude-desktop": {
    title: "Claude Desktop",
    profile: "claude",
    format: json,
    root: "mcpServers",
    interpolates: false,
    advice: "Fill in the values under env, and leave empty what you don't use.",
    connect: (launch, variables) => ({ entry: { ...launch, ...envOf(variables, () => "") } }),
  },
  "claude-code": {
    title: "Claude Code",
    profile: "claude",
    format: json,
    root: "mcpServers",
    interpolates: true,
    advice: "Set what you use in the shell that starts Claude Code.",
    connect: (launch, variables) => ({
      entry: { type: "stdio", ...launch, ...envOf(variables, (name) => `\${${name}}`) },
    }),
  },
  cursor: {
    title: "Cursor",
    profile: "cursor",
    format: json,
    root: "mcpServers",
    interpolates: true,
    advice: "Set what you use in the environment that Cursor starts in.",
    connect: (launch, variables) => ({
      entry: { type: "stdio", ...launch, ...envOf(variables, (name) => `\${env:${name}}`) },
    }),
  },
  vscode: {
    title: "VS Code",
    profile: "vscode",
    format: json,
    root: "servers",
    interpolates: true,
    advice: "VS Code asks once for each. Leave empty what you don't use.",
    connect(launch, variables, server) {
      // Inputs belong to the file, and one server's key must not reach another.
      const idOf = (name: string): string => `${server}.${name}`;
      return {
        entry: { type: "stdio", ...launch, ...envOf(variables, (name) => `\${input:${idOf(name)}}`) },
        inputs: usual(variables).map(({ name, purpose, secret }) => ({
          type: "promptString",
          id: idOf(name),
          description: `${name}: ${purpose}`,
          password: secret,
        })),
      };
    },
  },
  codex: {
    title: "Codex",
    profile: "codex",
    format: toml,
    root: "mcp_servers",
    interpolates: false,
    advice: "Set what you use in the shell that starts Codex.",
    // Codex passes on only the variables that are named, and skips the unset ones.
    connect: (launch, variables) => ({ entry: { ...launch, env_vars: variables.map(({ name }) => name) } }),
  },
};
