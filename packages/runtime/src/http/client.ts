import {
  type BoundCall,
  type Exchange,
  type HttpRequest,
  type HttpResponse,
  isRead,
  type Operation,
  type SendOptions,
} from "@toolweft/manifest";
import type { Keyring, Signature } from "../credentials/keyring.ts";
import { type Draft, draftRequest } from "../request/draft.ts";
import { finishRequest, queryPairOf } from "../request/finish.ts";
import { headerValue } from "../request/headers.ts";
import type { Server } from "../request/servers.ts";
import { Deadline } from "./deadline.ts";
import { SendError, toFailure } from "./failures.ts";
import { type Connection, receive } from "./receive.ts";
import { redirected } from "./redirects.ts";
import { retryWaitMs } from "./retries.ts";
import type { OutgoingRequest } from "./transport.ts";

/** Hears of each request that leaves, for tracing. `end` gets its status, or the code of its failure. */
export type OnRequest = (request: { method: string; origin: string; template: string }) => {
  headers?: Record<string, string>;
  end(outcome: number | string): void;
};

export interface ApiSendOptions extends SendOptions {
  /** Workflow steps turn this off, and retry as their document says. */
  retry?: boolean;
  accept?: string;
  onRequest?: OnRequest;
}

/** Answers a request in this process, in place of the API. */
export type LocalAnswer = (
  operation: Operation,
  draft: Draft,
  stop: { readonly signal: AbortSignal },
) => Promise<HttpResponse>;

/** One call on its way. */
interface Journey {
  operation: Operation;
  draft: Draft;
  server: Server;
  deadline: Deadline;
  options: ApiSendOptions;
  /** The API sent us on to read the outcome of a write, so the write has happened. */
  applied?: boolean;
  /** Where that outcome was read. */
  outcomeUrl?: string;
}

/** Sends calls to the API: credentials, redirects, retries and the deadline. */
export class ApiClient {
  constructor(
    private readonly connection: Connection,
    private readonly serverOf: (operation: Operation) => Server,
    private readonly keyring: Keyring,
    private readonly answer?: LocalAnswer,
  ) {}

  /** The request that would be sent, with its credentials masked. */
  preview(call: BoundCall, draft = draftRequest(call)): HttpRequest {
    const server = this.serverOf(call.operation);
    return finishRequest(draft, this.keyring.previewServer(server), this.keyring.preview(call.operation, server));
  }

  /** Never throws: a failure is a value. */
  async send(call: BoundCall, options: ApiSendOptions = {}): Promise<Exchange> {
    const { operation } = call;
    const deadline = new Deadline(options.timeoutMs ?? this.connection.limits.timeoutMs, options.signal);
    let request: HttpRequest | undefined;
    let journey: Journey | undefined;
    try {
      journey = { operation, draft: draftRequest(call), server: this.serverOf(operation), deadline, options };
      if (options.accept) journey.draft.headers.accept = headerValue(options.accept, '"accept"');
      request = this.preview(call, journey.draft);
      if (this.answer) return { request, response: await locally(this.answer, journey) };
      const response = await this.withRetries(journey);
      return { request, response, advice: this.adviceFor(response, journey), applied: journey.applied };
    } catch (error) {
      const { code, message, mayHaveArrived } = toFailure(error);
      const masked = this.keyring.secrets.maskMessage(message);
      return {
        request,
        failure: { code, message: masked, mayHaveArrived: mayHaveArrived || journey?.applied === true },
      };
    } finally {
      deadline.close();
    }
  }

  private adviceFor({ status }: HttpResponse, { operation, outcomeUrl }: Journey): string | undefined {
    if (outcomeUrl)
      return `The API took the request and redirected to ${this.keyring.secrets.maskMessage(outcomeUrl)}. This is the answer from there.`;
    return status === 401 || status === 403 ? this.keyring.advice(operation) : undefined;
  }

  private async withRetries(journey: Journey): Promise<HttpResponse> {
    const { operation, deadline, options } = journey;
    for (let retriesMade = 0; ; retriesMade++) {
      let outcome: HttpResponse | SendError;
      try {
        outcome = await this.withCredentials(journey);
        if (outcome.status < 400) return outcome;
      } catch (error) {
        if (!(error instanceof SendError && error.code === "network")) throw error;
        outcome = error;
      }
      const response = outcome instanceof SendError ? undefined : outcome;
      const state = { isRead: isRead(operation), retriesMade, remainingMs: deadline.remainingMs };
      const waitMs =
        options.retry === false || journey.applied ? undefined : retryWaitMs(response, state, this.connection.limits);
      if (waitMs !== undefined) await deadline.wait(waitMs);
      else if (response) return response;
      else throw outcome;
    }
  }

  private async withCredentials(journey: Journey): Promise<HttpResponse> {
    const { operation, server, deadline } = journey;
    const signatures = await deadline.race(this.keyring.sign(operation, server));
    const response = await this.withRedirects(journey, signatures);
    if (response.status !== 401 || journey.applied || !signatures.some(({ token }) => token)) return response;

    const renewed = await deadline.race(this.keyring.sign(operation, server, signatures));
    const changed = renewed.some(({ value }, index) => value !== signatures[index]?.value);
    return changed ? this.withRedirects(journey, renewed) : response;
  }

  private receive(request: OutgoingRequest, { operation, deadline, options }: Journey): Promise<HttpResponse> {
    const watcher = options.onRequest?.({
      method: request.method,
      origin: new URL(request.url).origin,
      template: operation.path,
    });
    if (!watcher) return receive(request, this.connection, deadline);
    const headers = request.foreign ? request.headers : { ...request.headers, ...watcher.headers };
    const receiving = receive({ ...request, headers }, this.connection, deadline);
    receiving.then(
      ({ status }) => watcher.end(status),
      (error: unknown) => watcher.end(toFailure(error).code),
    );
    return receiving;
  }

  private async withRedirects(journey: Journey, signatures: Signature[]): Promise<HttpResponse> {
    const { operation, draft, server, options } = journey;
    const { redirects } = this.connection.limits;
    let request: OutgoingRequest = finishRequest(draft, server, signatures);
    for (let followed = 0; followed <= redirects; followed++) {
      const response = await this.receive(request, journey);
      if (response.status < 300 || response.status >= 400 || options.followRedirects === false) return response;
      const next = redirected(request, response, {
        isRead: isRead(operation),
        queryCredentials: signatures.filter((signature) => signature.in === "query").map(queryPairOf),
        holdsSecret: (text) => this.keyring.secrets.foundIn(text),
      });
      if (!next) return response;
      journey.applied ||= !isRead(operation) && response.status < 307;
      if (journey.applied) journey.outcomeUrl = next.url.split("?")[0];
      request = next;
    }
    throw new SendError("too-many-redirects", `The API redirected more than the limit of ${redirects} times.`, true);
  }
}

async function locally(answer: LocalAnswer, { operation, draft, deadline }: Journey): Promise<HttpResponse> {
  if (deadline.reason) throw deadline.reason;
  const controller = new AbortController();
  try {
    return await deadline.race(answer(operation, draft, controller));
  } catch (error) {
    controller.abort(error);
    const { code, message } = toFailure(error);
    throw new SendError(code, message, true);
  }
}
