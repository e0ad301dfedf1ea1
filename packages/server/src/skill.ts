import type { ServerExtension } from "@modelcontextprotocol/server";
import { messageOf, ToolweftError } from "@toolweft/manifest";

/** Offers an Agent Skill over MCP: give the result to a server in `extensions`. `name` is that of its frontmatter. */
export async function skillExtension(name: string, files: ReadonlyMap<string, string>): Promise<ServerExtension> {
  const { memorySkillFiles, SKILL_LIMITS, SkillsExtension } = await import("@modelcontextprotocol/server/ext/skills");
  const utf8 = new TextEncoder();
  const stored = [...files].map(([path, text]) => [`${name}/${path}`, utf8.encode(text)] as const);
  const bytes = stored.reduce((sum, [, content]) => sum + content.length, 0);
  if (files.size > SKILL_LIMITS.files || bytes > SKILL_LIMITS.bytes) {
    const size = (count: number, total: number): string => `${count} files and ${Math.ceil(total / 2 ** 20)} MiB`;
    const message = `The skill has ${size(files.size, bytes)}, and MCP takes at most ${size(SKILL_LIMITS.files, SKILL_LIMITS.bytes)}.`;
    throw new ToolweftError("skill-too-large", message, {
      fix: "Serve fewer operations with --include, or write the skill to a folder with toolweft skill.",
    });
  }
  return SkillsExtension.load(memorySkillFiles(Object.fromEntries(stored)), { strict: true }).catch((cause) => {
    throw new ToolweftError("invalid-skill", `The skill cannot be served: ${messageOf(cause)}`, { cause });
  });
}
