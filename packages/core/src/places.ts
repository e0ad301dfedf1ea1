import { isContainer, type PlainObject, toPointer } from "@toolweft/manifest";

/** Where an object stands in its document. */
export interface Place {
  node: PlainObject;
  key: string;
  parent?: Place;
}

/** Each object and array of a document, once, outermost first. It takes cycles and any depth. */
export function placesIn(document: unknown, skip?: (key: string, parent: Place) => boolean): Map<unknown, Place> {
  const places = new Map<unknown, Place>();
  if (isContainer(document)) places.set(document, { node: document, key: "" });
  for (const parent of places.values()) {
    for (const key of Object.keys(parent.node)) {
      const node = parent.node[key];
      if (isContainer(node) && !places.has(node) && !skip?.(key, parent)) places.set(node, { node, key, parent });
    }
  }
  return places;
}

export function pointerTo(place: Place): string {
  let pointer = "";
  for (let step = place; step.parent; step = step.parent) pointer = toPointer(step.key) + pointer;
  return pointer;
}
