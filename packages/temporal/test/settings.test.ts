import { createMcpRuntime } from "@toolweft/runtime";
import { createHttpHandler } from "@toolweft/server";
import { describe, expect, it } from "vitest";
import { settingsOf } from "../src/connection.ts";
import { Sealer } from "../src/history/sealer.ts";
import { temporalRunner } from "../src/index.ts";
import { errand, KEY, manifestOf, write } from "./support.ts";

describe("the connection's settings", () => {
  const remote = { address: "temporal.test", encryptionKey: KEY };

  it("use TLS everywhere but on loopback", () => {
    expect(settingsOf({ ...remote, apiKey: "k" }).connection).toEqual({
      address: "temporal.test:7233",
      apiKey: "k",
      tls: true,
    });
    expect(settingsOf({ address: "[::1]:1" }).connection.tls).toBe(false);
  });

  it("take an API key as a file ends it, and never quote one that no header can carry", () => {
    expect(settingsOf({ ...remote, apiKey: "private\r\n" }).connection.apiKey).toBe("private");
    for (const apiKey of ["“private”", "private\nprivate"]) {
      expect(() => settingsOf({ ...remote, apiKey })).toThrow(/^TEMPORAL_API_KEY holds(?!.*private)/s);
    }
  });

  it.each([
    [{ ...remote, encryptionKey: "" }, "TOOLWEFT_TEMPORAL_KEY"],
    [{ ...remote, encryptionKey: `${KEY},short` }, "under 32 characters"],
    [{ ...remote, apiKey: "k", tls: false }, "without TLS"],
    [{ ...remote, tls: { key: Buffer.from("k") } }, "needs its certificate"],
    [{ ...remote, tls: { ca: Buffer.from("no PEM") } }, "certificates for Temporal cannot be used"],
    [{ ...remote, tls: { cert: Buffer.from("no PEM") } }, "certificates for Temporal cannot be used"],
    [{ address: "127.0.0.1:72333" }, "host:port"],
    [{ address: "https://temporal.test" }, "host:port"],
  ])("refuse %j", (options, reason) => expect(() => settingsOf(options)).toThrow(reason));
});

it.each([{ waitMs: 3e9 }, { waitMs: Number.NaN }, { workerTimeoutMs: 1 }])("refuses the time %o", (time) => {
  expect(() => temporalRunner({ address: "127.0.0.1:1", ...time })).toThrow(/must be from \d s to a day/);
});

describe("a sealed value", () => {
  const sealer = new Sealer(KEY);

  it("keeps large integers and any key", () => {
    const value = { ...JSON.parse('{"__proto__":{"a":1}}'), id: 9007199254740993n };
    expect(Object.entries(sealer.open(sealer.seal(value, "run"), "run"))).toEqual(Object.entries(value));
  });

  it.each([
    ["another run's", sealer.seal(1, "other"), "same encryption key"],
    ["a plain one", new Sealer().seal(1, "run"), "same encryption key"],
    ["a cut one", sealer.seal(1, "run").slice(0, 20), "same encryption key"],
    ["a newer one", "aes2:AAAA", "newer Toolweft"],
  ])("does not open if it is %s", (_, sealed, reason) => expect(() => sealer.open(sealed, "run")).toThrow(reason));
});

describe("a runtime with the durable runner", () => {
  const durable = (options = {}) =>
    createMcpRuntime(manifestOf(errand([write("transfer")]), options), {
      baseUrls: "http://127.0.0.1:1",
      workflows: temporalRunner({ address: "127.0.0.1:1" }),
    });

  it("takes no credentials of callers", () => {
    const runtime = durable();
    expect(() => createHttpHandler(runtime, { credentials: () => ({ key: "k" }) })).toThrow("worker's credentials");
    expect(() => runtime.withCredentials({ key: "k" })).toThrow("worker's credentials");
  });

  it("lists an optional key on workflows, in the form that a strict host takes", () => {
    expect(durable().getTool("main").inputSchema.required ?? []).not.toContain("idempotency_key");
    const { properties, required } = durable({ host: "openai" }).getTool("main").inputSchema;
    expect([properties.idempotency_key.type, required]).toEqual([["string", "null"], Object.keys(properties)]);
  });
});
