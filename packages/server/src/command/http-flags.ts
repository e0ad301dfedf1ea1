import { type Command, InvalidArgumentError } from "commander";
import { SERVER_LIMITS } from "../limits.ts";
import { collect, positiveNumber } from "./parsers.ts";

export interface HttpFlags {
  http?: { host?: string; port: number };
  publicUrl?: string;
  allowHost?: string[];
  allowOrigin?: string[];
  rateLimit?: number;
  maxBody?: number;
  redis?: string;
  authToken?: string;
  issuer?: string;
  audience?: string;
  jwksUrl?: string;
  requireScopes?: boolean;
  trustProxy?: true | string;
  credentialHeader?: string[];
  tokenExchange?: string[];
  exchangeAudience?: string;
}

export const EXCHANGE_VARIABLES = ["TOOLWEFT_EXCHANGE_CLIENT_ID", "TOOLWEFT_EXCHANGE_CLIENT_SECRET"] as const;

export function addHttpFlags(command: Command): Command {
  return command
    .optionsGroup("Serving over HTTP:")
    .option("--http <[host:]port>", "serve Streamable HTTP at /mcp, on loopback unless a host is given", address)
    .option("--public-url <url>", "where clients reach /mcp", url)
    .option("--allow-host <name>", "a further name that the server answers to (repeatable)", collect)
    .option("--allow-origin <origin>", "a web page that may call the server (repeatable)", (text, earlier?: string[]) =>
      collect(url(text), earlier),
    )
    .option(
      "--rate-limit <requests>",
      `a minute, for each caller (default: ${SERVER_LIMITS.requestsPerMinute})`,
      positiveNumber,
    )
    .option("--max-body <MiB>", `the largest request (default: ${SERVER_LIMITS.bodyBytes / 2 ** 20})`, positiveNumber)
    .option("--redis <url>", "share rate limits, kept results and approvals between replicas; $NAME reads a variable")
    .optionsGroup("Who may call over HTTP:")
    .option("--auth-token <VARIABLE>", "callers send the bearer token that this variable holds")
    .option("--issuer <url>", "callers sign in with OAuth at this authorization server", url)
    .option("--audience <audience>", "what their tokens must be meant for (default: the public URL)")
    .option("--jwks-url <url>", "the issuer's keys (default: from its metadata)", url)
    .option("--require-scopes", "offer an operation only to tokens with the scopes that its description names")
    .option("--trust-proxy [header]", "a proxy signs callers in, and names them in this header")
    .option(
      "--credential-header <[scheme=]header>",
      "each caller sends their own credential for the API in this header",
      collect,
    )
    .option(
      "--token-exchange <[scheme=]url>",
      `trade each caller's token for one for the API, as the client ${EXCHANGE_VARIABLES[0]}`,
      collect,
    )
    .option("--exchange-audience <audience>", "the API's name in that exchange");
}

function address(text: string): HttpFlags["http"] {
  const [, bracketed, plain, port] = /^(?:\[([\da-f:]+)\]:|([\w.-]+):)?(\d{1,5})$/i.exec(text) ?? [];
  if (!(Number(port) <= 65_535)) throw new InvalidArgumentError("Write it as 8080, 0.0.0.0:8080 or [::]:8080.");
  return { host: bracketed ?? plain, port: Number(port) };
}

function url(text: string): string {
  if (URL.canParse(text) && text.includes("://")) return text;
  throw new InvalidArgumentError("It must be a whole URL, such as https://example.com.");
}
