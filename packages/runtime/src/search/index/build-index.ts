import { type Catalogue, memo, type Outline } from "@toolweft/manifest";
import { type Item, itemsOf } from "../items.ts";
import { Field } from "./fields.ts";
import { isPersonal, type Profile, profileOf } from "./profile.ts";
import { type AddText, indexTerms, type TermIndex } from "./term-index.ts";

export interface Index extends TermIndex {
  /** An item's id is its place here. */
  items: Item[];
  item(id: number): Item;
  profile(id: number): Profile;
  outline(id: number): Outline;
}

/** Outlines cost several times as much as all the rest, so a larger API is indexed without them. */
const MOST_OUTLINED = 3000;

const PLACEHOLDERS = /\/?\{[^{}]*\}/g;
/** A last segment that leaves the subject to the one before it. */
const NO_SUBJECT = /\/(?:search|list|json|all|create|\$\w+)?$/;

export function buildIndex(catalogue: Catalogue): Index {
  const items = itemsOf(catalogue);
  const item = (id: number): Item => items[id] as Item;
  const outline = memo((id: number) => catalogue.outline?.(item(id).name) ?? {});
  const terms = indexTerms(items.length, (id, add) => {
    addHeading(item(id), add);
    if (items.length <= MOST_OUTLINED) addDetails(item(id), outline(id), add);
  });
  const profiles = new Array<Profile | undefined>(items.length).fill(undefined);
  return { ...terms, items, item, outline, profile: (id) => (profiles[id] ??= profileOf(item(id))) };
}

function addHeading(item: Item, add: AddText): void {
  const { name, description, operation } = item;
  const [summary = ""] = description.split(". ", 1);
  add(summary, Field.summary);
  add(description.slice(summary.length), Field.prose);
  add(name, operation ? Field.name : Field.subject);
  if (isPersonal(item)) add("me", Field.path);
  if (!operation) return;
  const fixed = operation.path.replace(PLACEHOLDERS, "");
  const subjectStart = fixed.replace(NO_SUBJECT, "").lastIndexOf("/") + 1;
  add(fixed.slice(0, subjectStart), Field.path);
  add(fixed.slice(subjectStart), Field.subject);
  for (const tag of operation.tags) add(tag, Field.tag);
}

function addDetails({ operation }: Item, outline: Outline, add: AddText): void {
  const { about = "", inputs = [], choices = [], outputs = [] } = outline;
  add(about, Field.prose);
  add([...(operation?.path.match(PLACEHOLDERS) ?? []), ...inputs, ...choices].join(" "), Field.input);
  add(outputs.join(" "), Field.output);
}
