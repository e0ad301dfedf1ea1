import { type Contender, installed, TOOLWEFT } from "../inputs.ts";
import { costRows, interleave, type Suite } from "../measure.ts";
import { type Cost, newFolder, runNode, saved } from "../processes.ts";

const SHORT = 3;
const LONG = 503;

const commands: Record<Contender, (file: string) => string[]> = {
  ours: (file) => [TOOLWEFT, "call", file, "walk"],
  peer: (file) => [installed("@redocly/cli/bin/cli.js"), "respect", file, "--workflow", "walk"],
};
const QUIET = { REDOCLY_TELEMETRY: "off", REDOCLY_SUPPRESS_UPDATE_NOTICE: "true" };

export const description = (url: string, method = "get"): string => `openapi: 3.0.3
info: { title: Pets, version: "1" }
servers: [{ url: "${url}" }]
paths:
  /pets/{id}:
    ${method}:
      operationId: getPet
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      responses:
        "200": { description: A pet, content: { application/json: { schema: { type: object } } } }
`;

/** Each step uses the one before it, and checks a status and a field. */
export const workflow = (steps: number): string => `arazzo: 1.0.1
info: { title: Walk, version: "1" }
sourceDescriptions: [{ name: pets, type: openapi, url: ./pets.yaml }]
workflows:
  - workflowId: walk
    steps:${Array.from({ length: steps }, (_, index) => step(index)).join("")}
`;

const step = (index: number): string => `
      - stepId: s${index}
        operationId: getPet
        parameters: [{ name: id, in: path, value: ${index > 0 ? `$steps.s${index - 1}.outputs.id` : 1} }]
        successCriteria: [{ condition: $statusCode == 200 }, { condition: "$response.body#/status == 'available'" }]
        outputs: { id: "$response.body#/id" }`;

/** Whole processes. A further step is the difference between a long and a short workflow. */
export const workflows: Suite = async function* ({ api, rounds }) {
  const folder = newFolder();
  saved("pets.yaml", description(api.url), folder);
  const run = (contender: Contender, steps: number): Promise<Cost> => {
    const file = saved("walk.arazzo.yaml", workflow(steps), folder);
    return api.expecting(steps, () => runNode(commands[contender](file), QUIET));
  };
  const figures = await interleave(rounds, async (contender) => {
    const short = await run(contender, SHORT);
    return { ...short, further: ((await run(contender, LONG)).ms - short.ms) / (LONG - SHORT) };
  });
  yield* costRows("A three-step workflow, whole process", "Respect", figures, { ms: 4 });
  yield { measure: "  each further step", unit: "ms", peerName: "Respect", target: 5, ...figures("further") };
};
