import { openDatabase } from "../../apps/server/src/database/connection.ts";
import { unsyncedTransaction } from "../../apps/server/src/database/transactions.ts";
import { declareBot, ensurePlayer } from "../../apps/server/src/players/queries.ts";
import { writeRace } from "../../apps/server/src/records/race-queries.ts";
import { playRace } from "../../bench/store-races.ts";
import { standingsOf } from "@tilerace/engine";

const REGULARS = ["Ann", "Bo", "Cy", "Di", "Ed"];
const A_SEASON_AGO = 92 * 24 * 60 * 60_000;

/**
 * Fills a data folder with two seasons of Link. Ann won the earlier one. In this one, New has beaten every regular, and
 * two bot accounts have met. Gives each player's id by their name.
 */
export async function seedSeasons(dataDir: string) {
  const db = await openDatabase({ dataDir, databaseUrl: undefined });
  const ids: Record<string, string> = {};
  for (const name of [...REGULARS, "New", "Robo", "Tin"]) ids[name] = (await ensurePlayer(db, name, name, 0))!;
  for (const name of ["Robo", "Tin"]) await declareBot(db, ids[name]!);

  const model = playRace("link", "quick");
  const isFirstWinner = standingsOf(model.race)[0]!.seat === 0;
  let races = 0;
  async function race(winner: string, loser: string, at: number) {
    const names = isFirstWinner ? [winner, loser] : [loser, winner];
    const seats = names.map((name, colour) => ({ person: { key: name }, name, colour }));
    const id = `race${++races}`;
    await unsyncedTransaction(db, (trx) => writeRace(trx, { ...model, id, seats }, at + races));
  }

  const now = Date.now() - 1000;
  for (const order of [REGULARS.toReversed(), REGULARS, REGULARS, REGULARS]) {
    for (const [index, winner] of order.entries())
      for (const loser of order.slice(index + 1)) await race(winner, loser, now - A_SEASON_AGO);
  }
  for (const loser of REGULARS) await race("New", loser, now);
  await race("Robo", "Tin", now);
  await db.destroy();
  return ids;
}
