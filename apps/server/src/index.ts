export { startServer, type RunningServer, type ServerParts } from "./server.ts";
export { readSettings, StartError, type Settings } from "./settings.ts";
