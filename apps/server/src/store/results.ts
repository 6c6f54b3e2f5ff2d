import { isTooFast, PUZZLES, standingsOf } from "@tilerace/engine";
import type { Instant, RatingChange, Saved } from "@tilerace/protocol";
import { canSetBestTime, isContest, ranksOf } from "../competition/merit.ts";
import type { RaceRecord } from "../competition/record.ts";
import { dailyResultOf, finishAttempt } from "./daily.ts";
import { holdClaim, type Claim } from "./journal.ts";
import { pack } from "./packing.ts";
import { ensurePlayer } from "./players.ts";
import { ratePlayers } from "./ratings.ts";
import { summariesOf } from "./summaries.ts";
import type { Database } from "./tables.ts";
import { countMeeting, offerBestTime } from "./totals.ts";
import { briefTransaction } from "./transactions.ts";

/**
 * Writes a race and all that follows from it, or nothing. Saving it again changes nothing, and gives the same answer.
 * With a claim that no longer stands, it throws NotOwner.
 */
export async function saveRace(db: Database, record: RaceRecord, endedAt: Instant, claim?: Claim): Promise<Saved> {
  const { id, kind, settings, seed, race, log, daily } = record;
  const { game, rules } = race.setup;
  const packed = await pack({ rulesVersion: PUZZLES[game].rulesVersion, settings, seed, setup: race.setup, log });
  const publicAt = daily?.endsAt ?? (record.isPublic ? endedAt : null);

  return briefTransaction(db, async (trx) => {
    if (claim) await holdClaim(trx, claim);
    const { width, height } = settings;
    const isNew = await trx
      .insertInto("races")
      .values({ id, game, mode: rules.mode, kind, width, height, endedAt, publicAt, packed })
      .onConflict((conflict) => conflict.column("id").doNothing())
      .returning("id")
      .executeTakeFirst();
    if (isNew) await writeResult(trx, record, { endedAt, publicAt });
    return readSaved(trx, record);
  });
}

interface Dates {
  endedAt: Instant;
  publicAt: Instant | null;
}

async function writeResult(db: Database, record: RaceRecord, dates: Dates): Promise<void> {
  const { id, race, seats, settings } = record;
  const { game } = race.setup;
  const players = await lockPlayers(db, record, dates.endedAt);

  // One player on two devices is no contest.
  const rivals = new Set(players.filter((player) => player !== undefined));
  const isDuel = isContest(record) && seats.length === 2 && rivals.size === 2;
  let ratings: RatingChange[] = [];
  if (isDuel) await countMeeting(db, [...rivals], ranksOf(record), record.isPublic);
  if (isDuel && record.kind === "quick") ratings = await ratePlayers(db, game, [...rivals], ranksOf(record));

  const standings = standingsOf(race);
  const rows = standings.map(({ seat, place, time, score, gaveUp }) => {
    const { key, name, colour, bot, ghost, ghostOf } = seats[seat]!;
    return {
      race: id,
      seat,
      player: players[seat] ?? null,
      // They may have deleted their data while their ghost was racing.
      ghostOf: ghostOf ? db.selectFrom("players").select("id").where("id", "=", ghostOf) : null,
      botName: key || ghostOf ? null : name,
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
    };
  });
  await db.insertInto("seats").values(rows).execute();

  for (const { seat, time } of standings) {
    const player = players[seat];
    if (player === undefined || time === undefined || isTooFast(race, seat)) continue;
    if (record.daily) await finishAttempt(db, player, id, time);
    if (canSetBestTime(record, seat)) {
      const { width, height } = settings;
      await offerBestTime(db, { player, game, width, height, time, race: id, at: dates.endedAt });
    }
  }
}

/** By seat. Writing to their rows, always in the same order, makes two results for one player take turns. */
async function lockPlayers(db: Database, { seats }: RaceRecord, now: Instant): Promise<(string | undefined)[]> {
  const players: (string | undefined)[] = [];
  for (const { key, name } of seats) players.push(key && (await ensurePlayer(db, key, name, now)));
  for (const player of players.filter((each) => each !== undefined).toSorted()) {
    await db.updateTable("players").set({ racedAt: now }).where("id", "=", player).execute();
  }
  return players;
}

async function readSaved(db: Database, { id, race, daily }: RaceRecord): Promise<Saved> {
  const [summary] = await summariesOf(db, [id]);
  const bests = await db
    .selectFrom("seats")
    .innerJoin("bestTimes", "bestTimes.player", "seats.player")
    .select("seat")
    .where("seats.race", "=", id)
    .whereRef("bestTimes.race", "=", "seats.race")
    .whereRef("bestTimes.time", "=", "seats.time")
    .execute();
  const seats = summary!.racers.map(({ player, rating, tooFast }, seat) => ({
    player,
    rating,
    tooFast,
    best: bests.some((best) => best.seat === seat),
  }));

  const player = seats[0]?.player;
  if (!daily || !player) return { seats };
  return { seats, daily: await dailyResultOf(db, { day: daily.day, game: race.setup.game }, player, id) };
}
