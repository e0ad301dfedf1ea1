import { tokensOf, valueAt } from "@toolweft/manifest";
import type { Program, Type } from "@typespec/compiler";
import { getHttpService, type HttpOperation } from "@typespec/http";
import { resolveOperationId } from "@typespec/openapi";
import type { ServiceDocument } from "./documents.ts";

/** Leads from a place in a service's OpenAPI back to its TypeSpec. */
export class Targets {
  private readonly operations: HttpOperation[];
  private readonly byPath: Map<string, HttpOperation[]>;

  constructor(
    private readonly program: Program,
    private readonly service: ServiceDocument,
  ) {
    this.operations = getHttpService(program, service.namespace)[0].operations;
    this.byPath = Map.groupBy(this.operations, ({ path }) => path);
  }

  operation({ id, method, path }: { id?: string; method: string; path: string }): HttpOperation | undefined {
    const onRoute = this.byPath.get(path)?.filter(({ verb }) => verb === method.toLowerCase()) ?? [];
    const isNamed = ({ operation }: HttpOperation): boolean => resolveOperationId(this.program, operation) === id;
    return onRoute.find(isNamed) ?? onRoute[0] ?? this.operations.find(isNamed);
  }

  at(pointer = ""): Type {
    const { namespace, document } = this.service;
    const [section, key = "", inner = ""] = tokensOf(pointer);
    if (section === "components") return namespace.models.get(inner) ?? namespace.unions.get(inner) ?? namespace;
    const id = valueAt(document, [section ?? "", key, inner, "operationId"]);
    return this.operation({ id: String(id), method: inner, path: key })?.operation ?? namespace;
  }
}
