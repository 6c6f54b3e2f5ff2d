import type { Services } from "../http/services.ts";

/** Call it for browsers that have been signed out. It closes their sockets, on every process. */
export function disconnectBrowsers({ roles, directory }: Services, keys: string[]): void {
  for (const key of keys) {
    roles.forget(key);
    directory.notifyAllProcesses({ type: "signed-out", key });
  }
  if (keys.length > 0) directory.notifyBrowsers(keys);
}
