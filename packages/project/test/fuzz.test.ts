import { ToolweftError } from "@toolweft/manifest";
import { expect, test } from "vitest";
import { fuzz, tokensIn } from "../../../test-support/fuzz.ts";
import { hostConfig, mergeHostConfig } from "../src/index.ts";

test.each([
  ["cursor", tokensIn('{ } [ ] , "mcpServers": "things": "a" 1 // /* */ \n')],
  ["codex", tokensIn('[mcp_servers] [mcp_servers.a] mcp_servers things a = . 1 "a" { } [ ] , # \n')],
])("a file of %s is left alone, or gets an entry that a second run leaves as it is", (host, tokens) => {
  const config = hostConfig({ server: { name: "things", version: "1" }, sources: {} }, { host });
  const merge = (text) => {
    const merged = mergeHostConfig(text, config);
    expect(merged).toContain("things");
    expect(mergeHostConfig(merged, config)).toBe(merged);
  };
  return fuzz(merge, tokens, { isOurs: (error) => error instanceof ToolweftError });
});
