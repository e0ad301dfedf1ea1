export { type TypeFileOptions, typeFiles } from "./types/type-files.ts";
