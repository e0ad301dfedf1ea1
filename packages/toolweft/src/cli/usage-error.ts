export { UsageError } from "@toolweft/server/command";
