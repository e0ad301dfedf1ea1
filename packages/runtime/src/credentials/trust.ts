import { isLoopback, type Source, ToolweftError } from "@toolweft/manifest";

/** Throws unless a source's credentials may go to `url`. `flag` is how the user would allow it. */
export function checkDestination(
  url: string,
  source: Source | undefined,
  givenOrigins: readonly string[],
  flag: string,
): void {
  const { origin, protocol, hostname } = new URL(url);
  const home = source?.fetchedFrom && new URL(source.fetchedFrom).origin;
  if (origin === home || givenOrigins.includes(origin)) return;

  const refuse = (why: string): never => {
    throw new ToolweftError("untrusted-origin", `Nothing was sent: credentials would go to ${origin}, ${why}.`, {
      fix: `If you trust it, allow it with ${flag} ${url}`,
    });
  };
  if (home) refuse(`which a description from ${home} chose`);
  if (protocol === "http:" && !isLoopback(hostname)) refuse("without encryption");
}
