/** A base URL's query may hold a key, so no file keeps it. Whoever gave one would otherwise miss it in every request. */
export function warnOfUnstoredQuery(baseUrls: string[] = [], remedy: string): void {
  if (baseUrls.some((url) => /\?[^#]/.test(url))) {
    console.error(`warning: The query of --base-url is not written, since it may hold a key. ${remedy}`);
  }
}
