const BLOCK_TAGS =
  "p|div|ul|ol|li|dl|dt|dd|h[1-6]|table|thead|tbody|tr|pre|blockquote|hr|note|important|details|summary";
const INLINE_TAGS = "a|b|i|u|s|em|strong|code|tt|kbd|span|font|small|sub|sup|img|br|td|th|fullname|replaceable";

// Only known tags are markup: `<owner>/<repo>` is text.
const BLOCK_TAG = new RegExp(`</?(?:${BLOCK_TAGS})(?:\\s[^<>]*)?/?>`, "gi");
const INLINE_TAG = new RegExp(`</?(${INLINE_TAGS})(?:\\s[^<>]*)?/?>`, "gi");
const LINE_MARKUP = /^[ \t]*(?:(?:>[ \t]?)+(?:\[![A-Z]+\])?|```.*|[-=*_]{3,}[ \t]*$)/gm;
const HEADING = /^[ \t]*#{1,6}[ \t]+(.*)$/gm;
const LINK = /(!?)\[((?:[^[\]]|\[[^[\]]*\])*)\]\((?:[^()]|\([^()]*\))*\)/g;
// A code span comes first, so that what it holds is taken as written. Emphasis that opens again was never closed.
const CODE_OR_EMPHASIS =
  /(?<!`)(`+)([^`]+)\1|(?<![\w*/])(\*{1,3}|_{1,2})(?=[^\s*_/])((?:(?!(?<![\w*/])\3[^\s*_/])[^\n])*?[^\s*_\\/])\3(?![\w*])/g;
const ESCAPE = /\\([_*[\]<>#|-])|&(#\d{1,6}|#x[\da-f]{1,5}|[a-z]{2,5});/gi;
const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " ", ndash: "–", mdash: "—", rsquo: "’" }),
);

/** Markdown or HTML as plain text, with each paragraph on a line of its own. */
export function plainText(markup: string): string {
  if (!/[<[`*_&\\#>\n\r\t]| {2}/.test(markup)) return markup.trim();
  let text = markup;
  if (text.includes("<")) text = withoutTags(text);
  if (/[\n#>]/.test(text)) text = text.replace(LINE_MARKUP, "").replace(HEADING, "\n$1\n");
  if (text.includes("](")) text = text.replace(LINK, (_, image, label) => (image ? "" : label));
  return withoutEmphasis(text)
    .replace(ESCAPE, (written, escaped, entity) => escaped ?? character(entity) ?? written)
    .replace(/\s{2,}|[^\S ]/g, (space) => (/\n.*\n/s.test(space) ? "\n" : " "))
    .trim();
}

function withoutTags(text: string): string {
  return text
    .replace(/<!--.*?(-->|$)/gs, (comment, end) => (end ? "" : comment))
    .replace(BLOCK_TAG, "\n\n")
    .replace(INLINE_TAG, (_, tag) => (/^(br|td|th)$/i.test(tag) ? " " : ""));
}

function withoutEmphasis(text: string): string {
  return text.replace(CODE_OR_EMPHASIS, (_, _ticks, code, _marks, emphasised) => code ?? withoutEmphasis(emphasised));
}

function character(entity: string): string | undefined {
  return entity.startsWith("#") ? String.fromCodePoint(Number(`0${entity.slice(1)}`)) : ENTITIES.get(entity);
}
