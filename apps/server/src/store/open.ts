import type { Instant } from "@tilerace/protocol";
import type { Logger } from "pino";
import { openDatabase } from "../database/connection.ts";
import { upgrade } from "../database/upgrade.ts";
import { withDatabase } from "../database/with-database.ts";
import type { Settings } from "../settings.ts";
import { localStore } from "./local.ts";
import type { Store } from "./store.ts";
import { StoreThread } from "./thread.ts";

export interface OpenStore {
  store: Store;
  close(): Promise<void>;
}

/** Opens a server's database and upgrades it. SQLite blocks while it works, so it gets a thread of its own. */
export async function openStore(settings: Settings, log: Logger, now: () => Instant): Promise<OpenStore> {
  const onBackup = (file: string): void => log.info({ file }, "Made a backup before the upgrade");
  if (settings.databaseUrl) {
    const db = await openDatabase(settings, (opened) => upgrade(opened, settings, { now, onBackup }));
    return { store: localStore(db), close: () => db.destroy() };
  }

  const thread = new StoreThread({ settings, dateOffset: now() - Date.now() }, { log, onBackup });
  await thread.start();
  return thread;
}

/** For a command. It runs no races, so its queries stay on its own thread. */
export function withStore<Result>(settings: Settings, work: (store: Store) => Promise<Result>): Promise<Result> {
  return withDatabase(settings, (db) => work(localStore(db)));
}
