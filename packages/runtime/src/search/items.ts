import type { Catalogue, CatalogueEntry } from "@toolweft/manifest";

/** Something that a search can find: a tool, a workflow, or a resource that is no tool. */
export interface Item {
  name: string;
  description: string;
  readOnly: boolean;
  /** Absent for a workflow. */
  operation?: CatalogueEntry["operation"];
}

export function itemsOf({ workflows, entries, resources }: Catalogue): Item[] {
  const items: Item[] = [];
  for (const { name, description, annotations } of workflows) {
    items.push({ name, description, readOnly: annotations.readOnlyHint });
  }
  for (const { name, description, annotations, operation } of entries) {
    items.push({ name, description, readOnly: annotations.readOnlyHint, operation });
  }
  const tools = new Set(entries.map(({ name }) => name));
  for (const { uri, name, description, operation } of resources) {
    if (!tools.has(name)) items.push({ name: uri, description, readOnly: true, operation });
  }
  return items;
}
