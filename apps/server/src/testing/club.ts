import { pino } from "pino";
import { Journal } from "../journal/journal.ts";
import { writerFor } from "../journal/writes.ts";
import { writeRace } from "../records/race-queries.ts";
import { hasPlayed } from "../records/eligibility.ts";
import { openDatabase } from "../database/connection.ts";
import { findPlayer } from "../players/queries.ts";
import { freshPlace } from "./database.ts";
import { manualClock } from "./manual-clock.ts";
import { clearBoard, makeMove, openTable } from "./table.ts";
import { localStore } from "../store/local.ts";

export const NEW_YEAR = Date.UTC(2027, 0, 1, 12);

/** Tables that share a real database. Every table has secrets of its own, and the date moves on a minute for each. */
export async function openClub(dialect) {
  const place = await freshPlace(dialect);
  const db = await openDatabase(place.settings);
  const retries = manualClock();
  let tables = 0;
  const now = () => NEW_YEAR + tables * 60_000;
  const log = pino({ level: "silent" });
  const journal = new Journal({
    writer: writerFor(localStore(db)),
    clock: retries,
    now,
    log,
    process: "club",
    isInCluster: false,
  });
  const table = (settings = {}, options = {}) => openTable(settings, `table${++tables}`, { journal, ...options });

  /** Runs a table to the end of its race, and to the word that it is saved. Gives its record. */
  async function finish({ clock, race, writes }) {
    clock.advanceUntil(() => race().ended);
    await journal.flush();
    clock.advance(1000);
    return writes.findLast((write) => write.type === "result").record;
  }

  /** The first of the two clears the board, and the second makes a start and then gives up. */
  function play(at, names, pace) {
    const players = names.map((name) => at.sit(name));
    at.begin(...players);
    clearBoard(players[0], pace);
    while (!hasPlayed(players[1].race.race, players[1].race.seat)) makeMove(players[1]);
    players[1].race.act({ type: "give-up" });
    return players;
  }

  return {
    db,
    place,
    journal,
    retries,
    now,
    table,
    play,
    finish,
    /** A name is its player's key too. */
    idOf: (name) => findPlayer(db, name),
    viewer: async (name) => ({ player: name && (await findPlayer(db, name)), now: now() }),
    quickTable: (names, game = "link") =>
      table({ game, listed: true }, { kind: "quick", reserved: names.map((key) => ({ key })) }),
    /** Saves a record as the journal would. */
    save: (record) => db.transaction().execute((trx) => writeRace(trx, record, now())),
    /** Gives the winner's view of the saved race. */
    async duel(at, names = ["Ann", "Bo"], pace = 500) {
      const [winner] = play(at, names, pace);
      await finish(at);
      return winner.race;
    },
    async close() {
      await journal.halt();
      await db.destroy();
      await place.remove();
    },
  };
}
