import { parentPort, workerData } from "node:worker_threads";
import type { Millis } from "@tilerace/engine";
import { openDatabase } from "../database/connection.ts";
import type { Database } from "../database/tables.ts";
import { upgrade } from "../database/upgrade.ts";
import type { Settings } from "../settings.ts";
import { StartError } from "../start-error.ts";
import { runCall } from "./local.ts";
import type { Call } from "./store.ts";

// The program of the thread that runs SQLite. `thread.ts` starts it.

export interface WorkerData {
  settings: Settings;
  /** How far the server's date is ahead of this machine's. */
  dateOffset: Millis;
}

export type Request = Call | "open" | "close";

/** An error as plain data. Cloning it would drop its class and its code. */
export interface Failure {
  message: string;
  stack?: string;
  code?: string;
  cause?: Failure;
  isStartError: boolean;
}

export type Reply = { id: number; value?: unknown; failure?: Failure } | { backupFile: string };

const { settings, dateOffset } = workerData as WorkerData;
const reply = (message: Reply): void => parentPort!.postMessage(message);
let db: Database;
let queue = Promise.resolve();

async function perform(request: Request): Promise<unknown> {
  if (request === "close") return db.destroy();
  if (request !== "open") return runCall(db, request);
  const parts = { now: () => Date.now() + dateOffset, onBackup: (backupFile: string) => reply({ backupFile }) };
  db = await openDatabase(settings, (opened) => upgrade(opened, settings, parts));
  return undefined;
}

async function answer(id: number, request: Request): Promise<void> {
  try {
    reply({ id, value: await perform(request) });
  } catch (error) {
    reply({ id, failure: failureOf(error as Error) });
  }
}

function failureOf(error: NodeJS.ErrnoException): Failure {
  const { message, stack, code } = error;
  const cause = error.cause instanceof Error ? failureOf(error.cause) : undefined;
  return { message, stack, code, cause, isStartError: error instanceof StartError };
}

parentPort!.on("message", ({ id, request }: { id: number; request: Request }) => {
  queue = queue.then(() => answer(id, request));
});
