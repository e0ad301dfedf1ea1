export { TYPESPEC_CURATION } from "./curation.ts";
export { $onEmit } from "./emitter.ts";
export { $lib, type EmitterOptions } from "./library.ts";
export { loadTypeSpec, type TypeSpecChoice } from "./load.ts";
