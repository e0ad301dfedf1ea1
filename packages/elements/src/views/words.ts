/** A whole number with commas. `Intl` takes longer to start than a list takes to draw. */
export const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** `1 tool`, `1,200 tools` */
export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** The other packages advise flags and variables, which a page does not have. */
const PAGE_ADVICE: [RegExp, string][] = [
  [/Whoever runs this server can (set|pass --credential) .*?\.(?=["\n]|\\n|$)/g, "Enter one under Credentials."],
  [/ --header adds one\./g, ""],
  [/allow it with --(base|token)-url (\S+?)(?=[\s"]|\\n|$)/g, "enter $2 as the $1 URL under Credentials."],
  [/with --base-url (\S+=)?URL(, or fill it in with --server-var NAME=VALUE)?/g, "as the base URL under Credentials"],
  [/with --token-url/g, "as the token URL under Credentials"],
  [/Pass --allow-remote \(allowRemote\)/g, "Set the element's allow-remote attribute"],
  [/name another file with --source \S+=FILE/g, "open its file together with this one"],
];

export function inPageWords(text: string): string {
  return PAGE_ADVICE.reduce((words, [advice, own]) => words.replace(advice, own), text);
}
