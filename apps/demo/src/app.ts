import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { hostHeaderValidationResponse, localhostAllowedHostnames } from "@modelcontextprotocol/server";
import type { PageDocument, PageSetup } from "@toolweft/manifest";
import { Hono } from "hono";
import { shopRoutes } from "./shop.ts";
import { SAMPLE_CREDENTIALS } from "./sign-in.ts";

const PAGE = fileURLToPath(new URL("dist/browser", import.meta.resolve("@toolweft/elements/package.json")));
const DEMO = fileURLToPath(new URL("..", import.meta.url));

// Given as files, since the server that is exported from a fetched description reads no scheme's variables.
const inHand = (path: string): PageDocument => ({ path, content: readFileSync(join(DEMO, path), "utf8") });

const setup: PageSetup = {
  documents: ["shop/openapi.yaml", "shop/arazzo.yaml"].map(inHand),
  baseUrls: { api: "/api" },
  sample: { credentials: SAMPLE_CREDENTIALS },
};

/** The shop, its documents and the page, for this machine alone. */
export function demoApp(): Hono {
  return new Hono()
    .use(async ({ req }, next) => refusalOf(req.raw) ?? next())
    .route("/", shopRoutes())
    .get("/setup.json", (context) => context.json(setup))
    .get("/shop/*", serveStatic({ root: DEMO }))
    .get("*", serveStatic({ root: PAGE }));
}

/** Keeps out other sites' pages, also those that rebind their name to this address. */
function refusalOf(request: Request): Response | undefined {
  const origin = request.headers.get("origin");
  if (origin && origin !== new URL(request.url).origin) {
    return new Response("Only the demo's own page may call it.\n", { status: 403 });
  }
  return hostHeaderValidationResponse(request, localhostAllowedHostnames());
}
