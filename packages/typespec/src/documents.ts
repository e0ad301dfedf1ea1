import { messageOf } from "@toolweft/manifest";
import { type Diagnostic, getNamespaceFullName, listServices, type Namespace, type Program } from "@typespec/compiler";
import { getOpenAPI3, type SupportedOpenAPIDocuments } from "@typespec/openapi3";
import { isReported, placeOf, report } from "./report.ts";
import { withModelsMarked, withRestrictedFields } from "./restricted-fields.ts";

const OPENAPI = "@typespec/openapi3";

/** The options of the OpenAPI emitter that change what a service means, and not just how it is stored. */
const SHARED_OPTIONS = ["operation-id-strategy", "seal-object-schemas", "safeint-strategy", "openapi-versions"];

/** One version of one service, as OpenAPI. */
export interface ServiceDocument {
  namespace: Namespace;
  service: string;
  version?: string;
  document: unknown;
}

/** What the OpenAPI emitter would publish with this project's options. It gives nothing after an error. */
export async function serviceDocuments(program: Program): Promise<ServiceDocument[]> {
  const configured: Record<string, unknown> = program.compilerOptions.options?.[OPENAPI] ?? {};
  const options = Object.fromEntries(Object.entries(configured).filter(([name]) => SHARED_OPTIONS.includes(name)));
  if (Array.isArray(options["openapi-versions"])) options["openapi-versions"] = options["openapi-versions"].slice(-1);
  try {
    const documents = (await withModelsMarked(program, () => getOpenAPI3(program, options))).flatMap((record) =>
      (record.versioned ? record.versions : [{ ...record, version: undefined }]).map(
        ({ document, version, diagnostics }) => {
          const namespace = record.service.type;
          forward(program, diagnostics, namespace);
          const service = getNamespaceFullName(namespace);
          return { namespace, service, version, document: completed(document, service, version) };
        },
      ),
    );
    return program.hasError() ? [] : documents;
  } catch (error) {
    const target = listServices(program)[0]?.type ?? program.getGlobalNamespaceType();
    report(program, "openapi-failed", `${OPENAPI} cannot describe this service: ${messageOf(error)}`, target);
    return [];
  }
}

/** A document with what TypeSpec knows and its OpenAPI does not say. */
function completed(document: SupportedOpenAPIDocuments, service: string, version: string | undefined): unknown {
  // Untitled services would all have one name.
  if (document.info.title === "(title)") document.info.title = service || "API";
  for (const variable of (document.servers ?? []).flatMap(({ variables = {} }) => Object.values(variables))) {
    // A version in the server's path has no default, and would be left out of every URL.
    if (!variable.default && version && variable.enum?.includes(version)) variable.default = version;
  }
  // It holds placeholders and undefined values, which only writing it out resolves.
  return withRestrictedFields(JSON.stringify(document));
}

/** Each version repeats the diagnostics of the others, and so does the OpenAPI emitter if it ran first. */
function forward(program: Program, diagnostics: readonly Diagnostic[], service: Namespace): void {
  for (const given of diagnostics) {
    // One about a built-in type, such as `never`, points at no source.
    const diagnostic = placeOf(given.target).file ? given : { ...given, target: service };
    if (!isReported(program, given) && !isReported(program, diagnostic)) program.reportDiagnostic(diagnostic);
  }
}

/** Each service in the version that is asked for. One without versions always counts. */
export function inVersion(documents: ServiceDocument[], wanted: string): ServiceDocument[] {
  const isLatest = ({ service }: ServiceDocument, at: number): boolean => documents[at + 1]?.service !== service;
  return documents.filter(
    (document, at) => [undefined, wanted].includes(document.version) || (wanted === "latest" && isLatest(document, at)),
  );
}

export const versionsOf = (documents: ServiceDocument[]): string[] => [
  ...new Set(documents.flatMap(({ version }) => version ?? [])),
];
