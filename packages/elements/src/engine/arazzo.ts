// Imported on demand, so that an API without workflows opens without them.
export { joinArazzo } from "@toolweft/arazzo";
