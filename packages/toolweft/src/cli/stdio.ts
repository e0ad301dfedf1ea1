// Named here so that the bundle loads these without the rest of the server.
export { reasonToSearch, serveStdio } from "@toolweft/server";
