import { sql, type Kysely } from "kysely";

export async function homeworkOfRaces(db: Kysely<unknown>): Promise<void> {
  const statements = [
    `alter table races add column homework text`,
    // Nothing recorded a race's homework. Of those that its racer had been set, one that is still open is the safe guess.
    `update races set homework = (
      select occasions.id from seats
      join entrants on entrants.player = seats.player
      join occasions on occasions.id = entrants.occasion
      where seats.race = races.id and format = 'challenge' and created_at <= races.ended_at
      order by occasions.ended_at is null desc, created_at desc limit 1)
    where kind = 'homework'`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
