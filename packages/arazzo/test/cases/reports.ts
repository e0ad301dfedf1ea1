import { expect } from "vitest";
import { borrow, call, fields, given, main, retry, step, text, when, workflow } from "../documents.ts";

const withId = { outputs: { id: "$response.body#/id" } };
const hides =
  (...secrets) =>
  ({ events, result }) => {
    for (const secret of secrets) expect(JSON.stringify([events, result.isError && result])).not.toContain(secret);
  };
const signIn = workflow(
  "enter",
  [step("login", { stepId: "s", requestBody: { payload: { p: "$inputs.word" } }, outputs: { all: "$response.body" } })],
  {
    inputs: fields({ word: { type: "string", format: "password" } }),
    outputs: { all: "$steps.s.outputs.all" },
  },
);
const signedIn = {
  document: main(
    [
      call("enter", { parameters: [{ name: "word", value: "$inputs.w" }], outputs: { t: "$outputs.all#/v" } }),
      step("account", { parameters: [given("header", "Authorization", "Bearer {$steps.enter.outputs.t}")] }),
    ],
    { inputs: fields({ w: text }), outputs: { t: "$steps.enter.outputs.t" } },
    signIn,
  ),
  inputs: { w: "open sesame&co" },
};
const ticket = { json: { v: "ticket-123456789" } };

export const reports = {
  "names the outputs in its text": {
    document: main([step("hours", withId)], { outputs: { id: "$steps.hours.outputs.id" } }),
    replies: [{ json: { id: 5 } }],
    check: ({ report }) => expect(report).toBe('{"id":5}'),
  },
  "names the step, the criterion, its values and the response": {
    document: main([step("hours", { successCriteria: when("$statusCode == 200", "$response.body#/state == 'open'") })]),
    replies: [{ json: { state: "shut", until: "May" } }],
    reports: [
      'step "hours"',
      "not met: $response.body#/state == 'open'",
      '$response.body#/state was "shut"',
      '"until":"May"',
      "No write",
    ],
  },
  "lists the writes that happened, in a child and in the failed step too": {
    document: main(
      [call("first"), borrow({}, {}, { stepId: "second", successCriteria: when("$statusCode == 201") })],
      {},
      workflow("first", [step("hours"), borrow({}, {}, withId)]),
    ),
    replies: [{}, { status: 201, json: { id: 41 } }, { status: 200 }],
    reports: [
      /already happened.*\n- step "borrow": POST \S+\/loans \(HTTP 201, outputs \{"id":41\}\)\n- step "second"/,
    ],
  },
  "lists the writes whose outcome is unknown, and not those that were refused": {
    document: main([borrow({}, {}, { onFailure: [retry({ retryLimit: 2 })] })]),
    replies: [{ breaks: true }, { status: 504 }, { status: 422 }],
    reports: [/unknown.*\n.*no response\)\n.*HTTP 504\)$/],
  },
  "tells of each attempt": {
    document: main([step("hours", { ...withId, successCriteria: when("$statusCode == 200"), onFailure: [retry()] })]),
    replies: [{ status: 503 }, { body: '{"id":9007199254740993}' }],
    check: ({ events, url }) =>
      expect(events).toMatchObject([
        { attempt: 1, outcome: "failure", action: { name: "again", type: "retry" }, response: { status: 503 } },
        {
          workflowId: "main",
          stepId: "hours",
          attempt: 2,
          outcome: "success",
          durationMs: expect.any(Number),
          request: { method: "GET", url: `${url}/hours` },
          response: { status: 200, body: { id: "9007199254740993" } },
          criteria: [{ condition: "$statusCode == 200", passed: true, values: { $statusCode: 200 } }],
          outputs: { id: "9007199254740993" },
        },
      ]),
  },
  "masks a password and a token from their first step on, but not between steps or in outputs": {
    ...signedIn,
    replies: [ticket, {}],
    outputs: { t: "ticket-123456789" },
    check(outcome) {
      hides("sesame", "ticket-123456789")(outcome);
      expect(outcome.requests[1].headers.authorization).toBe("Bearer ticket-123456789");
    },
  },
  "masks secrets that a failed response echoes": {
    ...signedIn,
    replies: [ticket, { status: 400, json: { said: "open sesame&co and ticket-123456789" } }],
    reports: ["*** and ***"],
    check: hides("sesame", "ticket-123456789"),
  },
  "masks however many secrets a response lists": {
    document: main([step("account")]),
    credentials: { card: "card-number-1" },
    replies: [{ json: ["card-number-1", ...Array.from({ length: 600 }, (_, n) => ({ token: `listed-token-${n}` }))] }],
    check: hides("card-number-1", "listed-token"),
  },
  "masks short passwords, cookies and the runtime's credentials": {
    document: main([step("account", { parameters: [given("query", "password", "$inputs.w")] })], {
      inputs: fields({ w: text }),
    }),
    inputs: { w: "zq x7" },
    credentials: { card: "card-number-1" },
    replies: [
      {
        status: 400,
        headers: { "set-cookie": "sid=crumb" },
        json: { card: "card-number-1", refresh_token: "unused-token" },
      },
    ],
    reports: ["password=***"],
    check: hides("zq", "crumb", "card-number-1", "unused-token"),
  },
};
