import { describe, expect, test } from "vitest";
import {
  answerAsLibrary,
  call,
  drop,
  enter,
  field,
  formDataOf,
  goTo,
  hasChromium,
  KEY,
  LENDING,
  LIBRARY,
  librarySite,
  loopback,
  openRow,
  part,
  press,
  sendJson,
  useChromium,
  withElement,
} from "./support.ts";

const visit = useChromium();

const allowingAll = (answer) => (response, request) => {
  for (const what of ["origin", "headers", "methods"]) response.setHeader(`access-control-allow-${what}`, "*");
  return request.method === "OPTIONS" ? response.writeHead(204).end() : answer(response, request);
};

describe.skipIf(!hasChromium())("trying a tool", () => {
  test("a dropped description's tool is called, and the request and the result are shown", async () => {
    const site = await librarySite("");
    const page = await visit(site.url);
    await drop(page, { "library.yaml": LIBRARY });
    await openRow(page, "list_books");
    expect(await call(page)).toContain("Give the API's address as the base URL under Credentials.");
    await enter(page, { "Base URL": `${site.url}/api` });
    expect(await call(page)).toMatch(/401.*No credential was sent\. Enter one under Credentials\..*"error": "who\?"/s);

    await enter(page, { "API key": KEY });
    await field(page, "genre").selectOption("history");
    await field(page, "available").selectOption("false");
    expect(await call(page, { q: "a & b" })).toMatch(/Succeeded\s+200.*"title": "Dune"/s);
    const url = "/api/books?q=a%20%26%20b&genre=history&available=false";
    expect(site.calls().at(-1)).toMatchObject({ url, headers: { "x-library-key": KEY } });
    expect(await part(page, "Request").innerText()).toMatch(/available=false.*x-library-key\s+\*\*\*/s);
  });

  test("the form builds nested values, keeps long integers, and survives a visit to JSON", async () => {
    const site = await librarySite();
    const page = await visit(site.url);
    await enter(page, { "Client ID": "desk", "Client secret": "client-secret-1" });
    await openRow(page, "add_book");
    await field(page, "isbn").fill("many");
    await press(page, "Call tool");
    await page.getByText("Enter a number").waitFor();
    expect(await field(page, "title").evaluate((input) => input.matches(":focus[aria-invalid=true]"))).toBe(true);
    expect(site.calls()).toEqual([]);

    await field(page, "title").fill("Dune");
    await field(page, "isbn").fill("9007199254740993");
    await press(page, "Add an item to authors");
    await field(page, "authors 1").fill("Frank Herbert");
    await field(page, "The form of shelf").selectOption("1");
    await field(page, "row").fill("4");
    await press(page, "Edit as JSON");
    const json = field(page, "Arguments as JSON");
    await json.fill((await json.inputValue()).replace('"title"', '"note": "", "title"'));
    await press(page, "Edit as a form");
    expect(await field(page, "row").inputValue()).toBe("4");
    await call(page);
    const [token, added] = site.calls();
    expect(token.text).toContain("grant_type=client_credentials");
    expect(added.headers.authorization).toBe("Bearer granted-token");
    expect(added.text).toBe(
      '{"title":"Dune","isbn":9007199254740993,"authors":["Frank Herbert"],"shelf":{"row":4},"note":""}',
    );
  });

  test("uploads a file, reads a resource, runs a workflow, and previews without sending", async () => {
    const site = await librarySite();
    const page = await visit(site.url);
    await withElement(page, (api) => api.addArazzo("lending.arazzo.yaml"));
    await withElement(page, (api, libraryKey) => api.setCredentials({ libraryKey }), KEY);
    await openRow(page, "upload_cover");
    const buffer = Buffer.from([0, 255, 44, 128]);
    await field(page, "image").setInputFiles({ name: "dune.png", mimeType: "image/png", buffer });
    await field(page, "id").fill("7");
    await press(page, "Preview request");
    expect(await part(page, "Request").innerText()).toContain('filename="dune.png"');
    expect(site.calls()).toEqual([]);
    await call(page);
    const image = (await formDataOf(site.calls()[0])).get("image");
    expect([image.type, Buffer.from(await image.arrayBuffer())]).toEqual(["image/png", buffer]);

    await openRow(page, "reference://genres");
    expect(await call(page)).toContain('"fiction"');
    await openRow(page, "borrow_by_title");
    expect(await call(page, { title: "Dune" })).toContain('"due": "2027-02-01"');
    expect(await part(page, "Steps").innerText()).toMatch(/Done find\s+Done lend/);
    expect(site.calls().at(-1).text).toBe('{"bookId":7}');
  });

  test("a call that hangs can be cancelled", async () => {
    const site = await librarySite(undefined, {}, () => {});
    const page = await visit(site.url);
    await openRow(page, "list_books");
    await press(page, "Call tool");
    await expect.poll(() => site.calls().length).toBe(1);
    await press(page, "Cancel");
    expect(await part(page, "Result").innerText()).toMatch(/cancelled/i);
  });

  test("a blocked cross-origin call says so and what to do, and an absent server is told apart", async () => {
    const [site, api] = await Promise.all([librarySite(), loopback()]);
    const page = await visit(site.url);
    await enter(page, { "Base URL": api.url, "API key": KEY });
    await openRow(page, "list_books");
    const blocked = await call(page);
    expect(blocked).toContain("the browser blocked this cross-origin request (CORS)");
    expect(blocked).toContain(`Access-Control-Allow-Origin: ${site.url}, and allow GET with the headers x-library-key`);
    expect(JSON.stringify(api.requests.map(({ url, headers }) => [url, headers]))).not.toContain(KEY);

    const gone = await loopback((response) => response.destroy());
    await enter(page, { "Base URL": gone.url });
    expect(await call(page)).toContain("the server cannot be reached");
  });
});

