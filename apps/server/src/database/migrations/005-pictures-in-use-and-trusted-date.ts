import { brotliDecompressSync } from "node:zlib";
import { sql, type Kysely } from "kysely";

const RACES_AT_ONCE = 500;

export async function picturesInUseAndTrustedDate(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `create table race_pictures (
      race text not null references races (id) on delete cascade, picture text not null,
      primary key (race, picture))`,
    `create index race_pictures_by_picture on race_pictures (picture)`,

    `create table dates (id integer not null primary key, trusted bigint not null, doubted bigint)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
  await listPicturesOfRaces(db);
}

/** Until now a race named its picture only inside its packed replay. */
async function listPicturesOfRaces(db: Kysely<unknown>): Promise<void> {
  for (let last: string | undefined = ""; last !== undefined;) {
    const { rows }: { rows: { id: string; packed: Buffer }[] } = await sql<{ id: string; packed: Buffer }>`
      select id, packed from races
      where game = 'slide' and id > ${last} and exists (select 1 from pictures)
      order by id limit ${RACES_AT_ONCE}`.execute(db);
    for (const { id, packed } of rows) {
      const picture = /"picture":"(up-[\w-]+)"/.exec(brotliDecompressSync(packed).toString())?.[1];
      if (picture) await sql`insert into race_pictures values (${id}, ${picture})`.execute(db);
    }
    last = rows.at(-1)?.id;
  }
}
