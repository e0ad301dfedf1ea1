import { buildMcpManifest, createMcpRuntime, parseArazzo } from "toolweft";
import { expect, test } from "vitest";
import { expectNamed, limitOf, multiplyingAliases, nested, times } from "../../../../test-support/limits.ts";
import { bodyOf, flowsOf, folderWith, oneOperation, runCapped, textOf } from "./support.ts";

const api = oneOperation("POST /x", { requestBody: bodyOf({}) });
const step = (rest = {}, stepId = "a") => ({ stepId, operationId: "act", ...rest });
const main = (...steps) => flowsOf([{ workflowId: "main", steps }]);
const judging = (type, condition) => main(step({ successCriteria: [{ type, condition, context: "$response.body" }] }));
const retrying = (rest) => main(step({ onFailure: [{ name: "again", type: "retry", ...rest }] }));
const withText = (text) => Response.json({ text });
const failing = () => new Response("", { status: 500 });
const asXml = (xml) => () => new Response(xml, { headers: { "content-type": "application/xml" } });

/** The problems and the report of one run, with no network. */
async function tell(document, answer = () => withText("")) {
  const problems = [];
  const manifest = buildMcpManifest(api, {
    arazzo: parseArazzo(document),
    onProblem: ({ message }) => problems.push(message),
  });
  if (manifest.workflows.length === 0) return problems.join("\n");
  return textOf(await createMcpRuntime(manifest, { fetch: async () => answer() }).callTool("main"));
}

test.each([
  ["Attempts at steps in a run", () => tell(main(step({ onSuccess: [{ name: "again", type: "goto", stepId: "a" }] })))],
  ["Workflows inside each other", () => tell(main({ stepId: "a", workflowId: "main" }))],
  ["Retries by one action", (past) => tell(retrying({ retryLimit: past }), failing)],
  ["One wait", (past) => tell(retrying({ retryAfter: past / 1000 }), failing)],
  [
    "A filled template",
    (past) =>
      tell(
        main(
          step({ outputs: { text: "$response.body#/text" } }),
          step({ requestBody: { payload: { a: "{$steps.a.outputs.text}".repeat(100) } } }, "b"),
        ),
        () => withText("x".repeat(Math.ceil(past / 100))),
      ),
  ],
  [
    "A regex's compiled size times the text's length",
    (past) => tell(judging("regex", "[ab]{999}c"), () => withText("a".repeat(past / 1000))),
  ],
  [
    "Node visits of an XPath",
    () =>
      tell(judging("xpath", "count(//a[count(//a[count(//a) > 0]) > 0]) = 0"), asXml(`<r>${"<a/>".repeat(300)}</r>`)),
  ],
  ["A regex", (past) => tell(judging("regex", "a".repeat(past)))],
  ["The one range that an XPath may have", (past) => tell(judging("xpath", `count(1 to ${past}) > 0`), asXml("<r/>"))],
  [
    "Nesting of a condition",
    (past) => tell(main(step({ successCriteria: [{ condition: `${"!".repeat(past)}true` }] }))),
  ],
  [
    "Copies of components and outputs in a workflow",
    (past) =>
      tell({
        ...main(step({ requestBody: { payload: times(100, () => "$components.parameters.p") } })),
        components: { parameters: { p: { name: "p", in: "header", value: "x".repeat(past / 100) } } },
      }),
  ],
])("%s", async (what, attempt) => expectNamed(what, await attempt(limitOf(what) + 1)), 180_000);

test("a failure quotes no more than its limits", async () => {
  const writes = limitOf("Writes of each kind that a failure lists");
  const last = step({ successCriteria: [{ condition: "$response.body#/text == 'y'" }] }, "last");
  const report = await tell(main(...times(writes, (at) => step({}, `s${at}`)), last), () => withText("x".repeat(9000)));
  const [value, response] = report.match(/x{100,}/g).map(({ length }) => length);
  expect(value).toBeCloseTo(limitOf("A value that a failure quotes"), -2);
  expect(response).toBeCloseTo(limitOf("A response that a failure quotes"), -2);
  expect(report.match(/^- .*POST/gm)).toHaveLength(writes);
});

const inYaml = (more) =>
  `${Object.entries(main(step()))
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join("")}${more}`;

test.each([
  ["Values of a document, with aliases written out", () => inYaml(multiplyingAliases(6, 10))],
  [
    "Text of a document, with aliases written out",
    (past) => inYaml(multiplyingAliases(2, 80, "x".repeat(past / 80 ** 2))),
  ],
  ["Nesting of a document", (past) => JSON.stringify({ ...main(step()), "x-a": nested(past - 1) })],
])("%s", async (what, make) => {
  const flows = make(limitOf(what) + 1);
  expectNamed(what, (await runCapped(["inspect", "flows"], { cwd: folderWith({ flows, "api.json": api }) })).output);
  expect(() => parseArazzo(flows)).toThrow("over the limit");
});

test("Steps of a document's tools, with those of the workflows that each calls", () => {
  const calling = (at) => ({
    workflowId: `w${at}`,
    steps: [at > 0 ? { stepId: "a", workflowId: `w${at - 1}` } : step()],
  });
  const limit = limitOf("Steps of a document's tools, with those of the workflows that each calls");
  const arazzo = parseArazzo(flowsOf(times(Math.ceil(Math.sqrt(2 * limit)), calling)));
  expect(() => buildMcpManifest(api, { arazzo })).toThrow(`limit of ${limit.toLocaleString("en")} steps`);
});

test("merges that multiply cost the library no time", () => {
  const flows = inYaml(multiplyingAliases(40, 2, "{a: 1}", (aliases) => `{<<: [${aliases}]}`));
  expect(buildMcpManifest(api, { arazzo: parseArazzo(flows) }).workflows).toHaveLength(1);
});

test("Documents and descriptions that one document brings", async () => {
  const what = "Documents and descriptions that one document brings";
  const names = times(limitOf(what), (at) => `api${at}`);
  const sourceDescriptions = names.map((name) => ({ name, type: "openapi", url: name }));
  const flows = { ...main(step({ operationId: `$sourceDescriptions.${names.at(-1)}.act` })), sourceDescriptions };
  const cwd = folderWith({ flows, ...Object.fromEntries(names.map((name) => [name, api])) });
  expectNamed(what, (await runCapped(["build", "flows", "--out", "manifest.json"], { cwd })).output);
});
