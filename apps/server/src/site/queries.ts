import type { Instant, SiteSettings } from "@tilerace/protocol";
import type { Database, Tables } from "../database/tables.ts";
import { recordAction, type Actor } from "../moderation/audit-queries.ts";
import { secret } from "../secrets.ts";

/** What the operator has changed on the page. `logo` is a stamp, which each new logo changes. */
export type StoredSettings = Partial<SiteSettings> & { logo?: string; formerAccessCode?: string };

export async function readSiteSettings(db: Database): Promise<StoredSettings> {
  const rows = await db.selectFrom("siteSettings").select(["name", "value"]).orderBy("name").execute();
  return Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
}

export async function changeSiteSettings(
  db: Database,
  changes: Partial<SiteSettings>,
  actor: Actor,
  at: Instant,
): Promise<void> {
  const { accessCode: former } = await readSiteSettings(db);
  for (const [name, value] of Object.entries(changes)) {
    // The audit log can be read without the access code, so it never holds one.
    const shown = name === "accessCode" && value !== "" ? "a new code" : JSON.stringify(value);
    await recordAction(db, actor, { at, type: "settings", target: name, summary: `Set ${name} to ${shown}.` });
    await write(db, { name, value: JSON.stringify(value), file: null });
    if (name === "accessCode" && former)
      await write(db, { name: "formerAccessCode", value: JSON.stringify(former), file: null });
  }
}

export async function setLogo(db: Database, webp: Uint8Array | null, actor: Actor, at: Instant): Promise<void> {
  await recordAction(db, actor, {
    at,
    type: "settings",
    target: "logo",
    summary: webp ? "Set the logo." : "Removed the logo.",
  });
  await write(db, { name: "logo", value: JSON.stringify(webp ? secret() : ""), file: webp && Buffer.from(webp) });
}

export async function readLogo(db: Database): Promise<Uint8Array | undefined> {
  return (
    (await db.selectFrom("siteSettings").select("file").where("name", "=", "logo").executeTakeFirst())?.file ??
    undefined
  );
}

async function write(db: Database, row: Tables["siteSettings"]): Promise<void> {
  await db
    .insertInto("siteSettings")
    .values(row)
    .onConflict((conflict) => conflict.column("name").doUpdateSet(row))
    .execute();
}
