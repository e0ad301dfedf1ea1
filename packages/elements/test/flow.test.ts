import { describe, expect, test } from "vitest";
import { hasChromium, seriousViolations, siteWith, useChromium } from "../../../test-support/chromium.ts";
import { flowIn } from "../../../test-support/flow.ts";
import { loopback, sendJson } from "../../../test-support/loopback.ts";

const visit = useChromium();

const MARKUP = '<img src=x onerror="document.title = 1">';

const api = (server = "/api") => ({
  openapi: "3.1.0",
  info: { title: "Jobs", version: "1" },
  servers: [{ url: server }],
  paths: Object.fromEntries(
    ["login", "work"].map((id) => [`/${id}`, { post: { operationId: id, responses: { 200: { description: "OK" } } } }]),
  ),
});
const step = (stepId, more = {}) => ({ stepId, operationId: "work", ...more });
const arazzo = (...workflows) => ({
  arazzo: "1.0.1",
  info: { title: "Jobs", version: "1" },
  sourceDescriptions: [{ name: "jobs", type: "openapi", url: "openapi.json" }],
  workflows: workflows.map((workflow) => ({ workflowId: "main", ...workflow })),
});

// The flow comes first, so it has to wait for its element.
const BODY = `<toolweft-flow for="jobs" arazzo-url="flows.yaml"></toolweft-flow>
<toolweft-api id="jobs" spec-url="openapi.json"></toolweft-api>`;

async function openFlow(document, answer = undefined, description = api()) {
  const site = await siteWith(BODY, { "openapi.json": description, "flows.yaml": document }, answer);
  const page = await visit(site.url);
  return { page, flow: flowIn(page), calls: () => site.routes().filter((route) => route.startsWith("POST")) };
}

const exportedWorkflows = (page) =>
  page.evaluate(async () =>
    (await document.querySelector("toolweft-api").generateMcpServer()).manifest.workflows.map(({ name }) => name),
  );

