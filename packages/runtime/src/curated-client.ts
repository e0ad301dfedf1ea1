import { type BoundCall, type Exchange, type HttpRequest, own, ToolweftError } from "@toolweft/manifest";
import { type Variables, withPresets } from "./arguments/presets.ts";
import type { Keyring } from "./credentials/keyring.ts";
import type { ApiClient, ApiSendOptions } from "./http/client.ts";
import { refuseExcludedPath } from "./request/excluded.ts";
import { failureTestFor } from "./results/error-when.ts";
import type { HiddenValues } from "./results/hidden-values.ts";
import { redactorFor } from "./results/redact.ts";

/** An exchange as it may be shown. `verdict` says why a successful status is a failure all the same. */
export type JudgedExchange = Exchange & { verdict?: string };

/** The one way to the API, so that no route escapes the owner's presets and redactions. */
export class CuratedClient {
  constructor(
    private readonly client: ApiClient,
    private readonly keyring: Keyring,
    private readonly variables: Variables | undefined,
  ) {}

  preview(call: BoundCall): HttpRequest {
    return this.masked(this.client.preview(this.completed(call)), call);
  }

  /** For a tool or a resource. It throws a `ToolweftError` when nothing can be sent. */
  async send(call: BoundCall, options?: ApiSendOptions): Promise<JudgedExchange> {
    const { operation } = call;
    const redact = operation.redact && (await redactorFor(operation));
    const judge = operation.errorWhen && (await failureTestFor(operation));
    const exchange = await this.exchange(call, options);
    const verdict = judge && exchange.response && judge(exchange.response);
    const shown = redact ? redact(exchange) : exchange;
    return verdict ? { ...shown, verdict } : shown;
  }

  /** For a workflow's step, which gets the whole response. `hidden` learns what the run must not show. */
  async sendStep(call: BoundCall, options: ApiSendOptions, hidden: HiddenValues): Promise<Exchange> {
    try {
      const redact = call.operation.redact && (await redactorFor(call.operation));
      const exchange = await this.exchange(call, options);
      const redacted = redact?.(exchange, hidden.add);
      // An answer that is withheld has no values to look for, so the step does not get it either.
      return redacted?.isWithheld ? redacted : exchange;
    } catch (error) {
      if (!(error instanceof ToolweftError)) throw error;
      return { failure: { code: error.code, message: error.message, mayHaveArrived: false } };
    }
  }

  private async exchange(call: BoundCall, options?: ApiSendOptions): Promise<Exchange> {
    const exchange = await this.client.send(this.completed(call), options);
    return call.operation.presets && exchange.request
      ? { ...exchange, request: this.masked(exchange.request, call) }
      : exchange;
  }

  private completed(call: BoundCall): BoundCall {
    for (const { secret, variable = "" } of call.operation.presets ?? []) {
      if (secret) this.keyring.entrust(call.operation, own(this.variables, variable));
    }
    const completed = withPresets(call, this.variables);
    refuseExcludedPath(completed);
    return completed;
  }

  private masked(request: HttpRequest, { operation }: BoundCall): HttpRequest {
    if (!operation.presets?.some(({ secret }) => secret)) return request;
    const { secrets } = this.keyring;
    const headers = Object.entries(request.headers).map(([name, value]) => [name, secrets.maskMessage(value)]);
    return {
      ...secrets.maskValue(request),
      url: secrets.maskMessage(request.url),
      headers: Object.fromEntries(headers),
    };
  }
}
