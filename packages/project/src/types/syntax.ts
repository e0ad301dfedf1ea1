// Text from a description reaches generated code only through these.
import { Names } from "@toolweft/core";

export const literal = (value: unknown): string =>
  JSON.stringify(value).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);

export function propertyKey(name: string): string {
  // Written plainly in an object literal, this one would set the prototype.
  if (name === "__proto__") return '["__proto__"]';
  return /^[A-Za-z_$][\w$]*$/.test(name) ? name : literal(name);
}

/** Most texts are such a line already, and replacing each of their spaces would cost much. */
const oneLine = (text: string): string =>
  (/[^ -~]| {2}/.test(text) ? text.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ") : text).trim();

/** A doc comment and its line break, or nothing. No text can end the comment, or be read as a directive in it. */
export function docComment(text: unknown, isDeprecated = false): string {
  const words = typeof text === "string" ? oneLine(text) : "";
  const safe = words.replace(/\*(?=\/)/g, "*\\").replace(/@|[#]\s*source/g, "\\$&");
  const all = [safe, isDeprecated ? "@deprecated" : ""].filter(Boolean).join(" ");
  return all ? `/** ${all} */\n` : "";
}

export function block(members: string[]): string {
  return members.length === 0 ? "{}" : `{\n  ${members.join("\n").replaceAll("\n", "\n  ")}\n}`;
}

/** Hands out distinct identifiers. Each starts with a capital, which no reserved word does. */
export class TypeNames extends Names {
  constructor(reserved: string[] = []) {
    super(reserved, Infinity);
  }

  override take(wanted: string): string {
    const words =
      wanted
        .normalize("NFKD")
        .replace(/\p{M}/gu, "")
        .match(/[A-Za-z\d]+/g) ?? [];
    const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
    return super.take(/^[A-Z]/.test(joined) ? joined : `Type${joined}`);
  }
}
