import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { nodeTransport } from "@toolweft/runtime/node";
import { describe, expect, test } from "vitest";
import { bodyOf, loopback, oneOperation, parameter, runtimeFor, securedBy, sendJson, textOf } from "./support.ts";

describe.each([
  ["fetch", () => undefined],
  ["the Node transport", nodeTransport],
])("over %s", (_name, transport) => {
  const call = (route, { url }, { operation = {}, rest = {}, args = {}, signal = undefined, ...options } = {}) =>
    runtimeFor(oneOperation(route, operation, rest), { baseUrls: url, transport: transport(), ...options }).callTool(
      "act",
      args,
      { signal },
    );
  const failsOnce = (status, headers = {}) =>
    loopback((response, _, earlier) => sendJson(response, {}, earlier ? 200 : status, headers));

  test("a body whose description requires chunks arrives, in chunks where the transport can", async () => {
    const api = await loopback();
    const parameters = [parameter("header", "Transfer-Encoding", { enum: ["chunked"] }, { required: true })];
    await call("POST /x", api, { operation: { parameters, requestBody: bodyOf({}) }, args: { body: { a: "é" } } });
    const [{ headers, text }] = api.requests;
    expect([headers["transfer-encoding"], text]).toEqual([transport() && "chunked", '{"a":"é"}']);
  });

  describe("retries", () => {
    test.each([
      ["GET /x", 503, 2],
      ["GET /x", 500, 1],
      ["POST /x", 429, 2],
      ["POST /x", 503, 1],
      ["PUT /x", 502, 1],
    ])("%s answered with %i is sent %i times", async (route, status, times) => {
      const api = await failsOnce(status);
      await call(route, api);
      expect(api.requests).toHaveLength(times);
    });

    test("a read whose connection breaks is tried three times", async () => {
      const api = await loopback((response) => response.destroy());
      expect(textOf(await call("GET /x", api))).toMatch(/^The request to http:\/\/127.0.0.1:\d+ failed: [^.]+\.$/);
      expect(api.requests).toHaveLength(3);
    });

    test("a write that may have arrived is not repeated, and says so, also when it is a GET", async () => {
      const api = await loopback((response) => response.destroy());
      expect(textOf(await call("POST /x", api))).toContain("outcome is unknown");
      expect(textOf(await call("GET /auth.revoke", api))).toContain("outcome is unknown");
      expect(api.requests).toHaveLength(2);
      expect(textOf(await call("POST /x", await failsOnce(504)))).toContain("outcome is unknown");
    });

    test("a long Retry-After is handed to the caller", async () => {
      const api = await failsOnce(429, { "retry-after": "3600" });
      expect(textOf(await call("GET /x", api))).toContain("retry-after: 3600");
      expect(api.requests).toHaveLength(1);
    });
  });

  describe("redirects", () => {
    const redirectsOnce = (status, location, then = 200) =>
      loopback((response, _, earlier) => sendJson(response, {}, earlier ? then : status, earlier ? {} : { location }));
    const write = { operation: { requestBody: bodyOf({}) }, args: { body: { a: 1 } } };
    const schemes = { h: { type: "apiKey", in: "header", name: "X-H" }, q: { type: "apiKey", in: "query", name: "q" } };
    const signed = {
      rest: securedBy(schemes, [{ h: [], q: [] }]),
      credentials: { h: "header-secret", q: "query-secret" },
    };

    test("307 repeats a write with its body, and 303 reads its outcome", async () => {
      const [moved, done] = [await redirectsOnce(307, "/y"), await redirectsOnce(303, "/y")];
      await call("POST /x", moved, write);
      await call("POST /x", done, write);
      expect(moved.requests[1]).toMatchObject({ method: "POST", url: "/y", text: '{"a":1}' });
      expect(done.requests[1]).toMatchObject({ method: "GET", url: "/y", text: "" });
    });

    test("a write is not sent again when reading its outcome fails", async () => {
      const api = await redirectsOnce(303, "/y", 429);
      expect(textOf(await call("POST /x", api, write))).toContain("The API took the request");
      expect(api.routes()).toEqual(["POST /x", "GET /y"]);
    });

    test.each([
      ["POST /x", 301],
      ["DELETE /x", 302],
    ])("%s answered with %i neither passes nor goes on", async (route, status) => {
      const api = await redirectsOnce(status, "/y");
      const result = await call(route, api);
      expect([result.isError, textOf(result), api.requests.length]).toEqual([
        true,
        expect.stringContaining("location: /y"),
        1,
      ]);
    });

    test("a write that is sent on says where to, and one that is sent to its own path is not followed", async () => {
      expect(textOf(await call("POST /x", await redirectsOnce(302, "/login")))).toMatch(/redirected to http:.*\/login/);
      for (const route of ["POST /x", "GET /x/delete"]) {
        const api = await redirectsOnce(302, `${route.split(" ")[1]}/`);
        expect([(await call(route, api)).isError, api.requests.length]).toEqual([true, 1]);
      }
    });

    test("credentials follow within the origin", async () => {
      const api = await redirectsOnce(302, "/y");
      await call("GET /x", api, signed);
      expect(api.requests[1]).toMatchObject({ url: "/y?q=query-secret", headers: { "x-h": "header-secret" } });
    });

    test("none follows to another origin, not even one that the API puts in the address", async () => {
      const other = await loopback();
      const api = await redirectsOnce(302, `${other.url}/y?sig=a%2Bb&q=query-secret`);
      await call("GET /x", api, {
        ...signed,
        operation: { parameters: [parameter("cookie", "c")] },
        args: { c: "cookie-secret" },
      });
      expect(other.routes()).toEqual(["GET /y?sig=a%2Bb"]);
      expect(JSON.stringify(other.requests[0].headers)).not.toContain("secret");
    });

    test("a loop ends at the limit", async () => {
      const api = await loopback((response) => response.writeHead(302, { location: "/x" }).end());
      expect(textOf(await call("GET /x", api))).toContain("limit of 10 times");
      expect(api.requests).toHaveLength(11);
    });
  });

  describe("bounds", () => {
    test("a hanging call times out, and its connection is closed", async () => {
      const api = await loopback(() => {});
      expect(textOf(await call("POST /x", api, { limits: { timeoutMs: 1000 } }))).toMatch(
        /timed out after 1 s.*outcome is unknown/,
      );
      await expect.poll(() => api.requests[0].socket.destroyed).toBe(true);
    });

    test("cancelling ends a request, and a wait before a retry", async () => {
      for (const answer of [() => {}, (response) => sendJson(response, {}, 429, { "retry-after": "15" })]) {
        const controller = new AbortController();
        const api = await loopback((response) => {
          answer(response);
          setTimeout(() => controller.abort(), 50);
        });
        expect(textOf(await call("GET /x", api, { signal: controller.signal }))).toBe("The call was cancelled.");
        expect(api.requests).toHaveLength(1);
      }
    });

    test("a call that is cancelled already sends nothing", async () => {
      const api = await loopback();
      expect(textOf(await call("POST /x", api, { signal: AbortSignal.abort() }))).toBe("The call was cancelled.");
      expect(api.requests).toEqual([]);
    });

    test.each([
      ["gzip", gzipSync],
      ["br", brotliCompressSync],
      ["deflate", deflateSync],
      ["deflate", deflateRawSync],
    ])("%s is inflated", async (encoding, pack) => {
      const api = await loopback((response) =>
        response
          .writeHead(200, { "content-type": "application/json", "content-encoding": encoding })
          .end(pack('{"a":1}')),
      );
      expect((await call("GET /x", api)).structuredContent).toEqual({ a: 1 });
    });

    test("a body that inflates past the limit is refused", async () => {
      const api = await loopback((response) =>
        response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(Buffer.alloc(8 << 20))),
      );
      expect(textOf(await call("GET /x", api, { limits: { responseBytes: 1 << 20 } }))).toContain(
        "larger than the limit of 1 MiB",
      );
      expect(api.requests).toHaveLength(1);
    });

    test("a body that breaks off is no success", async () => {
      const api = await loopback((response) =>
        response.writeHead(200, { "content-length": "99" }).write("{}", () => response.destroy()),
      );
      expect((await call("POST /x", api)).isError).toBe(true);
    });

    test("an endless event stream gives its whole events so far", async () => {
      const api = await loopback((response) =>
        response.writeHead(200, { "content-type": "text/event-stream" }).write("data: 1\n\ndata: 2"),
      );
      const { content, isError } = await call("GET /x", api, { limits: { streamMs: 200 } });
      expect([isError, content[0].text, content[1].text]).toEqual([
        undefined,
        "data: 1\n\n",
        expect.stringContaining("still open after 0.2 s"),
      ]);
    });

    test("endless JSON lines give those so far at the timeout", async () => {
      const api = await loopback((response) =>
        response.writeHead(200, { "content-type": "application/json" }).write('{"a":1}\n{"a":2}\n'),
      );
      expect(textOf(await call("GET /x", api, { limits: { timeoutMs: 1000 } }))).toMatch(
        /^\{"a":1\}\n\{"a":2\}\n\nThe stream was still open/,
      );
    });
  });
});
