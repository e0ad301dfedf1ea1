import {
  compact,
  type HostName,
  isRead,
  type Operation,
  type PlainObject,
  snakeCase,
  type Tool,
} from "@toolweft/manifest";
import type { Curated } from "../curation/curate.ts";
import type { Settings } from "../curation/settings.ts";
import { listedSchema } from "../hosts/fit.ts";
import type { Heading } from "../tools/heading.ts";
import { type Draft, draftOf } from "./inputs/draft.ts";
import { withExamples } from "./inputs/examples.ts";
import { withLimitCap } from "./inputs/limit-cap.ts";
import { withPresets } from "./inputs/presets.ts";
import { flatLayout } from "./layouts/flat.ts";
import { groupedLayout } from "./layouts/grouped.ts";
import { outputSchemaOf } from "./output-schema.ts";
import { tidied } from "./schemas/definitions.ts";

const LAYOUTS = { body: (draft: Draft) => draft, flat: flatLayout, grouped: groupedLayout };

/** An operation as a tool, in the shape that the owner and the host ask for. It throws for a broken one. */
export function shapeTool(curated: Curated, heading: Heading, host: HostName | undefined): Tool {
  const { converter, settings, annotations, selection } = curated;
  const plain = draftOf(converter, curated.operation);
  const shown = settings.examples ? withExamples(plain, curated.operation, converter.api) : plain;
  const valued = withOwnValues(shown, curated);
  const draft = LAYOUTS[settings.layout ?? "body"](valued);
  const operation = operationWith({ ...draft, caps: valued.caps }, curated);
  const { inputSchema, accepts } = listedSchema(
    draft === plain ? draft.schema : tidied(draft.schema),
    settings.maxDepth,
    host,
  );
  return compact({
    ...heading,
    inputSchema,
    outputSchema: settings.outputSchemas ? outputSchemaOf(operation, converter.responseSchema) : undefined,
    annotations,
    pinned: selection.pinned,
    extras: extrasOf(settings, curated),
    accepts,
    operation,
  });
}

/** What a resource or a workflow's step sends. */
export function shapeOperation(curated: Curated): Operation {
  const { converter, operation, settings } = curated;
  const needsSchemas =
    settings.limitCap || settings.layers.some(({ fixed, defaults, headers }) => fixed || defaults || headers);
  const { params } = converter.convert(operation).operation;
  return operationWith(
    needsSchemas ? withOwnValues(draftOf(converter, operation), curated) : { params, presets: [] },
    curated,
  );
}

function withOwnValues(draft: Draft, { settings, annotations, operation }: Curated): Draft {
  const preset = withPresets(draft, settings.layers);
  if (!settings.limitCap) return preset;
  const words = snakeCase(`${operation.operationId ?? ""} ${operation.path}`);
  const lists = annotations.readOnlyHint || /(^|_)(list|search|query|find|describe|scan)(_|$)/.test(words);
  return withLimitCap(preset, settings.limitCap, lists);
}

function operationWith({ params, presets, caps = [] }: Omit<Draft, "schema">, curated: Curated): Operation {
  const { operation } = curated.converter.convert(curated.operation);
  const { redact, errorWhen } = curated.settings;
  const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
  const changes = compact({
    params: params === operation.params ? undefined : params,
    writes: (isRead(operation) && !curated.annotations.readOnlyHint) || undefined,
    presets: unlessEmpty(presets),
    caps: unlessEmpty(caps),
    excludedRoutes: unlessEmpty(curated.excludedRoutes?.(curated.operation) ?? []),
    redact: unlessEmpty(redact),
    errorWhen: unlessEmpty(errorWhen),
  });
  if (Object.keys(changes).length === 0) return operation;
  // A spread would read `responses`, which are converted on demand.
  return Object.assign(Object.defineProperties({} as Operation, Object.getOwnPropertyDescriptors(operation)), changes);
}

/** A function is asked only about operations. */
export function extrasOf({ extras }: Settings, curated?: Curated): PlainObject | undefined {
  const entries = extras.flatMap((given) => {
    const { operation, name = "", source = "" } = curated ?? {};
    return Object.entries(
      (typeof given === "function" ? operation && given(operation, { name, source }) : given) ?? {},
    );
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
