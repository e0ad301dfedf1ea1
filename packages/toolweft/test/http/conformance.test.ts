import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildMcpManifest, parseArazzo } from "toolweft";
import { describe, expect, test } from "vitest";
import { describeApi, folderWith, loopback, sendJson, serveOverHttp } from "./support.ts";

/** The scenarios ask for tools by name, and this API's answers give them what they expect. */
const ANSWERS = {
  test_simple_text: "text/plain",
  test_image_content: "image/png",
  test_audio_content: "audio/wav",
  test_embedded_resource: "application/pdf",
  test_error_handling: "text/plain",
  "status/static-text": "text/plain",
  "status/static-binary": "image/png",
};
const APPROVED = ["test_input_required_result_elicitation", "test_input_required_result_tampered_state"];

function fixtureManifest() {
  const reads = Object.keys(ANSWERS).map((name) => [`GET /${name}`, { operationId: name.replace("status/", "") }]);
  const writes = APPROVED.map((name) => [`POST /${name}`, { operationId: name }]);
  const steps = ["one", "two", "three"].map((stepId) => ({ stepId, operationId: "test_simple_text" }));
  const flows = {
    arazzo: "1.0.1",
    info: { title: "Flows", version: "1" },
    sourceDescriptions: [{ name: "api", type: "openapi", url: "api.json" }],
    workflows: [{ workflowId: "test_tool_with_progress", steps }],
  };
  const manifest = buildMcpManifest(describeApi(Object.fromEntries([...reads, ...writes])), {
    arazzo: parseArazzo(JSON.stringify(flows)),
  });
  for (const resource of manifest.resources)
    resource.uri = resource.uri.replace("reference://static_", "test://static-");
  return manifest;
}

const SUITE = fileURLToPath(import.meta.resolve("@modelcontextprotocol/conformance/dist/index.js"));

async function runSuite(revision) {
  const api = await loopback((response, { url }) => {
    const type = ANSWERS[url.slice(1)];
    if (type) response.writeHead(url.includes("error") ? 400 : 200, { "content-type": type }).end("An answer");
    else sendJson(response, {});
  });
  const cwd = folderWith({ "manifest.json": fixtureManifest() });
  const { url } = await serveOverHttp(["manifest.json", "--base-url", api.url, "--confirm", "writes"], {
    cwd,
  });
  const args = [SUITE, "server", "--url", url, "--suite", "all", "--spec-version", revision, "-o", "results"];
  await new Promise((resolve) => execFile(process.execPath, args, { cwd, maxBuffer: 1 << 26 }, resolve));

  const checksIn = (folder) => JSON.parse(readFileSync(join(cwd, "results", folder, "checks.json"), "utf8"));
  return readdirSync(join(cwd, "results")).map((folder) => ({
    scenario: /^server-(.*)-\d{4}-/.exec(folder)[1],
    checks: checksIn(folder),
  }));
}

const IN_BOTH = {
  "dns-rebinding-protection": 2,
  "resources-list": 2,
  "resources-read-binary": 2,
  "resources-read-text": 2,
  "tools-call-audio": 2,
  "tools-call-embedded-resource": 2,
  "tools-call-error": 2,
  "tools-call-image": 2,
  "tools-call-simple-text": 2,
  "tools-call-with-progress": 2,
};

/** How many checks pass in each scenario that applies. */
const PASSING = {
  "2025-11-25": { ...IN_BOTH, ping: 2, "server-initialize": 2, "tools-list": 3 },
  "2026-07-28": {
    ...IN_BOTH,
    caching: 7,
    "http-header-validation": 14,
    "input-required-result-missing-input-response": 2,
    "input-required-result-result-type": 2,
    "input-required-result-tampered-state": 2,
    "input-required-result-unsupported-methods": 2,
    "input-required-result-validate-input": 3,
    "sep-2164-resource-not-found": 4,
    "server-sse-multiple-streams": 1,
    "server-stateless": 24,
    "tools-list": 4,
  },
};

const SCENARIOS_THAT_DO_NOT_APPLY = {
  "We offer no prompts, completions or logging": /^prompts-|^completion-|logging|non-tool-request$/,
  "Our resources have no templates, and are not watched": /^resources-(templates-read|(un)?subscribe)$/,
  "The server keeps no sessions": /^server-(session-lifecycle|sse-polling|sse-multiple-streams)$/,
  "We ask for no sampling and no roots": /sampling$|list-roots$|capability-check$/,
  "They need a form with their own keys and fields, and we ask only for an approval":
    /^elicitation-|elicitation$|-(ignore-extra-params|multi-round|multiple-input-requests|request-state)$/,
  "A response is one body, never an image and a resource together": /^tools-call-mixed-content$/,
  "It wants $schema and $anchor, which our schemas leave out for hosts' sake": /^json-schema-2020-12$/,
  "No tool of ours has x-mcp-header": /^http-custom-header-server-validation$/,
};

/** Within the scenarios that apply. */
const CHECKS_THAT_DO_NOT_APPLY = {
  "We offer no prompts": /prompts-list/,
  "Our lists never change": /tools-list-changed/,
  "They need diagnostic tools that log, or that demand a capability":
    /undeclared-capability|missing-capability|no-independent-requests|no-log-without/,
};

const hasNoReason = (reasons) => (name) => !Object.values(reasons).some((names) => names.test(name));

describe("the official conformance suite", () => {
  test.each(Object.entries(PASSING))("%s", { timeout: 300_000 }, async (revision, passing) => {
    const results = await runSuite(revision);
    const applying = results.filter(({ scenario }) => scenario in passing);
    const counts = applying.map(({ scenario, checks }) => [
      scenario,
      checks.filter(({ status }) => status === "SUCCESS").length,
    ]);
    expect(Object.fromEntries(counts)).toEqual(passing);

    const unmet = applying
      .flatMap(({ checks }) => checks)
      .filter(({ status }) => status !== "SUCCESS" && status !== "INFO");
    expect(unmet.map(({ id }) => id).filter(hasNoReason(CHECKS_THAT_DO_NOT_APPLY))).toEqual([]);
    const others = results.map(({ scenario }) => scenario).filter((scenario) => !(scenario in passing));
    expect(others.filter(hasNoReason(SCENARIOS_THAT_DO_NOT_APPLY))).toEqual([]);
  });
});
