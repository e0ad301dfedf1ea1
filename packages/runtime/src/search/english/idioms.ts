/** Phrases whose words mean something else apart, each after plain words for it. `_` stands for an object. */
const IDIOMS: [plain: string, ...phrases: string[]][] = [
  ["", "(?:i|we)(?: would|'d) like(?: to)?", "(?:i|we) (?:want|need|wish|have) to", "help me", "please"],
  ["", "how (?:do|can) (?:i|you|we)", "how to", "(?:can|could|would) you", "let's"],
  ["notify", "(?:get|be) (?:notified|alerted|told)", "(?:tell (?:me|us)|let (?:me|us) know)(?= when(?:ever)?\\b)"],
  ["notify", "(?:notify|alert|warn) (?:me|us)"],
  ["show", "(?:give|tell|show|get|bring) (?:me|us)", "let (?:me|us) (?:see|know)"],
  ["show my user", "who am i"],
  ["list the contents of", "what(?:'s| is) in(?:side)?"],
  ["show the permissions of", "who (?:can|may) (?:see|view|access|edit|read)", "who has access to"],
  ["search", "look(?:ing)? (?:for|up)", "find (?:me|us)"],
  ["create", "set up", "spin up"],
  ["add", "leave(?= (?:an?|some) (?:comment|note|review|message|rating|reply|feedback))"],
  ["remove", "get rid of", "throw_ (?:away|out)", "take_ (?:away|down|off|out)", "clean up", "tear down"],
  ["remove", "(?:stop|quit)(?= \\w+ing (?:an?|the|this|some\\w*)\\b)"],
  ["login", "(?:log|sign)(?:ged|ed)? in(?:to)?"],
  ["logout", "(?:log|sign)(?:ged|ed)?_ out", "log(?:ged)? off"],
  ["register", "sign_ up"],
  ["enable", "(?:turn|switch)_ on"],
  ["disable", "(?:turn|switch)_ off"],
  ["start", "kick off"],
  ["stop", "shut_ (?:down|off)"],
  ["cancel", "call_ off"],
  ["restore", "(?:bring|put|roll)_ back"],
  ["backup", "back_ up(?= (?:an?|the|my|our|this|all)\\b|$)"],
  ["refund", "(?:pay|give)_ back"],
  ["assign", "hand_ over"],
  ["review", "look over"],
  ["image", "looks? like"],
  ["similar", "like(?= (?:this|that) one)", "more like"],
  ["reaction", "thumbs (?:up|down)"],
  ["what price", "how much (?:is|are)"],
  ["show count", "how many"],
  ["on schedule", "every (?:hour|day|night|morning|week|month)"],
  ["currently", "right now", "at the moment"],
  ["latest", "most recent(?:ly)?"],
  ["email", "e-mail"],
  ["todo", "to-do"],
];

const OBJECT = "(?: (?!and\\b|then\\b)\\w+(?:'s)?){0,4}?";

const PLAIN_WORDS = IDIOMS.flatMap(([plain, ...phrases]) => phrases.map(() => plain));
/** Each phrase has one group: its object, or an empty one. */
const PHRASES = IDIOMS.flatMap(([, ...phrases]) =>
  phrases.map((phrase) => (phrase.includes("_") ? phrase.replace("_", `(${OBJECT})`) : `${phrase}()`)),
);
const AS_TYPED = PHRASES.join("|").replaceAll(" ", "[ \\t\\u00a0]+").replaceAll("'", "['’]");
const ANY_IDIOM = new RegExp(`\\b(?:${AS_TYPED})\\b`, "gi");

export function withoutIdioms(text: string): string {
  return text.replace(ANY_IDIOM, (_, ...objects: (string | undefined)[]) => {
    const at = objects.findIndex((object) => object !== undefined);
    return PLAIN_WORDS[at] + withoutIdioms(objects[at] as string);
  });
}
