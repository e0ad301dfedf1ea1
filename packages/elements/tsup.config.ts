import { library } from "../../tsup.base.ts";
import { bundleForBrowsers } from "./src/build/bundle-for-browsers.ts";

export default { ...library("src/index.ts"), onSuccess: bundleForBrowsers };
