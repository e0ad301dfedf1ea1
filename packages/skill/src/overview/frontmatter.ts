import { plainText, summarise } from "@toolweft/core";
import { snakeCase } from "@toolweft/manifest";
import { type Group, largestFirst } from "../layout/groups.ts";
import { clipped, oneLine } from "../markdown/syntax.ts";

const MOST_TOPICS = 12;
const TOPIC_CHARS = 240;

export function frontmatter(name: string, description: string): string {
  const isPlain = /^[a-z]/.test(name) && !/^(true|false|null|yes|no|on|off|y|n)$/.test(name);
  return `---\nname: ${isPlain ? name : yamlString(name)}\ndescription: ${yamlString(description)}\n---`;
}

/** JSON's strings are YAML's, but for the characters that YAML cannot hold. Some readers end the block at any `---`. */
function yamlString(text: string): string {
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|(?<=--)-/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** What the skill does and when to use it, with the API's largest groups as keywords. */
export function defaultDescription(title: string, groups: Group[], viaMcp: boolean): string {
  const subject = summarise(title, 80).replace(/\.$/, "");
  const api = /\bAPIs?\b/i.test(subject) ? subject : `${subject} API`;
  const topics = topicsOf(groups);
  const how = viaMcp ? "through its MCP tools" : "over HTTP";
  const what = `${api}: its operations, parameters and responses, and how to call them ${how}.`;
  const when = `Use when a task needs to read or change data through this API${topics && `, such as ${topics}`}.`;
  // Some hosts refuse a description that holds a tag.
  return oneLine(`${what} ${when}`).replace(/[<>]/g, "");
}

/** `Api2010Call` and `Api2010Message` give `call, message`. */
function topicsOf(groups: Group[]): string {
  const names = largestFirst(groups.filter(({ name }) => !/^(other|default)$/i.test(name)))
    .slice(0, MOST_TOPICS)
    .map(({ name }) => plainText(name.slice(0, 200)))
    .map((name) => (/^\w*([a-z\d][A-Z][a-z]|_)\w*$/.test(name) ? snakeCase(name).split("_") : name.split(" ")));
  const startsAlike = (words: string[]): boolean => words.length > 1 && words[0] === names[0]?.[0];
  const skipped = names.length > 2 && names.every(startsAlike) ? 1 : 0;
  return names.reduce((text, words) => {
    const topic = clipped(words.slice(skipped).join(" "), 40);
    return topic && text.length + topic.length < TOPIC_CHARS ? `${text}${text && ", "}${topic}` : text;
  }, "");
}
