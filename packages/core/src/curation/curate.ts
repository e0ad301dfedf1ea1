import { type ExcludedRoute, own, type ToolAnnotations } from "@toolweft/manifest";
import type { ApiOperation } from "../api/model.ts";
import type { CatalogueOptions } from "../catalogue/options.ts";
import type { Names } from "../text/names.ts";
import type { Converter } from "../tools/converter.ts";
import { annotationsOf } from "../tools/hints.ts";
import { excludedRoutesAmong } from "./excluded-routes.ts";
import type { ToolContext } from "./filters.ts";
import { hintsFor } from "./hints.ts";
import { asPrefix, makeDistinct, namer, type WantedName } from "./naming.ts";
import type { Curation } from "./options.ts";
import { type Selection, selector } from "./selection.ts";
import { type Settings, settingsFrom } from "./settings.ts";

/** An operation with all that the owner has said of it. Nothing of it is converted yet. */
export interface Curated extends ToolContext, WantedName {
  converter: Converter;
  operation: ApiOperation;
  /** What its name usually starts with. */
  prefix: string;
  settings: Settings;
  annotations: ToolAnnotations;
  selection: Selection;
  /** Set when its API has excluded operations. */
  excludedRoutes?: (operation: ApiOperation) => ExcludedRoute[];
}

export function scopesOf(source: string, options: CatalogueOptions): Curation[] {
  const ownScope = own(options.apis, source);
  return ownScope ? [options, ownScope] : [options];
}

/** Names come before filters, so that no filter changes the name of another tool. */
export function curate(converters: Converter[], options: CatalogueOptions, names: Names): Curated[] {
  const apis = converters.map((converter) => {
    const source = converter.name;
    const scopes = scopesOf(source, options);
    const prefix = asPrefix(options.prefix) + asPrefix(scopes[1]?.prefix ?? converter.prefix);
    const nameOf = namer(scopes, prefix, options.host);
    const operations = converter.api.operations.map((operation) => {
      const { name, isChosen } = nameOf({ source, operation });
      return { converter, source, operation, prefix, name, isChosen };
    });
    return { scopes, operations };
  });

  const offered = apis.flatMap(({ scopes, operations }) => {
    const { includeInternal, includeDeprecated }: Curation = Object.assign({}, ...scopes);
    return operations.filter(
      ({ operation }) => (includeInternal || !operation.hiddenBy) && (includeDeprecated || !operation.deprecated),
    );
  });
  makeDistinct(offered, names);

  return apis.flatMap(({ scopes, operations }) => {
    const settingsOf = settingsFrom(scopes);
    const select = selector(scopes, options);
    const curated = operations.map((named): Curated => {
      const settings = settingsOf(named);
      const annotations = hintsFor(annotationsOf(named.operation), named, settings.hints);
      return Object.assign(named, { settings, annotations, selection: select(named, annotations) });
    });
    const excluded = curated.filter(({ selection }) => selection.forbidden).map(({ operation }) => operation);
    if (excluded.length > 0) {
      const excludedRoutes = excludedRoutesAmong(excluded);
      for (const each of curated) each.excludedRoutes = excludedRoutes;
    }
    return curated;
  });
}
