/** An API's version as a semantic one, which npm and MCPB demand: `v2` is 2.0.0, and `2024-06-01` is 2024.6.1. */
export function packageVersion(apiVersion: string): string {
  const numbers = /\d{1,15}([.-]\d{1,15}){0,2}/.exec(apiVersion)?.[0] ?? "1";
  const [major, minor = 0, patch = 0] = numbers.split(/[.-]/).map(Number);
  return `${major}.${minor}.${patch}`;
}
