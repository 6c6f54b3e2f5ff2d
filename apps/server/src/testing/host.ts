import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Api, dialRoom, Player } from "@tilerace/client";
import { nanoid } from "nanoid";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { runCommand } from "../cli/program.ts";
import { readSettings, startServer } from "../index.ts";
import { freshPlace } from "./database.ts";
import { until } from "./live-site.ts";
import { manualClock } from "./manual-clock.ts";
import { adviceFor } from "./table.ts";

const TICK = 5;

/** One place for data, and a server on it that a test can stop and start as its host would. A guest is a token. */
export async function openHost(dialect = "SQLite", given = {}) {
  const place = await freshPlace(dialect);
  const scratch = mkdtempSync(join(tmpdir(), "tilerace-"));
  const environment = { PORT: "0", HOST: "127.0.0.1", DATA_DIR: join(scratch, "data"), ...place.environment, ...given };
  const noSettings = join(scratch, "none.env");
  writeFileSync(noSettings, "");
  const clock = manualClock();
  const ticking = setInterval(() => clock.advance(TICK), TICK);
  const players = [];
  let server;

  const host = {
    place,
    scratch,
    clock,
    environment,
    settings: readSettings(environment),
    date: { now: Date.UTC(2027, 0, 1, 12) },
    /** Every line of the log, from all its starts. */
    log: [],
    site: "",

    async start(changed = {}, parts = {}) {
      const log = pino({ level: "info" }, { write: (line) => host.log.push(JSON.parse(line)) });
      const settings = readSettings({ ...environment, ...changed });
      server = await startServer(settings, { log, clock, now: () => host.date.now, ...parts });
      host.site = `http://127.0.0.1:${server.port}/`;
    },
    async stop() {
      const stopping = server?.stop();
      server = undefined;
      await stopping;
      for (const player of players.splice(0)) player.disconnect();
    },
    async restart() {
      await host.stop();
      await host.start();
    },
    /** The `tilerace` command, with the server's settings. */
    async run(...args) {
      const said = { out: "", err: "" };
      const terminal = { environment, out: (text) => (said.out += text), err: (text) => (said.err += text) };
      return { code: await runCommand(["--settings", noSettings, ...args], terminal), ...said };
    },
    errors: () => host.log.filter(({ level }) => level >= pino.levels.values.error),

    api: (token = nanoid()) => new Api(host.site, token),
    /** Skips on until there is an answer. */
    skipUntil: (check) =>
      until(() => {
        clock.advance(300);
        return check();
      }),
    async join(token, code, name) {
      const player = new Player(dialRoom(host.api(token), code, () => ({ name, watch: false })));
      players.push(player);
      await until(() => player.me);
      return player;
    },
    async clearBoard(player) {
      await host.skipUntil(() => player.race);
      clock.advance(20_000);
      for (let plan; (plan = adviceFor(player)).length > 0;)
        for (const tiles of plan) player.race.act({ type: "move", tiles });
      await host.skipUntil(() => player.race.confirmed.racers[player.race.seat].finishedAt);
    },
  };

  onTestFinished(async () => {
    await host.stop();
    clearInterval(ticking);
    await place.remove();
    rmSync(scratch, { recursive: true });
  });
  return host;
}
