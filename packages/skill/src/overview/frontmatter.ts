import { plainText, summarise } from "@toolweft/core";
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
  let topics = "";
  for (const { name } of largestFirst(groups).slice(0, MOST_TOPICS)) {
    const topic = clipped(plainText(name.slice(0, 200)), 40).replaceAll("_", " ");
    if (!/^(other|default|)$/i.test(topic) && topics.length + topic.length < TOPIC_CHARS)
      topics += `${topics && ", "}${topic}`;
  }
  const how = viaMcp ? "through its MCP tools" : "over HTTP";
  const what = `How to call ${/^the /i.test(api) ? "" : "the "}${api} ${how}: operations, parameters, responses and examples.`;
  const when = `Use when a task needs to read or change data through this API${topics && `, such as ${topics}`}.`;
  // Some hosts refuse a description that holds a tag.
  return oneLine(`${what} ${when}`).replace(/[<>]/g, "");
}
