import { library } from "../../tsup.base.ts";

export default library("src/index.ts", "src/command.ts", "src/handlers.ts", "src/node.ts");
