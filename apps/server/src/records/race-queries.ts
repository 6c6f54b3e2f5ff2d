import { isTooFast, PUZZLES, standingsOf } from "@tilerace/engine";
import type { Instant, Saved } from "@tilerace/protocol";
import { canSetBestTime, duelOf, type Racer, type Side } from "./eligibility.ts";
import { delayEndOf, type RaceRecord } from "./record.ts";
import { writeHosts } from "./delay-queries.ts";
import { dailyResultOf, finishAttempt } from "./daily-queries.ts";
import { isInLedger, writeEntry } from "./ledger-queries.ts";
import { pack } from "./packing.ts";
import { keepPictures } from "../pictures/queries.ts";
import { isPupilIn } from "../players/pupil-queries.ts";
import { existingPlayerId, playerFor } from "../players/queries.ts";
import { columns, prepared } from "../database/prepared.ts";
import { rateDuel, ratingChangeIn } from "./rating-queries.ts";
import { seasonAt } from "./season.ts";
import { voidRaces } from "./void-queries.ts";
import type { Database, Tables } from "../database/tables.ts";

const insertRace = prepared((db, race: Omit<Tables["races"], "voidedAt">) =>
  db
    .insertInto("races")
    .values({
      ...columns(race, ["id", "game", "mode", "kind", "width", "height", "homework", "tournament", "packed"]),
      ...columns(race, ["endedAt", "publicAt", "delayedUntil"]),
    })
    .onConflict((conflict) => conflict.column("id").doNothing()),
);

const insertSeat = prepared((db, seat: Tables["seats"]) =>
  db.insertInto("seats").values({
    ...columns(seat, ["race", "seat", "player", "botName", "alias", "bot", "ghost", "colour"]),
    ...columns(seat, ["place", "time", "score", "gaveUp", "tooFast", "ratingBefore", "ratingAfter"]),
    ...columns(seat, ["game", "endedAt", "publicAt"]),
    // They may have deleted their data while their ghost was racing.
    ghostOf: db.selectFrom("players").select("id").where("id", "=", seat.ghostOf),
  }),
);

const markRaced = prepared((db, { player, now }: { player: string; now: Instant }) =>
  db
    .updateTable("players")
    .set({ racedAt: now })
    .where("id", "=", player)
    .returning(["isBotAccount", "voidedAt", isPupilIn("players.id").as("isPupil")]),
);

const selectSaved = prepared((db, { race }: { race: string }) =>
  db
    .selectFrom("seats")
    .leftJoin("bestTimes as best", (join) =>
      join
        .onRef("best.player", "=", "seats.player")
        .onRef("best.race", "=", "seats.race")
        .onRef("best.time", "=", "seats.time"),
    )
    .leftJoin("ledger", (join) =>
      join
        .onRef("ledger.race", "=", "seats.race")
        .onRef("ledger.player", "=", "seats.player")
        .onRef("ledger.seat", "=", "seats.seat"),
    )
    .leftJoin("ratings", (join) =>
      join.onRef("ratings.player", "=", "seats.player").onRef("ratings.game", "=", "seats.game"),
    )
    .select(["seats.player", "ghostOf", "alias", "ratingBefore", "ratingAfter", "tooFast", "best.time as bestTime"])
    .select(["unrated", "isVoid", "outcome", "gaveUp", "isProvisional"])
    .select((eb) => eb.or([isPupilIn("seats.player"), isPupilIn("seats.ghostOf")]).as("isPupil"))
    .where("seats.race", "=", race)
    .orderBy("seats.seat"),
);

// Best times and head-to-head totals are updated as each race is saved, so that no request scans a player's history.

const upsertBestTime = prepared((db, run: Tables["bestTimes"]) => {
  const best = columns(run, ["time", "race", "at"]);
  return db
    .insertInto("bestTimes")
    .values({ ...columns(run, ["player", "game", "width", "height"]), ...best })
    .onConflict((conflict) =>
      conflict.columns(["player", "game", "width", "height"]).doUpdateSet(best).where("bestTimes.time", ">", run.time),
    );
});

