import { resolve } from "node:path";

/** Whether a location is a URL of any kind, and so no path. */
export const hasScheme = (location: string): boolean => /^\w+:\/\//.test(location);

export const absolute = (location: string): string => (hasScheme(location) ? location : resolve(location));
