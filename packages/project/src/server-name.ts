import { type ServerInfo, snakeCase } from "@toolweft/manifest";

/** What every host takes as an entry's name. It is safe in a file name and a shell too. */
export const isEntryName = (name: string): boolean => /^[a-z\d][\w-]*$/i.test(name);

/** A stored manifest may name its server anything. */
export const safeName = ({ name }: ServerInfo): string => (isEntryName(name) ? name : snakeCase(name) || "api");

/** The name of an exported project's package, folder and archive. */
export const projectName = (server: ServerInfo): string => `${safeName(server).toLowerCase().slice(0, 200)}-mcp`;
