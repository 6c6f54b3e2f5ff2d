import { brotliDecompressSync } from "node:zlib";
import { sql, type Kysely } from "kysely";

const ROWS_AT_ONCE = 500;

type Db = Kysely<unknown>;

/** The names and pairs that a deck has had in races. Each pair is JSON. */
type Words = Map<string, { names: Set<string>; pairs: Set<string> }>;

interface Pair {
  a: { text?: string; picture?: string };
  b: { text?: string; picture?: string };
}

export async function erasure(db: Db): Promise<void> {
  const statements = [
    `create table erasures (
      id text not null primary key, at bigint not null, news text, subjects text, expires_backups integer not null)`,
    `create index erasures_open on erasures (at) where news is not null`,
    `alter table deleted_keys add column is_reusable integer not null default 0`,
    `alter table players add column avatar integer`,

    `create table struck_names (
      player text not null references players (id) on delete cascade, name text not null, primary key (player, name))`,
    `insert into struck_names select id, struck_name from players where struck_name is not null`,
    `update players set struck_name = null where struck_name is not null`,

    `create table deck_makers (deck text not null primary key, player text references players (id) on delete set null)`,
    `create index deck_makers_by_player on deck_makers (player)`,
    `create table race_decks (race text not null primary key references races (id) on delete cascade, deck text not null)`,
    `create index race_decks_by_deck on race_decks (deck)`,
    `create table contest_decks (
      occasion text not null references occasions (id) on delete cascade, deck text not null,
      primary key (occasion, deck))`,
    `create index contest_decks_by_deck on contest_decks (deck)`,

    `update audit set summary = 'The player has since deleted their data.'
      where type in ('ban', 'unban', 'rename', 'purge') and target not in (select id from players)`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);

  await listEarlierStruckNames(db);
  await listDecksOfContests(db, await listDecksOfRaces(db));
  await listMakers(db);
}

/** Only the latest was kept with the player, but the audit log has them all. */
async function listEarlierStruckNames(db: Db): Promise<void> {
  const { rows } = await sql<{ id: string; name: string; summary: string }>`
    select players.id, name, summary from audit join players on players.id = target where type = 'rename'`.execute(db);
  for (const { id, name, summary } of rows) {
    const struck = /^Renamed "(.+)" to ".*"\.$/s.exec(summary)?.[1];
    if (struck && struck !== name)
      await sql`insert into struck_names values (${id}, ${struck}) on conflict do nothing`.execute(db);
  }
}

/** Until now a race named its deck only inside its packed replay. */
async function listDecksOfRaces(db: Db): Promise<Words> {
  const words: Words = new Map();
  for (let last: string | undefined = ""; last !== undefined;) {
    const { rows }: { rows: { id: string; packed: Buffer }[] } = await sql<{ id: string; packed: Buffer }>`
      select id, packed from races where game = 'link' and id > ${last} order by id limit ${ROWS_AT_ONCE}`.execute(db);
    for (const { id, packed } of rows) {
      const json = brotliDecompressSync(packed);
      const { settings } = JSON.parse(`${json.toString("utf8", 0, json.indexOf(',"gaps":['))}}`) as {
        settings: { deck?: string; deckName?: string; hand?: { pairs: Pair[] } };
      };
      const { deck, deckName, hand } = settings;
      if (!deck || deck.startsWith("starter-")) continue;

      await sql`insert into race_decks values (${id}, ${deck})`.execute(db);
      const known = words.get(deck) ?? { names: new Set(), pairs: new Set() };
      words.set(deck, known);
      if (deckName) known.names.add(deckName);
      for (const pair of hand?.pairs ?? []) known.pairs.add(keyOf(pair));
    }
    last = rows.at(-1)?.id;
  }
  return words;
}

/** A report never named its deck. It is one that its entrants raced on, and whose name or pairs it shows. */
async function listDecksOfContests(db: Db, words: Words): Promise<void> {
  const { rows } = await sql<{ id: string; format: string; title: string; deck: string }>`
    select distinct occasions.id, format, title, deck from occasions
    join entrants on entrants.occasion = occasions.id
    join seats on seats.player = entrants.player
    join race_decks on race_decks.race = seats.race`.execute(db);

  for (const { id, format, title, deck } of rows) {
    const { names, pairs } = words.get(deck)!;
    const heats = await sql<{ results: string }>`select results from heats where occasion = ${id}`.execute(db);
    const results = heats.rows.flatMap((row) => JSON.parse(row.results) as { missed?: { pair: Pair }[] }[]);
    const hasPairs = results.some(({ missed }) => missed?.every(({ pair }) => pairs.has(keyOf(pair))));
    if (hasPairs || (format === "room" && names.has(title)))
      await sql`insert into contest_decks values (${id}, ${deck})`.execute(db);
  }
}

/** The maker of a deck that has been deleted was not kept. A report of it names them, and so do its pictures. */
async function listMakers(db: Db): Promise<void> {
  const { rows } = await sql<{ removed: string }>`select removed from audit where removed <> '[]'`.execute(db);
  const ids = rows.flatMap(({ removed }) => JSON.parse(removed) as string[]);
  const statements = [
    sql`select id, owner from decks where true`,
    ...ids.filter((id) => !id.startsWith("up-")).map((id) => sql`values (${id}, null)`),
    sql`select subject, player from reports where kind = 'deck'`,
    sql`select deck, min(owner) from race_decks
      join race_pictures on race_pictures.race = race_decks.race join pictures on pictures.id = picture
      where true group by deck having count(distinct owner) = 1`,
  ];
  for (const makers of statements) await sql`insert into deck_makers ${makers} on conflict do nothing`.execute(db);

  // The next start then finishes what earlier deletions left, in replays and in the database's free pages.
  const news = JSON.stringify([{ type: "taken-down", ids }]);
  await sql`insert into erasures select 'upgrade', 0, ${news}, ${JSON.stringify(ids)}, 0 from dates`.execute(db);
}

function keyOf({ a, b }: Pair): string {
  return JSON.stringify([a.text, a.picture, b.text, b.picture]);
}
