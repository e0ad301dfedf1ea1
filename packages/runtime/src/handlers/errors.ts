import { ToolweftError } from "@toolweft/manifest";

/** A handler's answer does not fit what the description says of its status. */
export class ResponseContractError extends ToolweftError {
  override name = "ResponseContractError";

  constructor(
    readonly operation: string,
    readonly status: number,
    reason: string,
  ) {
    super("response-contract", `The handler "${operation}" broke its contract for status ${status}: ${reason}.`);
  }
}

/** A handler answered with a status that its operation does not declare. */
export class UndeclaredStatusError extends ToolweftError {
  override name = "UndeclaredStatusError";

  constructor(
    readonly operation: string,
    readonly status: unknown,
    declared: string[],
  ) {
    const given = typeof status === "number" ? `the undeclared status ${status}` : "no status";
    super("undeclared-status", `The handler "${operation}" answered with ${given}.`, {
      fix: `The description has: ${declared.join(", ")}.`,
    });
  }
}

/** A request that no handler gets to see. The message is for the caller. */
export class BadRequest extends Error {
  constructor(
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}
