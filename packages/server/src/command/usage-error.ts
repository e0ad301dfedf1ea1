/** The command line is wrong, which exits with 2 rather than 1. */
export class UsageError extends Error {}
