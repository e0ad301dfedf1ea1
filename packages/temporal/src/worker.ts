export { startWorker, type TemporalWorker, type TemporalWorkerOptions } from "./worker/start-worker.ts";
