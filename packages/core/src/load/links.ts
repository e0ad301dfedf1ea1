import { type PlainObject, resolveLocation, toPointer } from "@toolweft/manifest";
import { asObject } from "../loose.ts";
import { type Place, placesIn, pointerTo } from "../places.ts";
import { documentKind } from "./description.ts";
import type { ParsedFile } from "./parse-file.ts";

/** A reference, with the place where it is written. */
export interface Link {
  from: ParsedFile;
  holder: PlainObject;
  key: string;
  pointer(): string;
  /** The file or URL that it names. */
  target: string;
  fragment: string;
  /** It names no file, and so stays in its own. */
  isLocal: boolean;
}

const NAME_MAPS = new Set(["properties", "schemas", "definitions", "$defs", "parameters", "responses"]);

/** The references of a file that was asked for as `home`. */
export function linksIn(from: ParsedFile, home: string): Link[] {
  const isArazzo = documentKind(from.document) === "arazzo";
  const { $self } = asObject(from.document);
  const base = isArazzo && typeof $self === "string" ? resolveLocation($self, from.location) : from.location;
  const places = [...placesIn(from.document, isExample).values()].filter((place) => !isArazzo || isInInputs(place));
  const ids = new Set(places.map(({ node }) => node.$id));
  const links: Link[] = [];
  for (const place of places) {
    for (const key of referenceKeys(place)) {
      const [address = "", fragment = ""] = (place.node[key] as string).split(/#(.*)/s);
      if (ids.has(address) || ids.has(resolveLocation(address, nearestId(place)))) continue;
      const isLocal = address === "" || (isArazzo && resolveLocation(address, base) === base);
      const target = isLocal ? home : resolveLocation(address, base);
      const pointer = (): string => pointerTo(place) + toPointer(key);
      links.push({ from, holder: place.node, key, pointer, target, fragment, isLocal });
    }
  }
  return links;
}

/** Anywhere else in an Arazzo document, such as in a payload, a `$ref` is no schema's. */
function isInInputs(place: Place): boolean {
  return /^\/(?:workflows\/\d+|components)\/inputs(?:\/|$)/.test(pointerTo(place));
}

/** A `$ref` in an example is data. Azure's examples are files of their own, by the hundred, which no tool needs. */
function isExample(key: string, parent: Place): boolean {
  if (key === "value") return parent.parent?.key === "examples";
  if (key !== "example") return key === "x-ms-examples";
  // A file holds one schema, or several parts by name.
  return parent.parent ? !NAME_MAPS.has(parent.key) : "type" in parent.node || "properties" in parent.node;
}

function referenceKeys({ node, key, parent }: Place): string[] {
  if (key !== "mapping" || parent?.key !== "discriminator") return typeof node.$ref === "string" ? ["$ref"] : [];
  // A discriminator maps to references or to bare schema names.
  const isReference = (target: unknown): boolean => typeof target === "string" && /[#/]|\.(ya?ml|json)$/.test(target);
  return Object.keys(node).filter((value) => isReference(node[value]));
}

function nearestId(place: Place): string {
  for (let step: Place | undefined = place; step; step = step.parent) {
    if (typeof step.node.$id === "string") return step.node.$id;
  }
  return "";
}
