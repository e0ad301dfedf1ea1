export { collect, collectPairs, positiveNumber, splitNamedUrls } from "@toolweft/server/command";
