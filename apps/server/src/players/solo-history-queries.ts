import { refuse, type Parsed } from "@tilerace/engine";
import {
  MAX_HISTORY_BYTES,
  MAX_HISTORY_ENTRIES,
  type HistoryChanges,
  type HistoryEntry,
  type HistoryRefusal,
  type Instant,
  type SoloHistoryPage,
} from "@tilerace/protocol";
import type { Quota } from "../settings.ts";
import { exceededQuota } from "./quota-queries.ts";
import type { Database, Tables } from "../database/tables.ts";

/** What a row and its indexes take besides its id and value. A deleted solve keeps its row, so that it stays deleted. */
const ROW_BYTES = 100;

async function totalsOf(db: Database, owner: string): Promise<Tables["soloHistories"]> {
  const totals = await db.selectFrom("soloHistories").selectAll().where("owner", "=", owner).executeTakeFirst();
  return totals ?? { owner, restoredAt: 0, revision: 0, count: 0, bytes: 0 };
}

export async function readSoloHistory(db: Database, player: string, after: number): Promise<SoloHistoryPage> {
  const { revision: latest, count, restoredAt } = await totalsOf(db, player);
  const changed = db
    .selectFrom("soloEntries")
    .where("owner", "=", player)
    .where("revision", ">", after)
    .orderBy("revision");

  const sizes = await changed
    .where("revision", "<=", latest)
    .select(["revision", "size"])
    .limit(MAX_HISTORY_ENTRIES)
    .execute();
  let bytes = 0;
  const last = sizes.find(({ size }) => (bytes += size) >= MAX_HISTORY_BYTES) ?? sizes[MAX_HISTORY_ENTRIES - 1];
  const revision = last?.revision ?? latest;

  const rows = await changed.where("revision", "<=", revision).select(["kind", "id", "value"]).execute();
  const entries = rows.map(({ value, ...key }) => ({ ...key, value: JSON.parse(value ?? "null") }) as HistoryEntry);
  return { player, restoredAt, entries, revision, latest, count };
}

/** Tells every browser that the server may have lost changes which it had confirmed. */
export async function markRestored(db: Database, at: Instant): Promise<void> {
  await db.updateTable("soloHistories").set({ restoredAt: at }).execute();
}

/** Stores all of the entries or none, and returns the new revision. */
export async function saveSoloHistory(
  db: Database,
  owner: string,
  { after, entries }: HistoryChanges,
  quota: Quota,
  now: Instant,
): Promise<Parsed<number, HistoryRefusal>> {
  // Revisions follow the date, so that a server that was restored from a backup never uses one twice.
  const first = Math.max(after + 1, now);
  const rows = entries.map(({ kind, id, value }, index) => {
    const json = value && JSON.stringify(value);
    const size = ROW_BYTES + id.length + Buffer.byteLength(json ?? "");
    return { owner, kind, id, revision: first + index, size, value: json };
  });

  // This write locks the row, so one player's devices save one at a time.
  const totals = await db
    .insertInto("soloHistories")
    .values({ owner, restoredAt: 0, revision: 0, count: 0, bytes: 0 })
    .onConflict((conflict) => conflict.column("owner").doUpdateSet({ owner }))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (totals.revision !== after) return refuse("history-changed");
  if (rows.length === 0) return { ok: true, value: after };

  const replaced = await rowsReplacedBy(db, owner, entries);
  const added = sizeOf(rows) - sizeOf(replaced);
  const passed = await exceededQuota(db, "soloHistories", owner, added, quota);
  if (passed) return refuse(`${passed}-history-quota` as const);

  await db
    .insertInto("soloEntries")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["owner", "kind", "id"]).doUpdateSet((eb) => ({
        revision: eb.ref("excluded.revision"),
        size: eb.ref("excluded.size"),
        value: eb.ref("excluded.value"),
      })),
    )
    .execute();
  const { revision } = rows.at(-1)!;
  await db
    .updateTable("soloHistories")
    .set({ revision, count: totals.count + rows.length - replaced.length, bytes: totals.bytes + added })
    .where("owner", "=", owner)
    .execute();
  return { ok: true, value: revision };
}

async function rowsReplacedBy(db: Database, owner: string, entries: HistoryEntry[]): Promise<{ size: number }[]> {
  const rows: { size: number }[] = [];
  for (const kind of new Set(entries.map((entry) => entry.kind))) {
    const ids = entries.filter((entry) => entry.kind === kind).map(({ id }) => id);
    const own = db.selectFrom("soloEntries").select("size").where("owner", "=", owner);
    rows.push(...(await own.where("kind", "=", kind).where("id", "in", ids).execute()));
  }
  return rows;
}

function sizeOf(rows: { size: number }[]): number {
  return rows.reduce((sum, { size }) => sum + size, 0);
}
