import { library } from "../../tsup.base.ts";

// An entry becomes a file of its own, so a bundle that never calls `parseArazzo` leaves the YAML parser out.
export default library("src/index.ts", "src/runner.ts", "src/parse-arazzo.ts", "src/load-arazzo.ts");
