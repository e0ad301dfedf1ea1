import { isObject, ToolweftError } from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { withoutSecrets } from "./locations.ts";

export function tooLarge(file: string): ToolweftError {
  const message = `The description is larger than the limit of ${LIMITS.bytes / 1024 / 1024} MiB.`;
  return new ToolweftError("limit-exceeded", message, { file });
}

export function otherOrigin(target: string, file: string, pointer?: string): ToolweftError {
  const message = `A reference leads to ${withoutSecrets(target)}, which is on another origin.`;
  const fix = "Pass --allow-remote (allowRemote) if you trust it.";
  return new ToolweftError("remote-reference", message, { file, pointer, fix });
}

export function notOnTheWeb(target: string, file: string, pointer?: string): ToolweftError {
  const message = `A fetched description never reads local files, and this one refers to ${target}.`;
  const fix = "Download the description if you trust it, and give its path.";
  return new ToolweftError("local-reference", message, { file, pointer, fix });
}

export function notADescription(document: unknown, file?: string): ToolweftError {
  const cause = document === undefined || document === null ? "it is empty" : 'it has no "openapi" or "swagger" field';
  const fix = "Give a Swagger 2.0 or OpenAPI 3 document, as JSON or YAML.";
  const place = file === undefined ? {} : { file, line: 1 };
  if (isObject(document) && "asyncapi" in document) {
    return new ToolweftError("asyncapi-document", "This is an AsyncAPI document, which cannot be used.", {
      ...place,
      fix,
    });
  }
  return new ToolweftError("not-a-description", `This is no API description: ${cause}.`, { ...place, fix });
}
