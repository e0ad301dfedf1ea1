import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startGitea } from "../../../../test-support/gitea.ts";
import { connect, fixture, folderWith, hasProgram, textOf, toolweft } from "../support.ts";
import { npmInstall } from "./support.ts";

test.runIf(hasProgram("gitea"))(
  "an exported project, installed in an empty folder, releases on a real Gitea",
  async () => {
    const gitea = await startGitea();
    onTestFinished(gitea.stop);
    const cwd = join(folderWith(), "gitea-mcp");
    const inputs = [fixture("gitea-release.arazzo.yaml"), "--source", `gitea=${gitea.url}/swagger.v1.json`];
    expect(await toolweft(["export", ...inputs, "--out", cwd])).toMatchObject({ code: 0 });
    await npmInstall(cwd);

    const env = { API_KEY: `token ${gitea.token}` };
    const { call } = await connect({ command: "npm", args: ["start", "--silent"], cwd, env });
    const archive = Buffer.from([0, 255, 13, 10]);
    const input = {
      repository: "shipped",
      version: "v1.0.0",
      notes: btoa("First"),
      archive: archive.toString("base64"),
    };
    const result = await call("publish_release", input);
    expect(result.isError, textOf(result)).toBeFalsy();

    const releases = await (await gitea.get(`repos/${gitea.user}/shipped/releases`)).json();
    expect(releases).toMatchObject([{ tag_name: "v1.0.0", assets: [{ size: archive.length }] }]);
    const { results } = (await call("search_tools", { query: "list a repository's releases" })).structuredContent;
    expect(results.map(({ name }) => name)).toContain("repo_list_releases");
  },
);