const upsertRival = prepared((db, meeting: Omit<Tables["rivals"], "races">) =>
  db
    .insertInto("rivals")
    .values({ ...columns(meeting, ["player", "scope", "rival", "wins", "losses"]), races: 1 })
    .onConflict((conflict) =>
      conflict.columns(["player", "scope", "rival"]).doUpdateSet((eb) => ({
        races: eb("rivals.races", "+", 1),
        wins: eb("rivals.wins", "+", eb.ref("excluded.wins")),
        losses: eb("rivals.losses", "+", eb.ref("excluded.losses")),
      })),
    ),
);

/** Writes a race and all that follows from it. Writing it again changes nothing, and returns the same. */
export async function writeRace(db: Database, record: RaceRecord, endedAt: Instant): Promise<Saved> {
  // The ledger also knows the races that have since been deleted.
  if (await isInLedger(db, record.id)) return readSaved(db, record);

  const { id, kind, settings, seed, race, log, daily, homework = null, tournament = null } = record;
  const { game, rules } = race.setup;
  const { width, height } = settings;
  const delayedUntil = delayEndOf(record, endedAt);
  const dates = { endedAt, publicAt: daily?.endsAt ?? (record.isPublic ? (delayedUntil ?? endedAt) : null) };
  const packed = await pack({ rulesVersion: PUZZLES[game].rulesVersion, settings, seed, setup: race.setup, log });

  const inserted = await insertRace(db, {
    id,
    game,
    mode: rules.mode,
    kind,
    width,
    height,
    homework,
    tournament,
    delayedUntil,
    packed,
    ...dates,
  });
  if (!inserted.numAffectedRows) return readSaved(db, record);

  const racers = await lockPlayers(db, record, endedAt);
  await keepPictures(db, id, PUZZLES[game].uploadsIn(settings));
  await writeResult(db, record, racers, dates);
  const cheat = racers.find(({ voidedAt }) => voidedAt !== null && voidedAt >= endedAt - race.at);
  if (cheat) await voidRaces(db, [id], endedAt, cheat.player);
  await writeHosts(db, id, record.delay?.hosts ?? [], endedAt);
  const saved = await readSaved(db, record);
  // A race is not kept if everyone in it has been erased meanwhile.
  if (record.seats.some((seat) => seat.person) && racers.every(({ player }) => !player)) {
    await db.deleteFrom("races").where("id", "=", id).execute();
  }
  return saved;
}

type LockedRacer = Racer & Pick<Tables["players"], "voidedAt"> & { isPupil?: boolean };

type Dates = Pick<Tables["races"], "endedAt" | "publicAt">;

async function writeResult(db: Database, record: RaceRecord, racers: LockedRacer[], dates: Dates): Promise<void> {
  const { id, race, seats, settings } = record;
  const { game } = race.setup;
  const players = racers.map(({ player }) => player);
  const season = seasonAt(dates.endedAt);

  const isRated = record.kind === "quick" || record.isRated;
  // A rated race has no host to hide a name: an alias there only tells two of one name apart.
  const isHidden = seats.map(({ alias }) => alias && !isRated);
  // A head-to-head record would tell who is behind an alias, and would list a pupil.
  const duel = isHidden.some(Boolean) || racers.some(({ isPupil }) => isPupil) ? undefined : duelOf(record, racers);
  const rated = duel && isRated ? await rateDuel(db, game, season, duel) : [];
  const ratings = rated.map((each) => (typeof each === "object" ? each : undefined));
  if (duel) await updateRivals(db, duel, record.isPublic);

  const standings = standingsOf(race);
  for (const { seat, place, time, score, gaveUp } of standings) {
    const { person, name, colour, bot, ghost, ghostOf } = seats[seat]!;
    const hasAlias = isHidden[seat] && (players[seat] ?? (ghostOf && (await existingPlayerId(db, ghostOf))));
    await insertSeat(db, {
      race: id,
      seat,
      player: players[seat] ?? null,
      ghostOf: ghostOf || null,
      botName: person || ghostOf ? null : name,
      alias: hasAlias ? name : null,
      bot: bot ?? null,
      ghost: Number(ghost ?? false),
      colour,
      place,
      time: time ?? null,
      score,
      gaveUp: Number(gaveUp),
      tooFast: Number(isTooFast(race, seat)),
      ratingBefore: ratings[seat]?.before ?? null,
      ratingAfter: ratings[seat]?.after ?? null,
      game,
      ...dates,
    });
  }

  const { width, height } = settings;
  for (const { seat, place, time } of standings) {
    const player = players[seat];
    if (player === undefined) continue;
    const run = { player, game, width, height, race: id };
    const isFinished = time !== undefined && !isTooFast(race, seat);
    const isTimed = isFinished && canSetBestTime(record, seat);
    if (isFinished && record.daily) await finishAttempt(db, player, id, time);
    if (isTimed) await upsertBestTime(db, { ...run, time, at: dates.endedAt });

    const { points = null, certainty = 0, qualifying = 0 } = ratings[seat] ?? {};
    const result = rated[seat];
    await writeEntry(db, {
      ...run,
      seat,
      endedAt: dates.endedAt,
      season,
      place,
      points,
      certainty,
      qualifying,
      time: isTimed ? time : null,
      rival: duel?.[1 - seat]!.player ?? null,
      outcome: duel?.[seat]!.outcome ?? null,
      isPublic: Number(record.isPublic),
      unrated: typeof result === "string" ? result : isRated && !duel ? reasonForNoDuel(record, racers) : null,
      isVoid: 0,
    });
  }
}

