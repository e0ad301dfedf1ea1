import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Pool } from "undici";

/** Carries JSON-RPC messages as text. */
export interface Wire {
  send(message: string): unknown;
  close?(): Promise<void>;
}

const START_ATTEMPTS = 500;

/** Streamable HTTP. An answer comes as the POST's body or, from a server with sessions, on its GET stream. */
export async function httpWire(port: number, receive: (message: string) => void): Promise<Wire> {
  const pool = new Pool(`http://127.0.0.1:${port}`);
  const headers: Record<string, string> = {
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  const receiveLine = (line: string): unknown => /^(data: )?\{/.test(line) && receive(line.replace(/^data: /, ""));

  for (let attempt = 0; attempt < START_ATTEMPTS; attempt++) {
    const isUp = await pool.request({ method: "GET", path: "/" }).then(
      ({ body }) => body.dump().then(() => true),
      () => sleep(20, false),
    );
    if (isUp) break;
  }
  return {
    close: () => pool.destroy(),
    async send(body) {
      const response = await pool.request({ method: "POST", path: "/mcp", headers, body });
      const text = await response.body.text();
      if (response.statusCode >= 400) throw new Error(`The server answered ${response.statusCode}: ${text}`);
      const session = response.headers["mcp-session-id"];
      if (typeof session === "string" && !headers["mcp-session-id"]) {
        headers["mcp-session-id"] = session;
        // Its headers come only with its first message.
        pool.request({ method: "GET", path: "/mcp", headers }).then(
          (stream) =>
            createInterface({ input: stream.body })
              .on("line", receiveLine)
              .on("error", () => {}),
          () => {},
        );
        await sleep(100);
      }
      for (const line of text.split("\n")) receiveLine(line);
    },
  };
}
