import { didYouMean } from "@toolweft/manifest";
import { type Diagnostic, type DiagnosticTarget, getSourceLocation, NoTarget, type Program } from "@typespec/compiler";
import { $lib, type Code } from "./library.ts";

export function report(program: Program, code: Code, message: string, target: DiagnosticTarget): void {
  const diagnostic = $lib.createDiagnostic({ code, format: { message }, target });
  if (!isReported(program, diagnostic)) program.reportDiagnostic(diagnostic);
}

export function isReported({ diagnostics }: Program, { code, message, target }: Diagnostic): boolean {
  const place = JSON.stringify(placeOf(target));
  return diagnostics.some(
    (other) => other.code === code && other.message === message && JSON.stringify(placeOf(other.target)) === place,
  );
}

export function placeOf(target: Diagnostic["target"]): { file?: string; line?: number } {
  const location = target === NoTarget ? undefined : getSourceLocation(target);
  if (!location || location.isSynthetic) return {};
  const { file, pos } = location;
  return { file: file.path, line: file.getLineAndCharacterOfPosition(pos).line + 1 };
}

export const choices = (given: string, known: string[]): string =>
  didYouMean(given, known) ?? `There are: ${known.join(", ") || "none"}.`;
