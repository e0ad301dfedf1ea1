import { library } from "../../tsup.base.ts";
import { writeBundles } from "./src/build/write-bundles.ts";

export default { ...library("src/index.ts", "src/types.ts"), external: ["#bundles"], onSuccess: writeBundles };
