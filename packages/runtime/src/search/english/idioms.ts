/** Phrases whose words mean something else apart, each after plain words for it. `_` stands for an object. */
const IDIOMS: [plain: string, ...phrases: string[]][] = [
  ["", "(?:i|we)(?: would|'d) like(?: to)?", "(?:i|we) (?:want|need|wish|have) to", "help me", "please"],
  ["", "how (?:do|can) (?:i|you|we)", "how to", "(?:can|could|would) you", "let's"],
  ["show", "(?:give|tell|show|get|bring) (?:me|us)", "let (?:me|us) (?:see|know)"],
  ["show my user", "who am i"],
  ["list the contents of", "what(?:'s| is) in(?:side)?"],
  ["search", "look(?:ing)? (?:for|up)", "find (?:me|us)"],
  ["create", "set up", "spin up"],
  ["remove", "get rid of", "throw_ (?:away|out)", "take_ (?:down|off|out)", "clean up", "tear down"],
  ["remove", "(?:stop|quit)(?= \\w+ing (?:an?|the|this|some\\w*)\\b)"],
  ["login", "(?:log|sign)(?:ged|ed)? in(?:to)?"],
  ["logout", "(?:log|sign)(?:ged|ed)? (?:out|off)"],
  ["register", "sign_ up"],
  ["enable", "(?:turn|switch)_ on"],
  ["disable", "(?:turn|switch)_ off"],
  ["start", "kick off"],
  ["stop", "shut_ (?:down|off)"],
  ["cancel", "call_ off"],
  ["restore", "(?:bring|put|roll)_ back"],
  ["refund", "(?:pay|give)_ back"],
  ["assign", "hand_ over"],
  ["review", "look over"],
  ["image", "looks? like"],
  ["reaction", "thumbs (?:up|down)"],
  ["count", "how many"],
  ["currently", "right now", "at the moment"],
  ["latest", "most recent(?:ly)?"],
  ["email", "e-mail"],
  ["todo", "to-do"],
];

const OBJECT = "((?: (?!and\\b|then\\b)[\\w']+){0,4}?)";

const REWRITES = IDIOMS.flatMap(([plain, ...phrases]) =>
  phrases.map((phrase) => ({
    pattern: new RegExp(`\\b${phrase.replace("_", OBJECT)}\\b`, "gi"),
    plain: phrase.includes("_") ? `${plain}$1` : plain,
  })),
);

export function withoutIdioms(text: string): string {
  return REWRITES.reduce((rewritten, { pattern, plain }) => rewritten.replace(pattern, plain), text);
}
