// The stored format of `toolweft.yaml`. `config.schema.json` is generated from these types: run `pnpm schema`.
import type { HostName } from "@toolweft/manifest";
import type { Curation } from "../curation/options.ts";

/** What holds for the whole server. */
interface ServerOptions {
  /** In place of the description's title. */
  serverName?: string;
  /** Fits names and schemas to this host's limits. */
  host?: HostName;
  /** Lists the workflows, the pinned tools and nothing else. */
  workflowsOnly?: boolean;
}

/** What may be said of all APIs, or of one. */
export interface ApiSettings extends Curation {
  /** OpenAPI Overlays, applied in order. */
  overlay?: string | string[];
  /** In place of the description's server. */
  baseUrl?: string;
  /** In place of the description's OAuth token endpoint. */
  tokenUrl?: string;
  /** Values for the variables of the description's server URL. */
  serverVariables?: { [name: string]: string | number };
  /** For each security scheme, the name of the environment variable that holds its credential. */
  credentials?: { [scheme: string]: string };
}

export interface ApiConfig extends ApiSettings {
  /** The description's file or URL. */
  input?: string;
}

/** Settings for Toolweft. Paths are relative to this file, and it never holds a secret. */
export interface Config extends ApiSettings, ServerOptions {
  $schema?: string;
  configVersion?: 1;
  /** OpenAPI, Arazzo or manifest documents. */
  input?: string | string[];
  /** Several APIs by name, each with settings of its own. */
  apis?: { [name: string]: ApiConfig };
  arazzo?: string | string[];
  /** Lets a fetched document refer to other origins. */
  allowRemote?: boolean;
  /** Whether `serve` lists every tool or lets the model search. */
  mode?: "auto" | "tools" | "search";
  /**
   * The seconds for one call.
   * @minimum 0.001
   */
  timeout?: number;
  /** A Unix socket through which the API is reached. */
  socket?: string;
  /** A client certificate's file, in PEM. */
  cert?: string;
  /** The file of its key. */
  key?: string;
  /** The file of the certificate authority to trust. */
  ca?: string;
  /** The folder for uploads and downloads. */
  files?: string;
  /** Indents JSON results. */
  pretty?: boolean;
}
