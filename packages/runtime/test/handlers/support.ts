import { buildMcpManifest } from "@toolweft/core";
import { createMcpRuntime } from "@toolweft/runtime";
import { createFetchHandler, createHandlerRuntime } from "@toolweft/runtime/handlers";

export * from "../../../../test-support/descriptions.ts";

export const answering = (schema, mediaType = "application/json") => ({
  description: "An answer",
  content: { [mediaType]: { schema } },
});

/** One set of handlers behind each way in. By default `act` notes its input and answers 200. */
export function served(description, given = undefined, { build = {}, ...options } = {}) {
  const manifest = buildMcpManifest(description, { forHandlers: true, ...build });
  const [inputs, errors] = [[], []];
  const handlers = given ?? {
    act(_, input) {
      inputs.push(input);
      return { status: 200 };
    },
  };
  const onError = (error) => errors.push(error);
  const handle = createFetchHandler(manifest, () => handlers, { context: () => "ada", onError, ...options });
  const send = (path, init = undefined) => handle(new Request(`http://127.0.0.1${path}`, init));
  return {
    inputs,
    errors,
    send,
    post: (path, body, type = "application/json") =>
      send(path, { method: "POST", body, headers: { "content-type": type } }),
    local: createHandlerRuntime(manifest, () => handlers, { caller: "ada", onError }),
    remote: createMcpRuntime(manifest, {
      baseUrls: "http://127.0.0.1",
      fetch: (url, init) => handle(new Request(url, init)),
    }),
  };
}
