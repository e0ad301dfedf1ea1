import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { installed } from "./inputs.ts";

const SCRIPT = '<script type="module" src="/toolweft-elements.js"></script>';

/** `usable()` resolves with the time at which a frame with rows in it has been drawn. */
const USABLE = `<script>
const within = (root, names) => names.reduce((at, name) => at?.querySelector(name)?.shadowRoot, root);
const hasRows = () =>
  within(document, ["toolweft-api", "toolweft-api-frame", "toolweft-explorer", "toolweft-row-list"])?.querySelector("li");
const usable = () => new Promise((resolve) => {
  const look = () => hasRows() ? scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
const fetchText = async () => (await fetch("/description")).text();
</script>`;

/** Each sets `elapsed` to a promise of milliseconds. */
const PAGES: Record<string, string> = {
  "/fetched/ours": `${SCRIPT}<toolweft-api spec-url="/description"></toolweft-api><script>elapsed = usable()</script>`,
  "/fetched/peer": "<script>elapsed = fetchText().then(JSON.parse).then(() => performance.now())</script>",
  "/text/ours": `${SCRIPT}<toolweft-api></toolweft-api><script>
    elapsed = Promise.all([fetchText(), customElements.whenDefined("toolweft-api")]).then(async ([content]) => {
      const start = performance.now();
      document.querySelector("toolweft-api").open([{ path: "description.json", content }]);
      return (await usable()) - start;
    })</script>`,
  "/text/peer": `<script>
    elapsed = fetchText().then((text) => {
      const start = performance.now();
      JSON.parse(text);
      return performance.now() - start;
    })</script>`,
};

/** Serves the measured pages, the elements' browser build and one description. */
export async function browserSite(file: string): Promise<{ url: string; close(): void }> {
  const description = readFileSync(file);
  const server = createServer(({ url = "" }, response) => {
    const send = (type: string, body: string | Buffer): void => {
      response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);
    };
    if (url === "/description") send("application/json", description);
    else if (url.endsWith(".js"))
      send("text/javascript", readFileSync(installed(`@toolweft/elements/dist/browser${url}`)));
    else send("text/html", `<!doctype html><link rel="icon" href="data:,">${USABLE}${PAGES[url] ?? ""}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}
