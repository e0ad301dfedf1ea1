// Stands in for the SDK's Node shims in the bundle. Those load a second copy of ajv at start, for a feature that we don't use.
export { default as process } from "node:process";

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("The SDK's schema validator is not part of this bundle.");
  }
}
