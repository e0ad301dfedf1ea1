export { serveHttpFromFlags } from "./node/from-flags.ts";
export { createNodeHandler, type NodeHandler } from "./node/listener.ts";
export { type RedisOptions, redisStore } from "./node/redis-store.ts";
export { type HttpServer, type ListenOptions, serveHttp } from "./node/serve-http.ts";
