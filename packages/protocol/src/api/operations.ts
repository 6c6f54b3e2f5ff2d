import * as z from "zod/mini";
import { doc, instant, millis } from "../schema-parts.ts";
import { Flag, route } from "./route.ts";

const count = z.int();
const bytes = doc("Bytes", count);

export const SiteCounts = z.record(
  z.enum(["processes", "rooms", "players", "races", "pictures", "decks", "reports"]),
  count,
);
export type SiteCounts = z.infer<typeof SiteCounts>;

const processStatus = z.object({ uptime: millis, memory: bytes, rooms: count, connections: count });

export const AdminStatus = z.object({
  version: z.string(),
  database: z.enum(["SQLite", "PostgreSQL"]),
  isDatabaseUp: z.boolean(),
  process: doc("The process that answered", processStatus),
  counts: doc("Absent while the database is down", z.optional(SiteCounts)),
});
export type AdminStatus = z.infer<typeof AdminStatus>;

export const Backup = z.object({
  id: z.string(),
  name: doc("Its file's name", z.string()),
  kind: z.enum(["scheduled", "manual", "before-upgrade"]),
  at: doc("When it was begun", instant),
  bytes,
});
export type Backup = z.infer<typeof Backup>;

export const BackupStatus = z.object({
  folder: z.string(),
  every: millis,
  keep: count,
  files: doc("Newest first", z.array(Backup)),
  isRunning: doc("The process that answered is making one.", z.boolean()),
  problem: doc("Set while backups fail or are overdue", z.optional(z.string())),
});
export type BackupStatus = z.infer<typeof BackupStatus>;

export const Disk = z.object({
  holds: z.array(z.enum(["database", "backups"])),
  free: bytes,
  size: bytes,
  isLow: z.boolean(),
});
export type Disk = z.infer<typeof Disk>;

export const StorageStatus = z.object({
  backups: doc("Absent with `BACKUPS=off`", z.optional(BackupStatus)),
  disks: doc("PostgreSQL's own disk is not among them.", z.array(Disk)),
  clusterHost: doc("In a cluster, the machine whose folder and disks these are", z.optional(z.string())),
});
export type StorageStatus = z.infer<typeof StorageStatus>;

/** How a long job ended. Its reply's status is sent before that is known. */
export const JobOutcome = z.object({ ok: z.boolean(), summary: doc("In a sentence", z.string()) });
export type JobOutcome = z.infer<typeof JobOutcome>;

export const ProxyFinding = z.object({
  kind: z.enum([
    "no-websockets",
    "host-hidden",
    "wrong-scheme",
    "address-hidden",
    "trusts-too-few",
    "trusts-too-many",
    "trusts-no-proxy",
    "public-url",
  ]),
  isFault: doc("False for what may well be meant", z.boolean()),
  title: z.string(),
  detail: doc("What was seen, and what follows from it", z.string()),
  remedies: z.array(z.object({ advice: z.string(), lines: doc("Of settings, or of a proxy's file", z.string()) })),
});
export type ProxyFinding = z.infer<typeof ProxyFinding>;

export const ProxyDiagnosis = z.object({
  address: doc("The address that the server takes for the caller's", z.string()),
  proxies: doc("How many the request seems to have passed", count),
  findings: z.array(ProxyFinding),
});
export type ProxyDiagnosis = z.infer<typeof ProxyDiagnosis>;

export const OPERATIONS_ROUTES = {
  "GET admin/status": route(
    { access: "operator", despite: ["outage"], reply: AdminStatus },
    "The server's version, health and counts.",
  ),
  "GET admin/storage": route(
    { access: "operator", despite: ["outage"], reply: StorageStatus },
    "The backups, and the free space on the disks.",
  ),
  "POST admin/backups": route(
    { access: "operator", reply: JobOutcome },
    "Makes a backup. Until it is made, the reply sends a space every few seconds.",
  ),
  "GET admin/backups/:id": route(
    { access: "operator", reply: { mediaTypes: { sqlite: "application/vnd.sqlite3" } } },
    "A backup's file.",
  ),
  "POST admin/backups/:id/check": route(
    { access: "operator", reply: JobOutcome },
    "Restores a backup into a scratch folder, and says what it holds or what is wrong. It sends spaces meanwhile too.",
  ),
  "GET admin/proxy": route(
    {
      access: "operator",
      despite: ["outage"],
      query: z.object({ site: z.optional(z.url({ protocol: /^https?$/ })), socketFailed: Flag }),
      reply: ProxyDiagnosis,
    },
    "What this request shows of a wrong proxy set-up. `site` is the site's address as the caller sees it, and `socketFailed` says that they could open no WebSocket.",
  ),
};
