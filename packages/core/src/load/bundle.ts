import {
  isObject,
  isUrl,
  messageOf,
  normalPath,
  type PlainObject,
  setOwn,
  ToolweftError,
  toPointer,
} from "@toolweft/manifest";
import { LIMITS } from "../limits.ts";
import { FILES_KEY, type LoadOptions, UNREAD_KEY } from "./description.ts";
import { type Link, linksIn } from "./links.ts";
import { baseName, withoutSecrets } from "./locations.ts";
import { type ParsedFile, parseFile } from "./parse-file.ts";
import { readText } from "./read-text.ts";
import { notOnTheWeb, otherOrigin, tooLarge } from "./refusals.ts";

const FILES_AT_ONCE = 16;

/** These end the load. Any other failure costs only the operations that need the file. */
const REFUSALS = new Set(["remote-reference", "local-reference", "limit-exceeded"]);

/** A file's place in the bundled document, or why it has none. */
type Outcome = { pointer: string } | { failure: string };

/** Moves every file that `main` refers to into its document, and points each reference there. It returns those files. */
export async function bundle(main: ParsedFile, options: LoadOptions): Promise<ParsedFile[]> {
  const files: ParsedFile[] = [];
  const home = isUrl(main.location) ? main.location : normalPath(main.location);
  const outcomes = new Map<string, Outcome>([[home, { pointer: "" }]]);
  let size = main.size;

  function keep(target: string, file: ParsedFile | string): void {
    if (typeof file === "string") return void outcomes.set(target, { failure: file });
    size += file.size;
    if (size > LIMITS.bytes) throw tooLarge(withoutSecrets(main.location));
    outcomes.set(target, { pointer: toPointer(FILES_KEY, String(files.length), baseName(file.location)) });
    files.push(file);
  }

  for (let links = linksIn(main, home); links.length > 0;) {
    for (const link of links) await checkAllowed(link, options);
    const unread = [...new Map(links.map((link) => [link.target, link])).values()].filter(
      ({ target }) => !outcomes.has(target),
    );
    if (outcomes.size + unread.length > LIMITS.files) {
      const message = `The description refers to more than the limit of ${LIMITS.files} files.`;
      throw new ToolweftError("limit-exceeded", message, { file: withoutSecrets(main.location) });
    }
    const next: Link[] = [];
    for (let start = 0; start < unread.length; start += FILES_AT_ONCE) {
      const batch = unread.slice(start, start + FILES_AT_ONCE);
      const results = await Promise.all(batch.map(async (link) => [link.target, await read(link, options)] as const));
      for (const [target, file] of results) {
        keep(target, file);
        if (typeof file !== "string") for (const link of linksIn(file, target)) next.push(link);
      }
    }
    for (const link of links) repoint(link, outcomes.get(link.target) as Outcome);
    links = next;
  }

  if (files.length > 0 && isObject(main.document)) main.document[FILES_KEY] = files.map(underItsName);
  return files;
}

/** The only origin that a link may lead to, if it is confined to one. */
function confinement({ from }: Link, { allowRemote }: LoadOptions): string | undefined {
  return isUrl(from.location) && !allowRemote ? new URL(from.location).origin : undefined;
}

async function checkAllowed(link: Link, options: LoadOptions): Promise<void> {
  const { from, target, pointer } = link;
  if (!isUrl(from.location) || link.isLocal) return;
  const origin = confinement(link, options);
  if (isUrl(target) && (!origin || !URL.canParse(target) || new URL(target).origin === origin)) return;
  const refusal = isUrl(target) ? otherOrigin : notOnTheWeb;
  const { code, message, ...details } = refusal(target, withoutSecrets(from.location), pointer()).problem;
  const [line] = await from.linesOf([pointer()]);
  throw new ToolweftError(code, message, { ...details, line });
}

async function read(link: Link, options: LoadOptions): Promise<ParsedFile | string> {
  try {
    return await parseFile(await readText(link.target, options, confinement(link, options)));
  } catch (error) {
    if (error instanceof ToolweftError && REFUSALS.has(error.code)) throw error;
    return messageOf(error);
  }
}

function repoint({ holder, key, fragment }: Link, outcome: Outcome): void {
  if ("failure" in outcome) {
    if (key === "$ref") holder[UNREAD_KEY] = outcome.failure;
  } else if (fragment === "" || fragment.startsWith("/")) {
    setOwn<unknown>(holder, key, `#${outcome.pointer.replaceAll("%", "%25")}${fragment}`);
  } else {
    setOwn<unknown>(holder, key, `#${fragment}`); // An anchor is found wherever it stands.
  }
}

/** A schema that fills a whole file is known by the last token of its pointer. */
function underItsName({ location, document }: ParsedFile): PlainObject {
  return { [baseName(location)]: document };
}
