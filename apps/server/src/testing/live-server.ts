import { Api, dialRoom, Player } from "@tilerace/client";
import { nanoid } from "nanoid";
import { pino } from "pino";
import { readSettings, startServer } from "../index.ts";
import { freshPlace } from "./database.ts";

/** A real server on a free port of loopback. `errors` collects whatever it logs as an error. */
export async function startLiveServer(environment = {}, parts = {}, dialect = "SQLite") {
  const errors = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(JSON.parse(line)) });
  const place = await freshPlace(dialect);
  const settings = readSettings({ PORT: "0", HOST: "127.0.0.1", ...place.environment, ...environment });
  let server = await startServer(settings, { log, ...parts }).catch(async (error) => {
    await place.remove();
    throw error;
  });
  const site = `http://127.0.0.1:${server.port}${settings.basePath}/`;
  const players = [];

  return {
    site,
    errors,
    setupSecret: () => server.setupSecret,
    place,
    guest: (token = nanoid()) => new Api(site, token),
    join(api, code, name, watch = false) {
      const player = Object.assign(new Player(dialRoom(api, code, () => ({ name, watch }))), { api });
      players.push(player);
      return player;
    },
    /** On the same port, so that players and viewers find their own way back. */
    async restart() {
      await server.stop();
      server = await startServer({ ...settings, port: server.port }, { log, ...parts });
    },
    async stop() {
      for (const player of players) player.disconnect();
      await server.stop();
      await place.remove();
    },
  };
}
