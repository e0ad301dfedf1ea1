import { isObject, tokensOf } from "@toolweft/manifest";
import type { Program, Type } from "@typespec/compiler";
import { getHttpService, type HttpOperation } from "@typespec/http";
import { resolveOperationId } from "@typespec/openapi";
import type { ServiceDocument } from "./documents.ts";

/** Leads from a place in a service's OpenAPI back to its TypeSpec. */
export class Targets {
  private readonly operations: HttpOperation[];

  constructor(
    private readonly program: Program,
    private readonly service: ServiceDocument,
  ) {
    this.operations = getHttpService(program, service.namespace)[0].operations;
  }

  operation({ id, method, path }: { id?: string; method: string; path: string }): HttpOperation | undefined {
    const onRoute = this.operations.filter((found) => found.verb === method.toLowerCase() && found.path === path);
    const isNamed = ({ operation }: HttpOperation): boolean => resolveOperationId(this.program, operation) === id;
    return onRoute.find(isNamed) ?? onRoute[0] ?? this.operations.find(isNamed);
  }

  at(pointer = ""): Type {
    const { namespace, document } = this.service;
    const [section, key = "", inner = ""] = tokensOf(pointer);
    if (section === "components") return namespace.models.get(inner) ?? namespace.unions.get(inner) ?? namespace;
    const id = [section ?? "", key, inner, "operationId"].reduce(
      (at, step) => (isObject(at) ? at[step] : at),
      document,
    );
    return this.operation({ id: String(id), method: inner, path: key })?.operation ?? namespace;
  }
}
