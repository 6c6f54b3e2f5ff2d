import { Api, dialRoom, Player } from "@tilerace/client";
import { nanoid } from "nanoid";
import { pino } from "pino";
import { readSettings, startServer } from "../index.ts";

/** A real server on a free port of loopback. `errors` collects whatever it logs as an error. */
export async function startLiveServer(environment = {}, parts = {}) {
  const errors = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(JSON.parse(line)) });
  const settings = readSettings({ PORT: "0", HOST: "127.0.0.1", ...environment });
  const server = await startServer(settings, { log, ...parts });
  const site = `http://127.0.0.1:${server.port}${settings.basePath}/`;
  const players = [];

  return {
    site,
    errors,
    guest: (token = nanoid()) => new Api(site, token),
    join(api, code, name, watch = false) {
      const player = new Player(dialRoom(api, code, () => ({ name, watch })));
      players.push(player);
      return player;
    },
    async stop() {
      for (const player of players) player.disconnect();
      await server.stop();
    },
  };
}
