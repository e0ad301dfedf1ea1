import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { HostApp } from "@toolweft/project";

/** Where a host looks for its servers: in the current project if it has such a file, else among the user's settings. */
export function hostFile(host: HostApp): string {
  switch (host) {
    case "claude-desktop":
      return join(settingsFolder(), "Claude", "claude_desktop_config.json");
    case "claude-code":
      return resolve(".mcp.json");
    case "cursor":
      return resolve(".cursor", "mcp.json");
    case "vscode":
      return resolve(".vscode", "mcp.json");
    case "codex":
      return resolve(process.env.CODEX_HOME || join(homedir(), ".codex"), "config.toml");
  }
}

function settingsFolder(): string {
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  if (process.platform === "win32") return process.env.APPDATA || join(homedir(), "AppData", "Roaming");
  return process.env.XDG_CONFIG_HOME || join(homedir(), ".config");
}
