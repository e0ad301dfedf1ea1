export { GENERATED_HEADER, type TypeFileOptions, typeFiles } from "./types/type-files.ts";
