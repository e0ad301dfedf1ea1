import type { PlainObject } from "@toolweft/manifest";
import { type Cause, explain, weightiest } from "./causes.ts";
import { CONTRADICTIONS, without } from "./contradictions.ts";
import { MISREADINGS } from "./misreadings.ts";
import { type Objection, objectionsTo, type PrismOperation, readOperation } from "./prism.ts";
import type { Request } from "./request.ts";

export interface Verdict {
  objections: (Objection & { cause: Cause })[];
  /** Absent when the request is accepted. */
  cause?: Cause;
}

/** A request is accepted when Prism takes it both with its misreadings put right, and as it reads the operation. */
export async function judge(request: Request, description: PlainObject, args: PlainObject): Promise<Verdict> {
  const operation = await readOperation(description);
  const found = objectionsTo(request, corrected(operation));
  if (found.length === 0) return misread(request, operation);

  const objections = found.map((objection) => ({
    ...objection,
    cause: explain(objection, { request, operation, args }),
  }));
  let lifted = description;
  for (const contradiction of CONTRADICTIONS) {
    const ours = objections.filter(({ cause }) => cause.party === "toolweft");
    if (ours.length === 0) break;
    lifted = without(contradiction, lifted);
    const left = objectionsTo(request, corrected(await readOperation(lifted)));
    // A oneOf that no branch meets is still refused, as an anyOf.
    const stands = ({ path, code, message }: Objection): boolean =>
      left.some((other) => (code === "oneOf" ? other.path.join() === path.join() : other.message === message));
    for (const objection of ours) {
      if (!stands(objection)) objection.cause = { party: "description", name: contradiction.name };
    }
  }
  return { objections, cause: weightiest(objections.map(({ cause }) => cause)) };
}

const corrected = (operation: PrismOperation, misreadings = MISREADINGS): PrismOperation =>
  misreadings.reduce((read, { correct }) => correct(read), operation);

/** For a request that is right: the misreading, if any, for which Prism refuses it all the same. */
function misread(request: Request, operation: PrismOperation): Verdict {
  const objections = objectionsTo(request, operation);
  if (objections.length === 0) return { objections: [] };
  const needed = MISREADINGS.find(
    (_, index) => objectionsTo(request, corrected(operation, MISREADINGS.toSpliced(index, 1))).length > 0,
  );
  const cause: Cause = { party: "validator", name: needed?.name ?? "several misreadings" };
  return { objections: objections.map((objection) => ({ ...objection, cause })), cause };
}
