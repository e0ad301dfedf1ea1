import type { McpManifest } from "@toolweft/manifest";
import { placeholderFolder } from "../hosts/host-config.ts";
import { projectName } from "../server-name.ts";
import { serverVariables } from "../variables.ts";

/** One line on which no character is markup. An underscore inside a word never is. */
const asText = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*[\]<>|&~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&");

const asName = (name: string): string => (/^\w+$/.test(name) ? `\`${name}\`` : asText(name));

export function writeReadme(manifest: McpManifest): string {
  const { server, tools, workflows, resources } = manifest;
  const variables = serverVariables(manifest).map(
    ({ name, purpose, secret }) => `| ${asName(name)} | ${asText(purpose)} | ${secret ? "yes" : "no"} |`,
  );
  return `# ${projectName(server)}

An MCP server for this API: ${asText(server.description || server.name)}

Tools: ${tools.length}. Workflows: ${workflows.length}. Resources: ${resources.length}.

## Run it

It needs Node 26 or later, and speaks MCP over standard input and output.

\`\`\`sh
npm install
npm start
\`\`\`

To connect Claude Desktop, copy the entry in \`claude_desktop_config.json\` to the file of that name under Settings, Developer.
Replace \`${placeholderFolder(server)}\` with this folder, and fill in \`env\`. Other hosts take the same command, arguments
and variables. A host that runs npm needs \`npm start --silent\`, because npm otherwise writes to standard output.

## Variables

An empty variable counts as unset. Without a credential, calls are sent bare, and a 401 names the variable to set.

| Variable | Holds | Secret |
| --- | --- | --- |
${variables.join("\n")}

## Flags

\`npm start -- --help\` lists them all.

| Flag | Effect |
| --- | --- |
| \`--mode auto\\|tools\\|search\` | Lists every tool, or lets the model search for them. \`auto\` searches in a large API. |
| \`--base-url URL\`, \`--token-url URL\` | Replace the API's address and its OAuth token endpoint |
| \`--credential SCHEME=VARIABLE\` | Reads a credential from a variable of your choice |
| \`--header 'Name: $VARIABLE'\` | Adds a header to every request |

A result that would flood the model's context is cut, and the tool \`read_resource\` reads the rest.

## Files

\`manifest.json\` describes the tools, and holds no secret. \`server.ts\` starts the server. The \`.js\` files are
Toolweft's runtime, bundled, with its libraries' licences at the end. When the API changes, export it again.
`;
}
