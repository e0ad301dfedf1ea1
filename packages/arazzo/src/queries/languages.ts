import { type FlowQuery, messageOf, type QueryLanguage, type Workflow } from "@toolweft/manifest";
import { queriesOf } from "../values/walk.ts";
import { jsonPointer } from "./json-pointer.ts";
import type { Language, SelectingLanguage } from "./language.ts";

export type Languages = { regex?: Language } & { [Name in Exclude<QueryLanguage, "regex">]?: SelectingLanguage };

const CALLS_REGEX = /\b(?:match|search|replace|tokenize)\s*[(#]/;

/** Imports the libraries that these queries need, and no other. */
export async function loadLanguages(queries: readonly FlowQuery[]): Promise<Languages> {
  const uses = (name: QueryLanguage): boolean => queries.some(({ language }) => language === name);
  const callsRegex = queries.some(({ parts }) =>
    parts.some((part) => typeof part === "string" && CALLS_REGEX.test(part)),
  );
  const regex = uses("regex") || callsRegex ? await import("./regex.ts") : undefined;
  return {
    jsonpointer: jsonPointer,
    regex: regex?.regex,
    jsonpath: uses("jsonpath") ? (await import("./jsonpath.ts")).jsonPath(regex?.patternFor) : undefined,
    goessner: uses("goessner") ? (await import("./goessner.ts")).goessner : undefined,
    xpath: uses("xpath") ? (await import("./xpath.ts")).xPath(regex?.patternFor) : undefined,
  };
}

export function languageOf({ language }: FlowQuery, languages: Languages): Language {
  const found = languages[language];
  if (!found) throw new Error(`${language} was not loaded`);
  return found;
}

export function selectingLanguageOf(query: FlowQuery, languages: Languages): SelectingLanguage {
  const language = languageOf(query, languages);
  if (!("select" in language)) throw new Error(`${query.language} selects nothing`);
  return language as SelectingLanguage;
}

/** A query's syntax error. One with embedded values has no syntax until they are known. */
export function queryError({ language, parts }: FlowQuery, languages: Languages): string | undefined {
  if (parts.some((part) => typeof part !== "string")) return undefined;
  const text = parts.join("");
  try {
    languages[language]?.check(text);
    return undefined;
  } catch (error) {
    return `The ${language} ${text} cannot be used: ${messageOf(error).replace(/\s+/g, " ").slice(0, 300).replace(/\.$/, "")}.`;
  }
}

const loaded = new WeakMap<Workflow, Languages>();

/** The languages of a workflow. It throws for a query that cannot be used, so that nothing is sent in vain. */
export async function languagesFor(workflow: Workflow): Promise<Languages> {
  const known = loaded.get(workflow);
  if (known) return known;
  const queries = Object.values(workflow.flows).flatMap(queriesOf);
  const languages = await loadLanguages(queries);
  const errors = queries.flatMap((query) => queryError(query, languages) ?? []);
  if (errors.length > 0) throw new Error(`Nothing was sent: the workflow needs mending. ${errors.join(" ")}`);
  loaded.set(workflow, languages);
  return languages;
}
