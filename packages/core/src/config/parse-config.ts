import { isObject, type PlainObject, ToolweftError, toPointer } from "@toolweft/manifest";
import { checkPresets } from "../curation/check-options.ts";
import { parseSettingsFile } from "../load/parse-file.ts";
import { misfitOfConfig } from "./check-shape.ts";
import type { ApiSettings, Config } from "./format.ts";

const CONFIG_VERSION = 1;

/** Reads and checks the text of a config file, in YAML or JSON. Its paths stay as they are written. */
export async function parseConfig(text: string, { file = "toolweft.yaml" }: { file?: string } = {}): Promise<Config> {
  const { document, problems, linesOf } = await parseSettingsFile({ text, location: file });
  // Of two `exclude` keys, one would be lost.
  const [repeated] = problems;
  if (repeated)
    throw new ToolweftError("invalid-config", "A key is given twice.", {
      file,
      line: repeated.line,
      fix: repeated.fix,
    });
  try {
    return checked(isObject(document) ? withoutBlanks(document) : (document ?? {}));
  } catch (error) {
    if (!(error instanceof ToolweftError)) throw error;
    const { code, message, fix, pointer = "" } = error.problem;
    const [line] = await linesOf([pointer]);
    throw new ToolweftError(code === "newer-config" ? code : "invalid-config", message, { file, line, pointer, fix });
  }
}

/** A key whose lines are all commented out says nothing. */
function withoutBlanks(document: PlainObject): PlainObject {
  return Object.fromEntries(Object.entries(document).filter(([, value]) => value !== null));
}

function checked(document: unknown): Config {
  const version = isObject(document) ? document.configVersion : undefined;
  if (typeof version === "number" && version > CONFIG_VERSION) {
    const message = `This config file has version ${version}, and this Toolweft reads version ${CONFIG_VERSION}.`;
    throw new ToolweftError("newer-config", message, { pointer: "/configVersion", fix: "Upgrade Toolweft." });
  }
  const misfit = misfitOfConfig(document);
  if (misfit) throw new ToolweftError("invalid-config", misfit.message, misfit);
  const config = document as Config;
  refuseSecrets(config, []);
  for (const [name, api] of Object.entries(config.apis ?? {})) refuseSecrets(api, ["apis", name]);
  return config;
}

function refuseSecrets(settings: ApiSettings, at: string[]): void {
  const refuse = (place: string[], complaint: string, fix: string): never => {
    const pointer = toPointer(...at, ...place);
    throw new ToolweftError("invalid-config", `${[...at, ...place].join(".")} ${complaint}.`, { pointer, fix });
  };
  checkPresets(settings, at);
  for (const [scheme, variable] of Object.entries(settings.credentials ?? {})) {
    if (/^[A-Z_][A-Z\d_]*$/.test(variable)) continue;
    refuse(["credentials", scheme], "is no variable's name", "Give the name of an environment variable, in capitals.");
  }
  for (const key of ["baseUrl", "tokenUrl"] as const) {
    if (/^\w+:\/\/[^/?#]*@/.test(settings[key] ?? ""))
      refuse([key], "holds a login", "Name its variable under credentials.");
  }
}