function reasonForNoDuel({ race }: RaceRecord, racers: Racer[]): Tables["ledger"]["unrated"] {
  if (racers.some(({ isBotAccount }) => isBotAccount)) return "bot";
  return racers.some((_, seat) => isTooFast(race, seat)) ? "too-fast" : null;
}

/** By seat. Locking the rows serialises two results for one player. Sorting them prevents a deadlock. */
async function lockPlayers(db: Database, { seats }: RaceRecord, now: Instant): Promise<LockedRacer[]> {
  const players: (string | undefined)[] = [];
  for (const { person, name } of seats) players.push(person && (await playerFor(db, person, name, now)));

  const existing = new Map<string | undefined, LockedRacer>();
  for (const player of players.filter((each) => each !== undefined).toSorted()) {
    const [row] = (await markRaced(db, { player, now })).rows;
    if (row)
      existing.set(player, {
        player,
        isBotAccount: Boolean(row.isBotAccount),
        isPupil: Boolean(row.isPupil),
        voidedAt: row.voidedAt,
      });
  }
  return players.map((player) => existing.get(player) ?? { player: undefined, isBotAccount: false, voidedAt: null });
}

async function readSaved(db: Database, { id, race, daily, settings }: RaceRecord): Promise<Saved> {
  const { rows } = await selectSaved(db, { race: id });
  const seats: Saved["seats"] = rows.map((row) => ({
    // Everyone in the room gets this.
    player: row.alias === null && !row.isPupil ? (row.player ?? row.ghostOf ?? undefined) : undefined,
    rating: ratingChangeIn(row),
    ...(row.ratingAfter !== null && row.isProvisional === 1 && { isProvisional: true }),
    ...(row.outcome === 1 && rows.every(({ gaveUp }) => gaveUp) && { hasOutlasted: true }),
    unrated: row.isVoid ? ("void" as const) : (row.unrated ?? undefined),
    tooFast: Boolean(row.tooFast),
    best: row.bestTime !== null,
  }));

  for (const [index, seat] of seats.entries()) {
    if (!seat.best) continue;
    const runs = db
      .selectFrom("ledger")
      .select("time")
      .where("player", "=", rows[index]!.player)
      .where("race", "!=", id);
    const alike = runs.where((eb) =>
      eb.and({ game: race.setup.game, width: settings.width, height: settings.height, isVoid: 0 }),
    );
    const former = await alike.where("time", "is not", null).orderBy("time").limit(1).executeTakeFirst();
    if (former) seat.formerBest = former.time!;
  }

  const player = rows[0]?.player;
  if (!daily || !player) return { seats };
  return { seats, daily: await dailyResultOf(db, { day: daily.day, game: race.setup.game }, player, id) };
}

/** Adds one race between two players to both their head-to-head records. */
async function updateRivals(db: Database, sides: Side[], isPublic: boolean): Promise<void> {
  const scopes: Tables["rivals"]["scope"][] = isPublic ? ["all", "public"] : ["all"];
  for (const [index, { player, outcome }] of sides.entries()) {
    const rival = sides[1 - index]!.player;
    if (!player || !rival) return;
    const meeting = { player, rival, wins: Number(outcome > 0), losses: Number(outcome < 0) };
    for (const scope of scopes) await upsertRival(db, { scope, ...meeting });
  }
}
