import { describe, expect, it, vi } from "vitest";
import { workflowRunner } from "../src/index.ts";
import { advance, languagesFor, observe, RUN_LIMITS, startRun } from "../src/runner.ts";
import { borrow, call, compile, main, retry, step, workflow } from "./documents.ts";
import { callMain } from "./harness.ts";

const imported = vi.hoisted(() => []);
vi.mock("re2js", (original) => imported.push("re2js") && original());
vi.mock("json-p3", (original) => imported.push("json-p3") && original());
vi.mock("jsonpath-plus", (original) => imported.push("jsonpath-plus") && original());
vi.mock("fontoxpath", (original) => imported.push("fontoxpath") && original());

describe("the runner", () => {
  it("imports a query library only for a document that uses it", async () => {
    await callMain({ document: main([step("hours")]) }, workflowRunner());
    expect(imported).toEqual([]);
    const successCriteria = [{ type: "jsonpath", context: "$response.body", condition: "$" }];
    await callMain({ document: main([step("hours", { successCriteria })]) }, workflowRunner());
    expect(imported).toEqual(["json-p3"]);
  });

  it.each([
    ["a wait", { status: 503 }],
    ["a request", { hangs: true }],
  ])("stops when it is cancelled during %s", async (_, reply) => {
    const cancel = new AbortController();
    const document = main([borrow({}), step("hours", { onFailure: [retry({ retryAfter: 200 })] }), step("news")]);
    const onStep = ({ stepId }) => (stepId === "hours" || reply.hangs) && setTimeout(() => cancel.abort(), 20);
    const { report, requests } = await callMain({ document, replies: [{}, reply] }, workflowRunner(), {
      signal: cancel.signal,
      onStep,
    });
    expect(report).toMatch(/cancelled[\s\S]*already happened.*\n.*POST/);
    expect(requests.length).toBeLessThanOrEqual(2);
  });

  it("still reports the writes when onStep throws", async () => {
    const onStep = () => expect.unreachable("the trace is full");
    const { report } = await callMain({ document: main([borrow({}), step("news")]) }, workflowRunner(), { onStep });
    expect(report).toMatch(/the trace is full[\s\S]*already happened/);
  });
});

describe("the engine", () => {
  it("reads XML in the charset that it declares", () => {
    const xml = '<?xml version="1.0" encoding="ISO-8859-1"?><a>båt</a>';
    const response = { status: 200, headers: { "content-type": "application/xml" }, body: Buffer.from(xml, "latin1") };
    expect(observe({ response }).response.body).toBe(xml);
  });

  /** Runs to the end, with the state saved and read again after every move. */
  async function runFromSavedStates(document, respond) {
    const [tool] = compile(document).workflows;
    let sent = 0;
    const ports = {
      send: async () => ({ response: { headers: {}, ...respond(sent++) } }),
      wait: async () => undefined,
      now: () => 0,
      isCancelled: () => false,
      checkInputs: async (_, inputs) => inputs,
    };
    const saved = [JSON.stringify(startRun(tool, {}, 0))];
    for (;;) {
      const run = {
        workflow: tool,
        state: JSON.parse(saved.at(-1)),
        ports,
        limits: RUN_LIMITS,
        languages: await languagesFor(tool),
      };
      const ending = await advance(run);
      if (ending) return { ending, saved, sent };
      saved.push(JSON.stringify(run.state));
    }
  }

  it("goes on from a saved state", async () => {
    const child = workflow(
      "child",
      [step("hours", { outputs: { n: "$response.body" }, onFailure: [retry({ retryLimit: 2 })] })],
      {
        outputs: { n: "$steps.hours.outputs.n" },
      },
    );
    const document = main(
      [call("child", { outputs: { n: "$outputs.n" } }), step("news")],
      { outputs: { n: "$steps.child.outputs.n" } },
      child,
    );
    const { ending, sent } = await runFromSavedStates(document, (n) => ({ status: n < 2 ? 503 : 200, body: n }));
    expect([ending.failure, ending.outputs, sent]).toEqual([undefined, { n: 2 }, 4]);
  });

  it("keeps no body but the last", async () => {
    const steps = Array.from({ length: 20 }, (_, n) =>
      borrow({}, {}, { stepId: `s${n}`, outputs: { id: "$response.body#/id" } }),
    );
    const { saved } = await runFromSavedStates(main(steps), (id) => ({
      status: 200,
      body: { id, rest: "x".repeat(50_000) },
    }));
    expect(Math.max(...saved.map(({ length }) => length))).toBeLessThan(60_000);
  });
});
