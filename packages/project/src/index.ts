export { type App, type Entry, HOST_APPS, type HostApp, type HostEntry, type Launch } from "./hosts/apps.ts";
export { type HostConfig, type HostConfigOptions, hostConfig } from "./hosts/host-config.ts";
export { type MergeOptions, mergeHostConfig } from "./hosts/merge.ts";
export { writeMcpBundle } from "./project/write-bundle.ts";
export { type Files, writeMcpProject } from "./project/write-project.ts";
export { zipFiles } from "./project/zip.ts";
export { projectName } from "./server-name.ts";
export { serverVariables } from "./variables.ts";
