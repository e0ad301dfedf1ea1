import { isUrl } from "@toolweft/manifest";

/** A location that is fit for messages and manifests: a URL loses its user, password and query. */
export function withoutSecrets(location: string): string {
  return isUrl(location) ? location.replace(/\/\/[^/?#]*@/, "//").replace(/[?#].*/s, "") : location;
}

/** `models/pet.yaml` gives `pet`. */
export function baseName(location: string): string {
  return (withoutSecrets(location).split(/[/\\]/).at(-1) ?? "").replace(/\.\w+$/, "");
}
