import { sql, type Kysely } from "kysely";

export async function journal(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `create table processes (id text not null primary key, clock bigint not null)`,

    `create table rooms (
      code text not null primary key, process text references processes (id), owner integer not null,
      stopped_at bigint, state text not null)`,
    `create index rooms_by_process on rooms (process)`,
    `create index rooms_stopped on rooms (code) where stopped_at is not null`,

    `create table batches (
      room text not null references rooms (code) on delete cascade, start integer not null, events text not null)`,
    `create index batches_by_room on batches (room)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
