import { describe, expect, test } from "vitest";
import {
  call,
  drop,
  field,
  goTo,
  hasChromium,
  LENDING,
  LIBRARY,
  librarySite,
  names,
  openRow,
  part,
  press,
  sendJson,
  useChromium,
  withElement,
} from "./support.ts";

const visit = useChromium();

const lineOf = (text, piece) => text.split("\n").findIndex((line) => line.includes(piece)) + 1;
const panel = (page) => page.getByRole("tabpanel");

describe.skipIf(!hasChromium())("documents", () => {
  test("one that cannot be read shows its line, and the next one opens", async () => {
    const page = await visit((await librarySite("")).url);
    await drop(page, { "api.json": '{\n  "openapi": "3.1.0",\n  "paths": {,\n}' });
    expect(await page.getByRole("alert").innerText()).toMatch(/api\.json:3.*not valid JSON/s);
    await expect(withElement(page, (api) => api.getMcpBudget())).rejects.toThrow("not valid JSON");
    await field(page, "Choose files").setInputFiles({
      name: "a.yaml",
      mimeType: "",
      buffer: Buffer.from(`\uFEFF${LIBRARY.replaceAll("\n", "\r\n")}`),
    });
    await expect.poll(() => names(page)).toContain("list_books");
  });

  test("a broken operation and a broken workflow cost only themselves, and show their lines", async () => {
    const library = LIBRARY.replace(
      'schema: { $ref: "#/components/schemas/Book" }',
      'schema: { $ref: "#/components/schemas/Bok" }',
    );
    const lending = LENDING.replace("operationId: lendBook", "operationId: lendBok");
    const page = await visit((await librarySite("")).url);
    await drop(page, { "library.yaml": library, "lending.arazzo.yaml": lending, "notes.json": "{}" });
    await page.getByText("2 errors").waitFor();
    expect(await names(page)).toEqual([
      "list_books",
      "get_book",
      "remove_book",
      "upload_cover",
      "lend_book",
      "reference://genres",
    ]);
    await press(page, "Show problems");
    const text = await panel(page).innerText();
    expect(text).toContain(`library.yaml:${lineOf(library, "Bok")}`);
    expect(text).toContain(`lending.arazzo.yaml:${lineOf(lending, "lendBok")}`);
    expect(text).toMatch(/notes\.json.*This file is not used/s);
    await goTo(page, "Left out");
    const leftOut = await panel(page).getByRole("listitem").allInnerTexts();
    expect(leftOut.map((line) => line.split("\n")[0]).sort()).toEqual(["GET /search", "POST /books", "borrowByTitle"]);
    expect(leftOut.join()).toContain("It is deprecated.");
  });

  test("one that cannot be fetched says why, and can be tried again", async () => {
    const answer = (response, { url }) =>
      url === "/late.yaml" && tries++ > 0 ? response.end(LIBRARY) : response.writeHead(503).end();
    let tries = 0;
    const page = await visit((await librarySite('spec-url="late.yaml"', {}, answer)).url);
    expect(await page.getByRole("alert").innerText()).toMatch(/late\.yaml.*503/s);
    await press(page, "Try again");
    await expect.poll(() => names(page)).toContain("list_books");
  });

  test("files find each other by their paths, or without folders by their names", async () => {
    const post = (name) => ({ post: { requestBody: { content: { "application/json": { schema: { $ref: name } } } } } });
    const api = JSON.stringify({ openapi: "3.1.0", paths: { "/a": post("a/pet.yaml"), "/b": post("b/pet.yaml") } });
    const page = await visit((await librarySite("")).url);
    const built = (files) =>
      withElement(
        page,
        async (element, given) => {
          await element.open(Object.entries(given).map(([path, content]) => ({ path, content })));
          const { manifest, problems } = await element.generateMcpServer();
          return [
            manifest.tools.map(({ inputSchema }) => inputSchema.properties.body.type),
            problems.map(({ message }) => message),
          ];
        },
        files,
      );
    const folder = {
      "x/api.json": api,
      "x/a/pet.yaml": "type: string",
      "x/b/pet.yaml": "type: integer",
      "x/README.md": "# Hi",
    };
    expect(await built(folder)).toEqual([["string", "integer"], []]);
    expect(await built({ "api.json": api, "pet.yaml": "type: string" })).toEqual([
      ["string"],
      [expect.stringContaining("b/pet.yaml: This file was not among those opened.")],
    ]);
  });

  test("an Arazzo document brings its description, or says that it lacks it", async () => {
    const page = await visit((await librarySite('spec-url="lending.arazzo.yaml"')).url);
    await expect.poll(() => names(page)).toEqual(expect.arrayContaining(["borrow_by_title", "list_books"]));
    await withElement(page, (api, content) => api.open([{ path: "lending.yaml", content }]), LENDING);
    expect(await page.getByRole("alert").innerText()).toMatch(
      /lending\.yaml:\d+.*library\.yaml.*not among those opened/s,
    );
  });

  test("a TypeSpec file is told the command that opens it", async () => {
    const page = await visit((await librarySite("")).url);
    await drop(page, { "main.tsp": 'import "@typespec/http";' });
    expect(await page.getByRole("alert").innerText()).toContain("toolweft inspect --open");
  });

  test("the last of two that race is shown", async () => {
    const held = [];
    const page = await visit((await librarySite('spec-url="slow.yaml"', {}, (response) => held.push(response))).url);
    await expect.poll(() => held.length).toBe(1);
    await withElement(page, (api) => api.setAttribute("spec-url", "library.yaml"));
    await expect.poll(() => names(page)).toContain("list_books");
    await Promise.all([page.waitForEvent("requestfinished"), sendJson(held[0], { openapi: "3.1.0", paths: {} })]);
    expect((await withElement(page, (api) => api.getMcpBudget())).totalTools).toBe(6);
  });

  test("markup in a description or a response never runs, and fetches nothing", async () => {
    const markup = `<img src=x onerror="window.ran=1"><script>window.ran=1</script>![](x)<style>@import "x";</style>`;
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.ran=1"><script>top.ran=1</script><image href="x"/></svg>';
    const parameters = [{ name: "kind", in: "query", description: markup, schema: { enum: [markup, "svg"] } }];
    const description = {
      openapi: "3.1.0",
      info: { title: markup, version: markup, description: markup },
      paths: {
        "/page": { get: { operationId: "show", summary: markup, parameters } },
        [`/${markup}`]: { $ref: `#/${markup}` },
      },
      components: { securitySchemes: { [markup]: { type: "apiKey", in: "header", name: "key" } } },
    };
    const site = await librarySite('spec-url="api.json"', { "api.json": description }, (response, { url }) =>
      response
        .writeHead(200, { "content-type": url.endsWith("svg") ? "image/svg+xml" : "text/html", link: markup })
        .end(url.endsWith("svg") ? svg : markup),
    );
    const page = await visit(site.url);
    expect(await page.getByRole("heading", { level: 2 }).innerText()).toBe(markup);
    await openRow(page, "show");
    expect(await call(page)).toContain(markup);
    await field(page, "kind").selectOption("svg");
    await call(page);
    await part(page, "Request").getByText("kind=svg").waitFor();
    for (const tab of ["Credentials", "Left out", "Problems", "Export"]) {
      await goTo(page, tab);
      expect(await page.locator("toolweft-api").locator("script, img[src=x], svg").count()).toBe(0);
    }
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(site.routes().filter((route) => !route.includes("/elements/"))).toEqual([
      "GET /",
      "GET /api.json",
      "GET /page",
      "GET /page?kind=svg",
    ]);
  });

  test("a strict content security policy is no obstacle", async () => {
    const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
    const html = `<!doctype html>${policy}<script type="module" src="/elements/toolweft-elements.js"></script><toolweft-api spec-url="library.yaml"></toolweft-api><toolweft-flow arazzo-url="lending.arazzo.yaml"></toolweft-flow>`;
    const page = await visit("about:blank");
    const complaints = [];
    page.on("console", (message) => /inline style/.test(message.text()) && complaints.push(message.text()));
    await page.goto((await librarySite("", { "index.html": html })).url);
    await page.locator("[data-step=lend]").waitFor();
    await page.getByText("Costliest tools").waitFor();
    expect(complaints).toEqual([]);
    await openRow(page, "list_books");
    expect(await call(page, { limit: "101" })).toMatch(/limit.*100/);
  });
});
