import { encodeStrictly } from "../request/encoding.ts";

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };

/** An engine refuses a very long pattern, so a long text goes in pieces, none of them short. */
const PIECE = /.{1,1000}(?:.{1,999}$)?/gsu;

export const piecesOf = (text: string): string[] => text.match(PIECE) ?? [];

/** The source of a pattern for a text as an API may echo it: as it is, or with escapes of URLs, JSON or XML. */
export const spellingsOf = (text: string): string => text.replace(/[^A-Za-z\d]/gu, characterSpellings);

/** The spellings that our own encoders and the common ones give, for a caller that cannot take a pattern. */
export function usualSpellingsOf(text: string): string[] {
  const inJson = JSON.stringify(text).slice(1, -1);
  const inForm = new URLSearchParams({ "": text }).toString().slice(1);
  const inUrl = inForm === text ? [] : [encodeStrictly(text), encodeURIComponent(text), inForm];
  // .NET writes its escapes in lower case.
  const inLowerUrl = inUrl.map((spelling) => spelling.replace(/%../g, (escaped) => escaped.toLowerCase()));
  return [...new Set([text, inJson, inJson.replaceAll("/", "\\/"), ...inUrl, ...inLowerUrl])];
}

/** The longest part of a text that every spelling has in common. */
export const constantPartOf = (text: string): string =>
  text.split(/[^A-Za-z\d]+/).reduce((longest, part) => (part.length > longest.length ? part : longest));

const hex = (code: number, digits: number): string =>
  code
    .toString(16)
    .padStart(digits, "0")
    .replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);

function characterSpellings(character: string): string {
  const code = character.codePointAt(0) as number;
  const bytes = new TextEncoder().encode(character);
  const entities = [`#0{0,3}${code}`, `#[xX]0{0,3}${hex(code, 1)}`, ENTITIES[character] ?? []].flat();
  const plain = [
    character === "/" ? "\\/" : JSON.stringify(character).slice(1, -1),
    character === " " ? "+" : character,
    // Its UTF-8, where bytes are searched.
    new TextDecoder("latin1").decode(bytes),
    character,
  ];
  // An escape comes before the character that it starts with.
  const spellings = [
    [...bytes].map((byte) => `%(?:25)?${hex(byte, 2)}`).join(""),
    character.replace(/./gs, (unit) => `\\\\u${hex(unit.charCodeAt(0), 4)}`),
    `&(?:${entities.join("|")});`,
    ...new Set(plain.map(RegExp.escape)),
  ];
  return `(?:${spellings.join("|")})`;
}
