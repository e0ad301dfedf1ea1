export { type McpIncoming, type McpServer, type RegisterOptions, registerHandlers } from "./register-handlers.ts";