describe.skipIf(!hasChromium())("<toolweft-flow>", () => {
  test("lights each step as it runs, and cancels a request and a wait", async () => {
    const held = [];
    const onFailure = [{ name: "again", type: "retry", retryAfter: 200, retryLimit: 2 }];
    const document = arazzo({ steps: [step("first"), step("second", { onFailure }), step("third")] });
    const { page, flow, calls } = await openFlow(document, (response) => held.push(response));
    const answer = async (count, status) => {
      await expect.poll(() => held.length).toBe(count);
      if (status) sendJson(held.at(-1), {}, status);
    };

    await flow.run();
    await answer(1);
    expect(await flow.steps()).toEqual({ first: "running", second: null, third: null });
    await flow.cancel();
    await flow.says(/^Cancelled after/);
    expect(await flow.steps()).toEqual({ first: "cancelled", second: null, third: null });
    expect(await flow.pane.innerText()).toMatch(/Cancelled at first.*The outcome of these writes is unknown/s);
    expect(await flow.pane.locator(".report li").allInnerTexts()).toEqual([
      expect.stringMatching(/^step "first": POST/),
    ]);

    await flow.run();
    await answer(2, 200);
    await answer(3, 503);
    await flow.says("Waiting to retry second");
    expect(await flow.steps()).toEqual({ first: "succeeded", second: "waiting", third: null });
    expect(await seriousViolations(page)).toEqual([]);
    await flow.cancel();
    await flow.says(/^Cancelled after/);
    expect(await flow.steps()).toEqual({ first: "succeeded", second: "cancelled", third: null });
    expect(calls()).toHaveLength(3);
    expect(await flow.element.locator("button:focus").innerText()).toBe("Run");
  });

  test("lights only the ways that were taken, opens a step by keyboard, and shows markup as text", async () => {
    const onFailure = [{ name: "relogin", type: "retry", stepId: "login" }];
    const onSuccess = [{ name: MARKUP, type: "end" }];
    const steps = [step("work", { description: MARKUP, onFailure, onSuccess }), step("login"), step("never")];
    let calls = 0;
    const { page, flow } = await openFlow(arazzo({ summary: MARKUP, steps }), (response) =>
      sendJson(response, { note: MARKUP }, calls++ === 0 ? 401 : 200),
    );
    await flow.run();
    await flow.says(/^Succeeded in/);
    expect(await flow.steps()).toEqual({ work: "succeeded", login: "succeeded", never: null });
    const edges = (tone) => flow.element.locator(`.edge.${tone}`).count();
    expect(await Promise.all(["success", "warning", "neutral"].map(edges))).toEqual([2, 1, 2]);

    const node = flow.element.locator("[data-step=work] > button");
    await node.press("Enter");
    await flow.element.locator(".outcome:focus").waitFor();
    expect(await flow.pane.innerText()).toMatch(/"note": "<img src=x.*retry up to 1 time, running login first/s);
    await page.keyboard.press("Escape");
    expect(await node.evaluate((button) => button.matches(":focus"))).toBe(true);
    expect(await page.locator("img").count()).toBe(0);
  });

  test("shows a broken workflow's line beside the others, and takes its workflows along when it goes", async () => {
    const { page, flow } = await openFlow(`arazzo: 1.0.1
info: { title: Jobs, version: "1" }
sourceDescriptions: [{ name: jobs, url: openapi.json }]
workflows:
  - { workflowId: good, steps: [{ stepId: one, operationId: work }] }
  - { workflowId: bad, steps: [{ stepId: one, operationId: wrok }] }
`);
    await flow.element.getByText("flows.yaml:6").waitFor();
    expect(await flow.steps()).toEqual({ one: null });
    expect(await exportedWorkflows(page)).toEqual(["good"]);
    await flow.element.evaluate((element) => element.setAttribute("arazzo-url", "missing.yaml"));
    await flow.element.getByText("the server answered 404").waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await flow.element.evaluate((element) => element.remove());
    expect(await exportedWorkflows(page)).toEqual([]);
  });

  test("draws workflows that start each other once, and runs one that is too large to draw", async () => {
    const back = { name: "back", type: "goto", workflowId: "main" };
    const out = [{ name: "out", type: "goto", stepId: "s99" }];
    const document = arazzo(
      { dependsOn: ["before"], steps: [{ stepId: "call", workflowId: "inner" }] },
      { workflowId: "inner", steps: [step("deep", { onFailure: [back] })] },
      { workflowId: "before", steps: [step("early")] },
      {
        workflowId: "huge",
        steps: Array.from({ length: 100 }, (_, index) => step(`s${index}`, { onSuccess: index < 99 ? out : [] })),
      },
    );
    const { flow, calls } = await openFlow(document, (response) => sendJson(response, {}));
    await expect.poll(flow.steps).toEqual({ early: null, call: null, deep: null });
    await flow.element.getByLabel("Workflow", { exact: true }).selectOption("huge");
    await flow.element.getByText("Too large to draw").waitFor();
    await flow.run();
    await flow.says(/^Succeeded in/);
    expect(calls()).toHaveLength(2);
  });

  test("draws steps that each have a way out in one column", async () => {
    const onFailure = [{ name: "stop", type: "end" }];
    const steps = Array.from({ length: 8 }, (_, index) => step(`s${index}`, { onFailure }));
    const { flow } = await openFlow(arazzo({ steps }));
    await flow.element.getByText("s7").waitFor();
    const lefts = await flow.element
      .locator("[data-step]")
      .evaluateAll((nodes) => nodes.map((node) => node.offsetLeft));
    expect(lefts).toEqual(Array(8).fill(lefts[0]));
  });

  test("says that a cross-origin call was blocked, and what to do", async () => {
    const other = await loopback();
    const { flow } = await openFlow(arazzo({ steps: [step("one")] }), undefined, api(other.url));
    await flow.run();
    await flow.says(/^Failed after/);
    expect(await flow.pane.innerText()).toMatch(/blocked this cross-origin request.*Access-Control-Allow-Origin/s);
  });
});