describe.skipIf(!hasChromium())("credentials", () => {
  test("are in no storage, markup, result or export, and leave with their description", async () => {
    const site = await librarySite(undefined, {}, (response, { headers }) => sendJson(response, headers));
    const page = await visit(site.url);
    await page.context().addCookies([{ name: "session", value: "visitor", url: site.url }]);
    await enter(page, { "API key": KEY });
    await openRow(page, "list_books");
    expect(await call(page)).toContain('"x-library-key": "***"');
    expect(site.calls()[0].headers).not.toHaveProperty("cookie");

    const left = await withElement(page, async (api) => {
      const markupOf = (root) => [
        root.innerHTML,
        [...root.querySelectorAll("*")].flatMap((inner) => inner.shadowRoot ?? []).map(markupOf),
      ];
      const stored = [localStorage, sessionStorage, await indexedDB.databases(), await caches.keys()];
      return JSON.stringify([
        stored,
        document.cookie,
        location.href,
        markupOf(api.shadowRoot),
        api.state,
        await api.generateMcpServer(),
      ]);
    });
    expect(left).toContain("list_books");
    expect(left).not.toContain(KEY);

    await withElement(page, (api) => api.open(["library.yaml"]).then(() => api.callTool("list_books")));
    expect(site.calls().at(-1).headers).not.toHaveProperty("x-library-key");
  });

  test("go to a server that a fetched description chose only once the visitor trusts it", async () => {
    const api = await loopback(allowingAll(answerAsLibrary));
    const site = await librarySite(undefined, { "library.yaml": LIBRARY.replace("url: /api", `url: ${api.url}/api`) });
    const page = await visit(site.url);
    await enter(page, { "API key": KEY });
    await openRow(page, "list_books");
    expect(await call(page)).toContain(`If you trust it, enter ${api.url}/api as the base URL under Credentials.`);
    expect(api.requests).toEqual([]);
    await goTo(page, "Credentials");
    await press(page, "Trust this address");
    await goTo(page, "Tools");
    expect(await call(page)).toContain("Dune");
  });

  test("go to their own API alone, and follow no redirect", async () => {
    const other = await loopback(allowingAll(answerAsLibrary));
    const own = await loopback(
      allowingAll((response) => response.writeHead(307, { location: `${other.url}/moved` }).end()),
    );
    const page = await visit((await librarySite("")).url);
    const at = ({ url }) => LIBRARY.replace("url: /api", `url: ${url}`);
    await drop(page, { "north.yaml": at(own), "south.yaml": at(other) });
    await goTo(page, "Credentials");
    await field(page.getByRole("group", { name: "north" }), "API key").fill(KEY);
    const results = await withElement(page, async (api) => [
      await api.callTool("north_list_books"),
      await api.callTool("south_list_books"),
    ]);
    expect(results.map(({ content }) => content[0].text)).toEqual([
      expect.stringContaining("redirects"),
      expect.stringContaining("No credential was sent"),
    ]);
    expect(own.requests.at(-1).headers["x-library-key"]).toBe(KEY);
    expect(other.routes()).toEqual(["GET /books"]);
    expect(other.requests[0].headers).not.toHaveProperty("x-library-key");
  });

  test("stay with their API, as does the page's base URL, when an Arazzo document brings in another", async () => {
    const own = await loopback(allowingAll(answerAsLibrary));
    const both = LENDING.replace(
      "sourceDescriptions:",
      "$&\n  - { name: branch, url: ./branch.yaml, type: openapi }",
    ).replaceAll("operationId: ", "$&$$sourceDescriptions.library.");
    const files = { "both.yaml": both, "branch.yaml": LIBRARY.replace("url: /api", "url: /api/branch") };
    const site = await librarySite(`spec-url="library.yaml" base-url="${own.url}"`, files);
    const page = await visit(site.url);
    await withElement(
      page,
      async (api, key) => {
        await api.setCredentials({ libraryKey: key });
        api.addArazzo("both.yaml");
        await api.setCredentials({ "branch.libraryKey": "branch-key" });
        for (const name of ["library_list_books", "branch_list_books"]) await api.callTool(name);
      },
      KEY,
    );
    const keysIn = (requests) => requests.flatMap(({ headers }) => headers["x-library-key"] ?? []);
    expect([keysIn(own.requests), keysIn(site.requests)]).toEqual([[KEY], ["branch-key"]]);
  });

  test("outlast an Arazzo document that comes and goes, whose workflows the tie can run", async () => {
    const page = await visit((await librarySite()).url);
    await enter(page, { "API key": KEY });
    const seen = await withElement(
      page,
      async (api, content) => {
        const [input, steps, statuses] = [{ path: "lending.arazzo.yaml", content }, [], []];
        document.addEventListener("toolweft-change", () => statuses.push(api.state.status));
        api.addArazzo(input);
        const [{ workflows }] = (await api.settled()).arazzo;
        const result = await api.callTool(
          workflows[0].name,
          { title: "Dune" },
          { onStep: ({ stepId }) => steps.push(stepId) },
        );
        api.removeArazzo(input);
        return {
          steps,
          result: result.structuredContent,
          left: (await api.settled()).workflows,
          statuses: [...new Set(statuses)].sort(),
        };
      },
      LENDING,
    );
    expect(seen).toEqual({
      steps: ["find", "lend"],
      result: { due: "2027-02-01" },
      left: [],
      statuses: ["loading", "ready"],
    });
  });
});
