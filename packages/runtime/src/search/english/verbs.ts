import { wordSet } from "./words.ts";

/** What an operation does, or what a query asks for. An `act` is any other write, such as merging or sending. */
export type Action = "read" | "create" | "update" | "delete" | "act";

const VERBS: Record<Action, ReadonlySet<string>> = {
  read: wordSet(`
    browse check compare count describe discover display download enumerate explain fetch find get inspect list locate
    look lookup monitor obtain preview query read recommend retrieve return search see show suggest tell view`),
  create: wordSet(`
    add append attach book build compose create draft enroll establish file generate insert enrol hire invite log make new open place
    post provision publish put raise record register report save schedule submit upload write`),
  update: wordSet(`
    adjust alter amend change configure correct decrease edit extend fix increase lower mark modify move postpone promote overwrite patch reduce
    rename reopen reorder replace reschedule reset resize scale set switch toggle turn update upgrade`),
  delete: wordSet(`
    cancel clean clear delete destroy detach discard drop empty erase forget kick prune purge remove revoke terminate
    trash wipe`),
  act: wordSet(`
    accept activate apply approve archive ask assign ban block buy call charge clone close comment commit complete confirm
    connect convert copy deactivate decline deploy disable disconnect duplicate email enable end execute finish flag follow
    fork forward give grant hide import install join leave like link lock merge mute notify order pause pay pin play
    pull push rate react reboot refund reject remind reply rerun resolve respond restart restore resume retry run send share sign skip
    star start stop subscribe sync tag transfer trigger verify vote watch`),
};

const ACTIONS = new Map(
  Object.entries(VERBS).flatMap(([action, verbs]) => [...verbs].map((verb) => [verb, action as Action] as const)),
);

/** Takes a word in lower case, as an order (`delete`) or as a statement (`deletes`). */
export function actionOf(word: string): Action | undefined {
  if (undoneBy(word)) return "delete";
  return ACTIONS.get(word) ?? ACTIONS.get(word.replace(/s$/, "")) ?? ACTIONS.get(word.replace(/es$/, ""));
}

/** `follow` for `unfollow`. */
export function undoneBy(word: string): string | undefined {
  const verb = word.slice(2);
  return word.startsWith("un") && (VERBS.act.has(verb) || VERBS.create.has(verb)) ? verb : undefined;
}
