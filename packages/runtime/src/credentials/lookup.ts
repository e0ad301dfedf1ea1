import { own, type Source } from "@toolweft/manifest";
import { FALLBACK } from "./types.ts";

export type Sources = Record<string, Source>;

export const isLone = (sources: Sources): boolean => Object.keys(sources).length === 1;

/** Whether the description declares no scheme, so that the fallback is a bearer token where no parameter takes it. */
export function declaresNoScheme(sources: Sources, source: string): boolean {
  const schemes = Object.values(own(sources, source)?.securitySchemes ?? {});
  return schemes.every((scheme) => scheme.type === "apiKey" && scheme.inferred);
}

/** A bare scheme name is ambiguous when several sources declare it. */
export function isOnlyDeclarer(sources: Sources, scheme: string): boolean {
  return Object.values(sources).filter(({ securitySchemes }) => own(securitySchemes, scheme)).length <= 1;
}

/** Finds the setting for one source's scheme, under `source.scheme` or under the bare name. */
export function settingFor<T>(
  settings: Record<string, T | undefined>,
  sources: Sources,
  source: string,
  scheme: string,
): T | undefined {
  return (
    own(settings, `${source}.${scheme}`) || (isOnlyDeclarer(sources, scheme) && own(settings, scheme)) || undefined
  );
}

/** Finds the setting for a source's fallback. The bare name counts only for a lone description. */
export function fallbackSetting<T>(
  settings: Record<string, T | undefined>,
  sources: Sources,
  source: string,
): T | undefined {
  return own(settings, `${source}.${FALLBACK}`) || (isLone(sources) ? settings[FALLBACK] : undefined);
}

/** Every key under which a setting would be found. */
export function schemeKeys(sources: Sources): string[] {
  return Object.entries(sources).flatMap(([source, { securitySchemes }]) =>
    Object.keys(securitySchemes).flatMap((scheme) => [
      ...(isOnlyDeclarer(sources, scheme) ? [scheme] : []),
      `${source}.${scheme}`,
    ]),
  );
}
