import type { Options } from "tsup";
import { library } from "../../tsup.base.ts";
import { bundleCli } from "./src/launch/bundle-cli.ts";
import { copyPage } from "./src/launch/copy-page.ts";

const launcher: Options = { entry: ["src/launch/launch.ts"], format: "cjs", target: "node26", onSuccess: bundleCli };

export default [{ ...library("src/index.ts"), clean: false, onSuccess: async () => copyPage() }, launcher];
