import type { Catalogue, CatalogueEntry } from "@toolweft/manifest";

/** Something that a search can find: a tool, a workflow, or a resource that is no tool. */
export interface Item {
  name: string;
  title: string;
  description: string;
  readOnly: boolean;
  /** Absent for a workflow. */
  operation?: CatalogueEntry["operation"];
}

export function itemsOf({ workflows, entries, resources }: Catalogue): Item[] {
  const items: Item[] = [];
  for (const { name, title, description, annotations } of workflows) {
    items.push({ name, title, description, readOnly: annotations.readOnlyHint });
  }
  for (const { name, title, description, annotations, operation } of entries) {
    items.push({ name, title, description, readOnly: annotations.readOnlyHint, operation });
  }
  const tools = new Set(entries.map(({ name }) => name));
  for (const { uri, name, title, description, operation } of resources) {
    if (!tools.has(name)) items.push({ name: uri, title, description, readOnly: true, operation });
  }
  return items;
}
