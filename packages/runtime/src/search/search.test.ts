import { buildMcpManifest, openCatalogue, readApi } from "@toolweft/core";
import { asCatalogue, parseManifest } from "@toolweft/manifest";
import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { createSearch } from "../search.ts";

const json = (properties, required = []) => ({
  content: { "application/json": { schema: { type: "object", properties, required } } },
});
const text = { type: "string" };
const op = (operationId, summary, more = {}) => ({
  operationId,
  summary,
  responses: { 200: { description: "" } },
  ...more,
});
const describing = (paths) => ({ openapi: "3.1.0", info: { title: "Library", version: "1" }, paths });

const library = describing({
  "/books": { get: op("listBooks", "List books"), post: op("createBook", "Create a book") },
  "/books/featured": { get: op("featuredBooks", "List featured books") },
  "/books/{book_id}": {
    get: op("books/get", "Get a book", { responses: { 200: { description: "", ...json({ isbn: text }) } } }),
    patch: op("updateBook", "Update a book", { requestBody: json({ binding: { enum: ["paperback", "hardcover"] } }) }),
    delete: op("deleteBook", "Delete a book"),
  },
  "/books/{book_id}/reviews": {
    get: op("listReviews", "List a book's reviews"),
    post: op("addReview", "Add a review"),
  },
  "/books/{book_id}/files/{path}": { get: op("getFile", "Get a file") },
  "/search/books": { get: op("searchBooks", "Search books") },
  "/members": { get: op("listMembers", "List members") },
  "/members/{member_id}/loans": { get: op("listMemberLoans", "List loans") },
  "/me/loans": { get: op("listOwnLoans", "List loans") },
  "/loans": {
    post: op("createLoan", "Create a loan", {
      description: "Lets a member **borrow** a volume.",
      requestBody: json({ member_id: text }, ["member_id"]),
    }),
  },
  "/shelves/{id}/follow": { put: op("followShelf", "Follow a shelf"), delete: op("leaveShelf", "Leave a shelf") },
  "/rooms": { get: op("listRooms", "List reading rooms"), post: op("addRoom", "Add a reading room") },
  "/countries": { get: op("getCountries", "List the countries served") },
});

const searchOver = (paths) => createSearch(buildMcpManifest(describing(paths))).search;
const catalogue = openCatalogue(readApi(library));
const { search } = createSearch(catalogue);
const names = (query, options) => search(query, options).map(({ name }) => name);

