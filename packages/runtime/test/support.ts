import { buildMcpManifest } from "@toolweft/core";
import { createMcpRuntime } from "@toolweft/runtime";
import { HttpResponse, http } from "msw";
import { setupServer } from "msw/node";
import { afterAll, beforeAll } from "vitest";

export * from "../../../test-support/descriptions.ts";
export * from "../../../test-support/loopback.ts";

export const runtimeFor = (description, options = {}) => createMcpRuntime(buildMcpManifest(description), options);

/** Mocks every host for a test file. The function that it gives sets the answer, and lists the requests that follow. */
export function mockedNetwork() {
  const server = setupServer();
  beforeAll(() => server.listen({ onUnhandledRequest: "error" }));
  afterAll(() => server.close());
  return (answer = (_request, _earlier) => HttpResponse.json({})) => {
    const requests = [];
    server.resetHandlers(
      http.all("*", async ({ request: incoming }) => {
        const { method, url, headers } = incoming;
        const request = { method, url, headers: Object.fromEntries(headers), text: await incoming.text() };
        return answer(request, requests.push(request) - 1);
      }),
    );
    return requests;
  };
}
