import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startGitea } from "../../../test-support/gitea.ts";
import { fixture, hasProgram, serve, textOf } from "./support.ts";

const BYTES = Buffer.from([0, 255, 16, 13, 10]);

describe.runIf(hasProgram("gitea"))("against a real Gitea", () => {
  let gitea: Awaited<ReturnType<typeof startGitea>>;
  beforeAll(async () => {
    gitea = await startGitea();
  });
  afterAll(() => gitea?.stop());

  const description = () => `${gitea.url}/swagger.v1.json`;
  const env = () => ({ API_KEY: `token ${gitea.token}` });
  const read = async (path) => (await gitea.get(path)).json();
  const download = async (url) => Buffer.from(await (await gitea.get(url)).arrayBuffer());

  /** `use` gets what a person would ask for, the tool that does it, and its arguments. */
  async function story(repo, use) {
    const at = { owner: gitea.user, repo };
    const path = `repos/${gitea.user}/${repo}`;
    await use("create a new repository", "create_current_user_repo", {
      body: { name: repo, auto_init: true, private: true },
    });

    const file = { ...at, filepath: "docs/a b.md" };
    await use("add a file to a repository", "repo_create_file", { ...file, body: { content: btoa("Hello") } });
    const contents = await use("read the contents of a file in a repository", "repo_get_contents", file);
    expect([contents.path, atob(contents.content)]).toEqual(["docs/a b.md", "Hello"]);

    const { number: index } = await use("open an issue", "issue_create_issue", {
      ...at,
      body: { title: "Blåbær & more" },
    });
    const attachment = { base64: BYTES.toString("base64"), filename: "trace.bin" };
    await use("upload an attachment to an issue", "issue_create_issue_attachment", {
      ...at,
      index,
      body: { attachment },
    });
    await use("close an issue", "issue_edit_issue", { ...at, index, body: { state: "closed" } });

    const issue = await read(`${path}/issues/${index}`);
    expect(issue).toMatchObject({ title: "Blåbær & more", state: "closed", assets: [{ name: "trace.bin" }] });
    expect(await download(issue.assets[0].browser_download_url)).toEqual(BYTES);

    await use("delete a repository", "repo_delete", at);
    expect((await gitea.get(path)).status).toBe(404);
  }

  function outputOf(result) {
    expect(result.isError, textOf(result)).toBeFalsy();
    return result.structuredContent;
  }

  test("a repository's life, with every tool listed", async () => {
    const { client, call } = await serve([description(), "--mode", "tools"], { env: env() });
    const names = (await client.listTools()).tools.map(({ name }) => name);
    await story("listed", async (_wish, name, input) => {
      expect(names).toContain(name);
      return outputOf(await call(name, input));
    });
  });

  test("the same, with each tool found by a plain wish", async () => {
    const { client, call } = await serve([description()], { env: env() });
    expect(client.getInstructions()).toMatch(/search_tools.*repository.*issue/);
    await story("searched", async (query, name, input) => {
      const { results } = outputOf(await call("search_tools", { query, limit: 5 }));
      expect(
        results.map((hit) => hit.name),
        query,
      ).toContain(name);
      const { callWith } = outputOf(await call("describe_tool", { name }));
      return outputOf(await call(callWith, { name, arguments: input }));
    });
  });

  test("a release is one call of a workflow", async () => {
    const flags = ["--source", `gitea=${description()}`, "--workflows-only"];
    const { call } = await serve([fixture("gitea-release.arazzo.yaml"), ...flags], { env: env() });
    const steps = [];
    const input = { repository: "shipped", version: "v1.0.0", notes: btoa("First"), archive: BYTES.toString("base64") };
    const outputs = outputOf(
      await call("publish_release", input, { onprogress: ({ message }) => steps.push(message) }),
    );

    expect(steps.slice(0, 7)).toEqual([
      "repository: success",
      "notes: success",
      "findTag: failure",
      "tag: success",
      "findTag: success (attempt 2)",
      "create: success",
      "attach: success",
    ]);
    const path = `repos/${gitea.user}/shipped`;
    expect((await read(`${path}/tags/v1.0.0`)).commit.sha).toBe(outputs.commit);
    expect(await read(`${path}/releases`)).toMatchObject([
      { name: "Version v1.0.0", assets: [{ name: "shipped.bin" }] },
    ]);
    expect(await download(outputs.download)).toEqual(BYTES);
  });
});
