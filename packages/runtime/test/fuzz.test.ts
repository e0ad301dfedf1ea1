import { expect, test } from "vitest";
import { fuzz, tokensIn } from "../../../test-support/fuzz.ts";
import { takesLinearTime } from "../src/arguments/linear-pattern.ts";
import { secretsInValue } from "../src/credentials/secret-parts.ts";
import { createSearch } from "../src/search.ts";
import {
  binary,
  bodyOf,
  integer,
  listOf,
  objectOf,
  oneOperation,
  parameter,
  served,
  string,
} from "./handlers/support.ts";
import { runtimeFor } from "./support.ts";

const thing = objectOf(
  { a: string, list: listOf(integer), inner: objectOf({ a: string }) },
  { additionalProperties: true },
);
const PAIRS = tokensIn('a list inner deep __proto__ constructor = & ; , [ ] [] [0] [a] % %5B %ff + 1 { " | .');

/** A request is handled or refused, and never a failure of ours. */
function fuzzRequests(route, operation, request, tokens, traps = []) {
  const api = served(oneOperation(route, operation));
  const send = async (text) => {
    const { status } = await request(api, text);
    api.inputs.length = 0;
    expect([status < 500, api.errors]).toEqual([true, []]);
  };
  return fuzz(send, tokens, { traps });
}

test("a query", () => {
  const parameters = [
    parameter("query", "list", listOf(integer), { explode: false }),
    parameter("query", "deep", thing, { style: "deepObject" }),
    parameter("query", "spread", thing),
  ];
  return fuzzRequests("GET /x", { parameters }, ({ send }, text) => send(`/x?${text}`), PAIRS, [["deep", "[a]", "=1"]]);
});

test("cookies and headers", () => {
  const parameters = [parameter("cookie", "a", thing), parameter("header", "b", thing, { explode: true })];
  const headersOf = (text) => ({ cookie: text, b: text });
  const request = ({ send }, text) => send("/x", { headers: headersOf(text.replace(/[^ -~]/g, "")) });
  return fuzzRequests("GET /x", { parameters }, request, PAIRS);
});

test.each(["/x/{a}.{b}/{c}", "/x/{a}{b}{c}/y", "/x/{+a}/y/{+b}/y/{+c}/z"])("the path %s", (path) =>
  fuzzRequests(`GET ${path}`, {}, ({ send }, text) => send(`/x/${text}`), tokensIn("/ /y /z . ; = % a"), [
    ["", "a", "/z"],
    ["", "a/y/", "a"],
    ["", "a", "/y/"],
  ]),
);

test("a form", () => {
  const type = "application/x-www-form-urlencoded";
  const requestBody = bodyOf(thing, type, { encoding: { inner: { style: "deepObject" } } });
  return fuzzRequests("POST /x", { requestBody }, ({ post }, text) => post("/x", text, type), PAIRS);
});

test("a multipart body", () => {
  const requestBody = bodyOf(objectOf({ a: thing, file: listOf(binary) }), "multipart/form-data");
  const part = (rest) => `--b\r\nContent-Disposition: form-data; ${rest}\r\n\r\n1\r\n`;
  const file = part('name="file"; filename="f"');
  const tokens = [
    file,
    part('name="a"'),
    part("name=__proto__"),
    part("filename*=UTF-8''%"),
    ...tokensIn('--b \r\n : " ;'),
  ];
  const request = ({ post }, text) => post("/x", `${text}--b--`, "multipart/form-data; boundary=b");
  return fuzzRequests("POST /x", { requestBody }, request, tokens, [["", file, ""]]);
});

test("a description's patterns", () => {
  const isPattern = (text) => new RegExp(text, "u");
  return fuzz((text) => isPattern(text) && takesLinearTime(text), tokensIn("a . * + ? {1,} ( ) (?: | [a] \\d ^ $"), {
    isOurs: ({ message }) => message.startsWith("Invalid regular expression"),
  });
});

test("an API's headers and text", () => {
  let given = "";
  const fetch = async () => {
    const value = given.replace(/[^ -~]/g, "");
    const names = ["link", "location", "content-type", "content-disposition", "retry-after"];
    return new Response(given, { headers: Object.fromEntries(names.map((name) => [name, value])) });
  };
  const runtime = runtimeFor(oneOperation("GET /x"), { fetch, credentials: { API_KEY: "secret-123" } });
  const call = async (text) => {
    given = text;
    expect((await runtime.callTool("act")).isError).toBeUndefined();
  };
  return fuzz(call, tokensIn('text/html application/json ; charset= < > ? & = " \\ [ { rel=next secret-123 a'));
});

test("the parts of a credential", () => fuzz(secretsInValue, tokensIn('Bearer token = ; , " : % a 1')));

test("a search query", () => {
  const { search } = createSearch(runtimeFor(oneOperation("GET /x/{a}")).catalogue);
  return fuzz(search, tokensIn("GET /x / {a} https:// act then and , . ' \" _ - aB 订"));
});
