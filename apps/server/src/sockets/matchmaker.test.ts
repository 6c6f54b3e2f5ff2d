import { Api } from "@tilerace/client";
import { nanoid } from "nanoid";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { readSettings, startServer } from "../index.ts";
import { loadRoom } from "../room/checkpoint.ts";
import { openDatabase } from "../database/connection.ts";
import { freshPlace } from "../testing/database.ts";
import { manualClock } from "../testing/manual-clock.ts";
import { POLICY } from "../testing/table.ts";

test("a server that is told to stop while it is frozen leaves its rooms at the time that it froze", async () => {
  const place = await freshPlace("SQLite");
  onTestFinished(() => place.remove());
  const timers = manualClock();
  let frozen = 0;
  const clock = { ...timers, now: () => timers.now() + frozen };
  const settings = readSettings({ PORT: "0", HOST: "127.0.0.1", ...place.environment });
  const server = await startServer(settings, { clock, log: pino({ level: "silent" }) });
  await new Api(`http://127.0.0.1:${server.port}/`, nanoid()).openRoom({});

  timers.advance(500);
  frozen = 60_000;
  await server.stop();

  const db = await openDatabase(place.settings);
  onTestFinished(() => db.destroy());
  const stopped = await db.selectFrom("rooms").selectAll().executeTakeFirstOrThrow();
  expect(loadRoom(stopped, POLICY).now).toBe(500);
});
