import { fileURLToPath } from "node:url";
import { startPageServer } from "../../../test-support/page-server.ts";

export const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

export const inDemo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The built demo, for one test. */
export const startDemo = (port = 0) => startPageServer([inDemo("dist/main.js")], { env: { PORT: String(port) } });
