import type { FlatSchema, Shape } from "@toolweft/core";
import type { JsonSchema } from "@toolweft/manifest";
import { branchesIn, isFile, propertiesIn, requiredIn } from "./keywords.ts";
import type { Schemas } from "./schemas.ts";

/** No more branches of one union are read. */
const MOST_BRANCHES = 200;

export interface Field {
  name: string;
  /** One for each branch of a union that has the field. */
  schemas: FlatSchema[];
  required: boolean;
  /** Markdown that ends its description. */
  note?: string;
}

/** The top level of a schema, with the branches of its unions taken together. What lies below is read on demand. */
export class Summary {
  /** The schema's own keywords, then those of each branch. */
  readonly variants: JsonSchema[] = [];
  /** The variants that are no union themselves. */
  readonly leaves: JsonSchema[] = [];
  readonly branches: FlatSchema[] = [];
  readonly isFile: boolean;
  /** How many properties the variants declare, which is known without reading them. */
  readonly size: number = 0;
  #fields: Field[] | undefined;
  #items: Summary | undefined;

  constructor(
    shapes: Shape[],
    private readonly schemas: Schemas,
  ) {
    for (const shape of shapes) {
      const keywords = schemas.levelOf(shape);
      const branches = branchesIn(keywords);
      this.variants.push(keywords);
      if (keywords.properties) this.size += Object.keys(keywords.properties).length;
      if (branches.length === 0) this.leaves.push(keywords);
      for (const source of branches) {
        const branch = schemas.read(source);
        if (shapes.length >= MOST_BRANCHES || shapes.includes(branch.shape)) continue;
        shapes.push(branch.shape);
        this.branches.push(branch);
      }
    }
    this.isFile = this.variants.some(isFile);
  }

  /** What the items may be, if it is a list. */
  get items(): Summary | undefined {
    if (this.#items || !this.variants.some(hasItems)) return this.#items;
    this.#items = this.schemas.summarise(this.variants.filter(hasItems).map(({ items }) => this.schemas.read(items)));
    return this.#items;
  }

  /** Whose fields are listed under it: its own, or those of its items. */
  get holder(): Summary {
    return (this.size === 0 && this.items) || this;
  }

  get fields(): Field[] {
    this.#fields ??= this.size === 0 || this.isFile ? [] : this.#readFields();
    return this.#fields;
  }

  #readFields(): Field[] {
    const [own = {}] = this.variants;
    const objects = this.leaves.filter(({ properties, required }) => properties || required);
    const always = new Set(branchesIn(own).length > 0 ? requiredIn(own) : []);
    for (const name of requiredIn(objects[0] ?? {})) {
      if (objects.length === 1 || objects.every((keywords) => requiredIn(keywords).includes(name))) always.add(name);
    }

    const fields = new Map<string, Field>();
    for (const keywords of this.variants) {
      for (const [name, source] of propertiesIn(keywords)) {
        const schema = this.schemas.read(source);
        if (this.schemas.isHidden(schema) || fields.get(name)?.schemas.push(schema)) continue;
        fields.set(name, { name, schemas: [schema], required: always.has(name) });
      }
    }
    return [...fields.values()];
  }
}

const hasItems = ({ items }: JsonSchema): boolean => Boolean(items);
