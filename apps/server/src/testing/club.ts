import { pino } from "pino";
import { Archive } from "../store/archive.ts";
import { openDatabase } from "../store/database.ts";
import { findPlayer } from "../store/players.ts";
import { freshPlace } from "./database.ts";
import { manualClock } from "./manual-clock.ts";
import { clearBoard, openTable } from "./table.ts";

export const NEW_YEAR = Date.UTC(2027, 0, 1, 12);

/** Tables that share a real database. Every table has secrets of its own, and the date moves on a minute for each. */
export async function openClub(dialect) {
  const place = await freshPlace(dialect);
  const db = await openDatabase(place.settings);
  const retries = manualClock();
  let tables = 0;
  const now = () => NEW_YEAR + tables * 60_000;
  const store = new Archive(db, { clock: retries, now, log: pino({ level: "silent" }) });
  const table = (settings = {}, options = {}) => openTable(settings, `table${++tables}`, { store, ...options });

  /** Runs a table to the end of its race, and to the word that it is saved. */
  async function finish({ clock, match }) {
    clock.advanceUntil(() => match.runner.race.ended);
    await store.flush();
    clock.advance(1000);
    return match.runner;
  }

  /** The first of the two clears the board, and the second then gives up. */
  function play(at, names, pace) {
    const players = names.map((name) => at.sit(name));
    at.begin(...players);
    clearBoard(players[0], pace);
    players[1].race.act({ type: "give-up" });
    return players;
  }

  return {
    db,
    place,
    store,
    retries,
    now,
    table,
    play,
    finish,
    /** A name is its player's key too. */
    idOf: (name) => findPlayer(db, name),
    viewer: async (name) => ({ player: name && (await findPlayer(db, name)), now: now() }),
    quickTable: (names, game = "link") =>
      table({ game, listed: true }, { occasion: { kind: "quick", players: names } }),
    /** Gives the winner's view of the saved race. */
    async duel(at, names = ["Ann", "Bo"], pace = 500) {
      const [winner] = play(at, names, pace);
      await finish(at);
      return winner.race;
    },
    async close() {
      await store.close();
      await db.destroy();
      await place.remove();
    },
  };
}