describe("a query in plain words", () => {
  it.each([
    ["a verb against the method", "get rid of a book", "delete_book"],
    ["a synonym", "modify a book", "update_book"],
    ["a plural", "show the books", "list_books"],
    ["a singular", "show a book", "books_get"],
    ["a question", "what are the reviews of this book?", "list_reviews"],
    ["a polite opening", "I'd like to write a review", "add_review"],
    ["the caller's own things", "show my loans", "list_own_loans"],
    ["the long description", "borrow something", "create_loan"],
    ["a field of the response", "what is the ISBN", "books_get"],
    ["a value of an input", "switch to paperback", "update_book"],
    ["a verb's opposite", "unfollow a shelf", "leave_shelf"],
    ["an idiom with a typographic apostrophe", "I’d like  to get  rid of a book", "delete_book"],
    ["initials", "show the RRs", "list_rooms"],
    ["a slip of the keys", "list membres", "list_members"],
  ])("is understood by %s", (_, query, name) => {
    expect(names(query)[0]).toBe(name);
  });

  it("gets a hit for each of its steps first", () => {
    const first = names("create a book, add a review to it and then delete it", { limit: 3 });
    expect(first.toSorted()).toEqual(["add_review", "create_book", "delete_book"]);
  });

  it.each([
    ["two words that the API writes as one", "add a work log", "a"],
    ["a verb and its particle", "check the book out", "b"],
    ["the doers whom a question asks for", "who follows this shelf", "c"],
    ["a plural that only asks for details", "show the details of a shelf", "d"],
  ])("is understood by %s", (_, query, name) => {
    const paths = {
      "/logs": { post: op("decoy1", "Add a log") },
      "/worklogs": { post: op("a", "Add a worklog") },
      "/books/{id}/checks": { post: op("decoy2", "") },
      "/books/{id}/checkout": { post: op("b", "") },
      "/shelves/{id}/following": { get: op("decoy3", "List what a shelf is following") },
      "/shelves/{id}/followers": { get: op("c", "List a shelf's followers") },
      "/shelves": { get: op("decoy4", "Get each shelf") },
      "/shelves/{id}": { get: op("d", "Get a shelf") },
    };
    expect(searchOver(paths)(query)[0].name).toBe(name);
  });

  it("isn't crowded by routes that do one job", () => {
    const twins = [..."bcdefg"].map((at) => [`/${at}x/notes`, { get: op(`${at}x`, "List notes") }]);
    const paths = { ...Object.fromEntries(twins), "/zz/notes/pinned": { get: op("pinned", "List notes") } };
    expect(searchOver(paths)("list notes", { limit: 5 }).map(({ name }) => name)).toContain("pinned");
  });

  it("ranks alike after more words than are remembered", () => {
    const before = search("show the reviews of Moby Dick");
    const word = (n) => `q${n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;
    for (let n = 0; n < 5000; n += 20) search(Array.from({ length: 20 }, (_, at) => word(n + at)).join(" "));
    expect(search("show the reviews of Moby Dick")).toEqual(before);
  });

  it("finds nothing for words that the API doesn't know", () => {
    for (const query of ["", "  ", "the of", "xyzzy", "__proto__ constructor"]) expect(search(query)).toEqual([]);
  });

  it("matches other scripts", () => {
    const paths = { "/a": { get: op("a", "获取订单列表") }, "/b": { get: op("b", "Удалить café") } };
    const other = createSearch(buildMcpManifest(describing(paths)));
    expect(["订单", "удалить", "cafe"].map((query) => other.search(query)[0].name)).toEqual(["a", "b", "b"]);
  });

  it("is read only as far as a limit", () => {
    expect(names(`${"xyzzy ".repeat(100_000)} list members`)).toEqual([]);
    expect(names(`list members ${"and ".repeat(100_000)}`)[0]).toBe("list_members");
  });
});

describe("the reads that supply ids", () => {
  it("follow the hit that needs them when the query holds a name", () => {
    expect(search("show the reviews of Moby Dick", { limit: 2 })).toMatchObject([
      { name: "list_reviews" },
      { name: "search_books", supplies: "book_id for list_reviews" },
    ]);
  });

  it("serve the fields of a body too", () => {
    expect(search("create a loan for Ada Byron")).toContainEqual(
      expect.objectContaining({ name: "list_members", supplies: "member_id for create_loan" }),
    );
  });

  it.each([
    ["takes its words in the path", "/authors/by-name/{name}", "Get an author"],
    ["says that it searches", "/authors", "Search for authors"],
  ])("may be a read that %s", (_, path, summary) => {
    const paths = {
      "/me/authors": { get: op("own", "List favourites") },
      [path]: { get: op("finder", summary) },
      "/prizes/{author_id}": { get: op("prizes", "List prizes") },
    };
    expect(searchOver(paths)("list my prizes for Ada Byron")[1]).toMatchObject({
      name: "finder",
      supplies: "author_id for prizes",
    });
  });

  it("give way to an allowed one", () => {
    const hits = search("show the reviews of Moby Dick", { allows: (name) => name !== "search_books" });
    expect(hits[1]).toMatchObject({ name: "list_books", supplies: "book_id for list_reviews" });
  });
});

describe("a query that spells out an operation", () => {
  it.each([
    ["list_member_loans", "list_member_loans"],
    ["books/get", "books_get"],
    ["featuredBooks", "featured_books"],
    ["DELETE /books/{book_id}", "delete_book"],
    ["patch /books/{id}", "update_book"],
    ["/books/42", "books_get"],
    ["/books/featured", "featured_books"],
    ["POST https://library.test/api/v2/books/42/reviews?draft=1", "add_review"],
    ["/books/42/files/scans/1.png", "get_file"],
    ["reference://countries", "reference://countries"],
  ])("finds it first: %s", (query, name) => {
    expect(names(query)[0]).toBe(name);
  });
});

describe("hits", () => {
  it("hold the route, the description and whether it only reads", () => {
    expect(search("delete a book", { limit: 1 })).toStrictEqual([
      { name: "delete_book", route: "DELETE /books/{book_id}", description: "Delete a book", readOnly: false },
    ]);
  });

  it("name a resource that is no tool by its URI", () => {
    expect(search("countries")).toMatchObject([{ name: "reference://countries", route: "GET /countries" }]);
  });

  it("give a workflow no route", () => {
    const workflow = { name: "renew_all", description: "Renew every loan", annotations: { readOnlyHint: false } };
    expect(createSearch({ ...catalogue, workflows: [workflow] }).search("renew my loans")[0]).toStrictEqual({
      name: "renew_all",
      description: "Renew every loan",
      readOnly: false,
    });
  });

  it("are filtered before the limit", () => {
    const paths = Object.fromEntries(
      Array.from({ length: 200 }, (_, n) => [`/p${n}`, { get: op(`p${n}`, "A parcel") }]),
    );
    const many = createSearch(buildMcpManifest(describing(paths)));
    expect(many.search("parcel", { limit: 1, allows: (name) => name === "p199" })).toMatchObject([{ name: "p199" }]);
    expect(many.search("parcel", { limit: 150 })).toHaveLength(150);
  });

  it("are distinct, allowed, within the limit and repeatable, whatever the query", async () => {
    const word = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("book", "my", "and", "delete", "Dune", "/"));
    const allows = (name) => !name.startsWith("list");
    await fc.assert(
      fc.property(fc.array(word), fc.nat(12), (words, limit) => {
        const found = names(words.join(" "), { limit, allows });
        expect(found).toEqual([...new Set(found)].filter(allows).slice(0, limit));
        expect(names(words.join(" "), { limit, allows })).toEqual(found);
      }),
    );
  });
});

describe("the source of a search", () => {
  it("may be a stored manifest, which ranks alike", () => {
    const stored = createSearch(parseManifest(JSON.stringify(buildMcpManifest(library))));
    for (const query of ["borrow Dune", "what is the ISBN", "create a loan for Ada Byron"]) {
      expect(stored.search(query)).toEqual(search(query));
    }
  });

  it("need have no outlines", () => {
    const bare = { ...asCatalogue(buildMcpManifest(library)), outline: undefined };
    expect(createSearch(bare).search("remove a book")[0].name).toBe("delete_book");
  });

  it("is never asked to convert a tool", () => {
    const tool = vi.fn();
    expect(createSearch({ ...catalogue, tool }).search("reviews of Dune")).not.toEqual([]);
    expect(tool).not.toHaveBeenCalled();
  });

  it("may hold an operation with a broken schema", () => {
    const requestBody = { content: { "application/json": { schema: { $ref: "#/nowhere" } } } };
    const broken = describing({ "/a": { post: op("a", "Send", { description: "By pigeon.", requestBody }) } });
    expect(createSearch(openCatalogue(readApi(broken))).search("pigeon")).toMatchObject([{ name: "a" }]);
  });
});
