import type { JsonSchema } from "@toolweft/manifest";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { controlView } from "./controls.ts";
import { type Field, type FieldOf, fieldFor, fieldsOf, itemFor } from "./fields.ts";
import { isBlank } from "./read-field.ts";
import { choicesOf, flattened, propertiesOf, typeName } from "./shapes.ts";

/** Redraws the form, and then moves the focus to the element with this id, or into it. */
type Changed = (focusId?: string) => void;

const FIELDS_AT_FIRST = 6;

const idOf = ({ id }: Field): string => id;

function opened(field: Field): Field {
  if (field.kind === "group") field.fields ??= fieldsOf(field.schema, field);
  if (field.kind === "union") opened(field.chosen);
  return field;
}

/** A field without its label. */
export function entryView(field: Field, changed: Changed, label?: string): TemplateResult {
  if (field.kind === "group") return groupView(field, changed);
  if (field.kind === "list") return listView(field, changed);
  return field.kind === "union" ? unionView(field, changed) : controlView(field, changed, label);
}

function labelledView(field: Field, changed: Changed): TemplateResult {
  const { id, name, type, required, schema, kind } = field;
  const isCompound = kind === "group" || kind === "list" || kind === "union";
  return html`
    <div class="field ${isCompound ? "compound" : ""}" role=${isCompound ? "group" : nothing}
      aria-labelledby=${isCompound ? `${id}-name` : nothing}>
      <div class="heading">
        <label id="${id}-name" class="mono" for=${isCompound ? nothing : id}>${name}</label>
        <span class="muted small">${type}</span>
        ${required ? html`<span class="needed small">required</span>` : nothing}
      </div>
      <p id="${id}-about" class="muted small" ?hidden=${!schema.description}>${schema.description}</p>
      ${entryView(field, changed)}${errorView(field)}
    </div>`;
}

function errorView({ id, error }: Field): TemplateResult {
  return html`<p id="${id}-error" class="fault small" ?hidden=${!error}>${error}</p>`;
}

function groupView(group: FieldOf<"group">, changed: Changed): TemplateResult {
  const { id, fields, schema, depth } = group;
  const isShown = (field: Field, index: number): boolean =>
    group.showsAll || index < FIELDS_AT_FIRST || field.required || field.name === "body" || !isBlank(field);
  const shown = (fields?.length ?? 0) <= FIELDS_AT_FIRST + 2 ? (fields ?? []) : (fields ?? []).filter(isShown);
  const rest = (fields?.length ?? Object.keys(propertiesOf(schema)).length) - shown.length;
  const showMore = (): void => {
    group.showsAll = fields !== undefined;
    group.fields ??= fieldsOf(schema, group);
    changed(group.fields.find((field) => !shown.includes(field))?.id);
  };
  return html`
    <div id=${id} class="fields ${depth > 0 && fields ? "nested" : ""}">
      ${repeat(shown, idOf, (field) => labelledView(field, changed))}
      <button type="button" class="button quiet" ?hidden=${rest === 0} @click=${showMore}>
        Show ${rest}${fields ? " more" : ""} field${rest === 1 ? "" : "s"}
      </button>
    </div>`;
}

function listView(list: FieldOf<"list">, changed: Changed): TemplateResult {
  const add = (): void => {
    const item = opened(itemFor(list.schema, list));
    list.items.push(item);
    changed(item.id);
  };
  const itemView = (item: Field, index: number): TemplateResult => {
    const label = `${list.name} ${index + 1}`;
    const remove = (): void => {
      list.items.splice(index, 1);
      changed(`${list.id}-add`);
    };
    return html`
      <div class="item">
        <div class="field">${entryView(item, changed, label)}${errorView(item)}</div>
        <button type="button" class="button quiet" aria-label="Remove ${label}" @click=${remove}>Remove</button>
      </div>`;
  };
  return html`
    <div id=${list.id} class="items">
      ${repeat(list.items, idOf, itemView)}
      <button type="button" id="${list.id}-add" class="button quiet" aria-label="Add an item to ${list.name}" @click=${add}>
        Add an item
      </button>
    </div>`;
}

function unionView(union: FieldOf<"union">, changed: Changed): TemplateResult {
  const { id, name, variants, chosen, root } = union;
  const choose = ({ target }: Event): void => {
    union.index = Number((target as HTMLSelectElement).value);
    union.chosen = opened(fieldFor(variants[union.index], union));
    changed();
  };
  const option = (variant: JsonSchema, index: number): TemplateResult =>
    html`<option value=${index} ?selected=${index === union.index}>As ${variantName(variant, root)}</option>`;
  return html`
    <div id=${id} class="union ${chosen.kind}">
      <select aria-label="The form of ${name}" @change=${choose}>${variants.map(option)}</select>
      <div class="field">${keyed(chosen, entryView(chosen, changed, name))}${errorView(chosen)}</div>
    </div>`;
}

function variantName(variant: JsonSchema, root: JsonSchema): string {
  const properties = Object.entries(propertiesOf(variant));
  const [tag] =
    properties.map(([, schema]) => choicesOf(flattened(schema, root))).find((all) => all?.length === 1) ?? [];
  const names = properties.map(([name]) => name);
  const keys = names.length > 0 && `{ ${names.slice(0, 3).join(", ")}${names.length > 3 ? ", …" : ""} }`;
  const type = choicesOf(variant) && variant.type !== "boolean" ? "a choice" : typeName(variant, root);
  return String(variant.title ?? tag ?? (keys || type || "JSON"));
}
