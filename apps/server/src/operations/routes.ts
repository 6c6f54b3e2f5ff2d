import { open } from "node:fs/promises";
import { hostname } from "node:os";
import { basename } from "node:path";
import type { Millis } from "@tilerace/engine";
import type { JobOutcome } from "@tilerace/protocol";
import type { Response } from "express";
import manifest from "../../../../package.json" with { type: "json" };
import { JsonPieces, type Handlers } from "../http/handler.ts";
import { found, Refused } from "../http/refusal.ts";
import type { Services } from "../http/services.ts";
import { isInContainer } from "../site/lan.ts";
import { withTimeout } from "../timeout.ts";
import type { BackupKeeper } from "./backup-keeper.ts";
import { readDisks } from "./disks.ts";
import { diagnoseProxy } from "./proxy-diagnosis.ts";
import type { Operator } from "../auth/requester.ts";

const PROGRESS_INTERVAL: Millis = 2000;
/** nginx would hold back a job's spaces, and put a copy of a backup on its own disk. */
const UNBUFFERED = { "X-Accel-Buffering": "no" };

export function operationsRoutes(services: Services): Handlers<"operations"> {
  const { settings, store, directory, health, backups, calendar, ignoreFailure, unlessSlow } = services;

  function keeper(): BackupKeeper {
    if (!backups) throw new Refused(409, "backups-off");
    return backups;
  }

  /** A backup matters most while the database is failing, so it does not wait for the audit log. */
  async function record({ actor }: Operator, target: string, summary: string): Promise<void> {
    await unlessSlow(store.audit.recordAction(actor, { at: calendar.now(), type: "backup", target, summary }));
  }

  return {
    "GET admin/status": async () => {
      const isDatabaseUp = await health.isDatabaseUp();
      return {
        version: manifest.version,
        database: settings.databaseUrl ? "PostgreSQL" : "SQLite",
        isDatabaseUp,
        process: {
          uptime: Math.round(process.uptime() * 1000),
          memory: process.memoryUsage.rss(),
          ...directory.load(),
        },
        counts: isDatabaseUp ? await ignoreFailure(store.overview.countAll()) : undefined,
      };
    },
    "GET admin/storage": async () => ({
      backups: await backups?.status(),
      disks: await readDisks(settings),
      clusterHost: settings.redisUrl && hostname(),
    }),
    "POST admin/backups": async ({ requester, response }) => {
      const job = keeper().backUpNow();
      await record(requester, "new", "Started a backup.");
      return replyWhenDone(response, job);
    },
    "GET admin/backups/:id": async ({ requester, params, response }) => {
      const { file, bytes } = found(await keeper().find(params.id));
      await record(requester, params.id, `Downloaded ${basename(file)}.`);
      // Once it is open, it can be read to its end even if it is deleted.
      const stream = (await open(file)).createReadStream();
      response.set(UNBUFFERED);
      return { name: basename(file, ".sqlite"), stream, length: bytes };
    },
    "POST admin/backups/:id/check": async ({ params, response }) =>
      replyWhenDone(response, keeper().check(found(await keeper().find(params.id)))),
    "GET admin/proxy": ({ query, request: { headers, httpVersion, socket, protocol, host } }) => {
      const site = found(URL.parse(query.site ?? `${protocol}://${host}${settings.basePath}/`) ?? undefined);
      const seen = { site, hasSocketFailed: query.socketFailed ?? false, peer: socket.remoteAddress ?? "" };
      return diagnoseProxy({ ...seen, headers, httpVersion, isInContainer: isInContainer() }, settings);
    },
  };
}

/**
 * JSON may start with spaces, and they keep a proxy from timing out. Polling would not do, as in a cluster it may reach
 * another process. The job goes on if the caller hangs up.
 */
function replyWhenDone(response: Response, job: Promise<JobOutcome>): JsonPieces {
  async function* pieces(): AsyncGenerator<string> {
    let outcome: JobOutcome | undefined;
    do yield " ";
    while (!(outcome = await withTimeout(job, PROGRESS_INTERVAL)));
    yield JSON.stringify(outcome);
  }
  response.set(UNBUFFERED);
  return new JsonPieces(pieces());
}
