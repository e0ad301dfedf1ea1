import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const sendJson = (response, value, status = 200, headers = {}) =>
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(value));

/** A real server for one test. `answer` gets the response, the request, and how many requests came before. */
export async function loopback(
  answer = (response, _request, _earlier) => sendJson(response, {}),
  { server = createServer(), socket } = {},
) {
  const requests = [];
  server.on("request", async (incoming, response) => {
    const bytes = await buffer(incoming).catch(() => Buffer.alloc(0));
    const { method, url, headers, rawHeaders } = incoming;
    const request = { method, url, headers, rawHeaders, bytes, text: bytes.toString(), socket: incoming.socket };
    answer(response, request, requests.push(request) - 1);
  });
  await once(socket ? server.listen(socket) : server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    requests,
    routes: () => requests.map(({ method, url }) => `${method} ${url}`),
  };
}

export const formDataOf = ({ bytes, headers }) =>
  new Response(bytes, { headers: { "content-type": headers["content-type"] } }).formData();
