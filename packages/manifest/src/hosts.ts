export type HostName = "claude" | "openai" | "gemini" | "bedrock" | "vscode" | "cursor" | "codex";

/** What a host takes. A limit that is absent is not known to exist. */
export interface HostLimits {
  title: string;
  mostTools?: number;
  nameChars: number;
  /** For the server's name and a tool's together. */
  nameCharsWithServer?: number;
  descriptionChars?: number;
  resultTokens?: number;
  /** Tool names, and keys at any depth, must be identifiers: `[A-Za-z_][A-Za-z0-9_]*`, with `-` in tool names. */
  identifiers?: boolean;
  /** The subset of JSON Schema that it reads, if it is a narrow one. */
  dialect?: "strict" | "gemini";
  noReferences?: boolean;
  arraysNeedItems?: boolean;
  /** These four are for one input schema. */
  schemaBytes?: number;
  schemaLevels?: number;
  schemaProperties?: number;
  schemaEnumValues?: number;
}

export const HOSTS: Readonly<Record<HostName, HostLimits>> = {
  claude: { title: "Claude", nameChars: 64, descriptionChars: 2048, resultTokens: 25_000 },
  openai: {
    title: "OpenAI's strict mode",
    mostTools: 128,
    nameChars: 64,
    dialect: "strict",
    arraysNeedItems: true,
    schemaLevels: 10,
    schemaProperties: 5000,
    schemaEnumValues: 1000,
  },
  gemini: {
    title: "Gemini",
    nameChars: 64,
    identifiers: true,
    dialect: "gemini",
    noReferences: true,
    arraysNeedItems: true,
  },
  bedrock: { title: "Bedrock AgentCore", nameChars: 64, noReferences: true },
  vscode: { title: "VS Code", mostTools: 128, nameChars: 46, arraysNeedItems: true },
  cursor: { title: "Cursor", nameChars: 59, nameCharsWithServer: 59 },
  codex: { title: "Codex", nameChars: 64, schemaBytes: 5000 },
};

/** The tools that a server lists by itself, whose names no operation or workflow gets. */
export const SERVER_TOOL_NAMES = [
  "read_resource",
  "search_tools",
  "describe_tool",
  "call_read_tool",
  "call_write_tool",
  "get_workflow_run",
  "cancel_workflow_run",
] as const;

/** Where null means "not given", this text stands for a null that is to be sent. */
export const EXPLICIT_NULL = "<null>";
