import { sql, type Kysely } from "kysely";

export async function credentialsAndSiteSettings(db: Kysely<unknown>, bytes: string): Promise<void> {
  const statements = [
    `create table credentials (
      hash text not null, kind text not null, player text not null references players (id) on delete cascade,
      label text, data text, created_at bigint, used_at bigint, expires_at bigint,
      primary key (hash, kind))`,
    `insert into credentials (hash, kind, player) select hash, 'token', player from keys`,
    `insert into credentials (hash, kind, player, expires_at) select hash, kind, player, expires_at from passes`,
    `create index credentials_by_player on credentials (player, kind)`,
    `create index credentials_by_expiry on credentials (expires_at) where expires_at is not null`,
    `drop table presences`,
    `create table presences (
      key text not null, process text not null references processes (id) on delete cascade, primary key (key, process))`,
    `create index presences_by_process on presences (process)`,
    `drop table keys`,
    `drop table passes`,
    `alter table deleted_keys add column revoked_from text`,
    `create index deleted_keys_by_player on deleted_keys (revoked_from) where revoked_from is not null`,
    `create table banned_accounts (hash text not null primary key, player text not null)`,

    `create table sign_ins (
      hash text not null primary key, key text not null, step text not null, data text not null,
      expires_at bigint not null)`,
    `create index sign_ins_by_expiry on sign_ins (expires_at)`,
    `create table invitations (hash text not null primary key, role text not null, expires_at bigint not null)`,

    `alter table players add column is_admitted integer not null default 0`,
    `alter table players add column is_operator integer not null default 0`,
    `create index players_operators on players (id) where is_operator = 1`,
    `alter table audit add column operator text`,

    `create table site_settings (name text not null primary key, value text not null, file ${bytes})`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
