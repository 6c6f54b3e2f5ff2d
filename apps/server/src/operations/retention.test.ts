import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import { readProfile } from "../store/profiles.ts";
import { openClub } from "../testing/club.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, until } from "../testing/live-site.ts";
import { manualClock } from "../testing/manual-clock.ts";
import { RACES_PER_BITE, startRetention, SWEEP_EVERY } from "./retention.ts";

const DAY = 24 * 60 * 60_000;

describe.each(DIALECTS)("on %s", (dialect) => {
  async function clubWithRace() {
    const club = await openClub(dialect);
    onTestFinished(() => club.close());
    await club.duel(club.table());
    const clock = manualClock();
    const start = (replayDays, now) =>
      startRetention({ replayDays }, { db: club.db, clock, now: () => now, log: pino({ level: "silent" }) });
    return { ...club, clock, start, races: () => club.db.selectFrom("races").selectAll().execute() };
  }

  test("a replay goes when it is older than REPLAY_DAYS, and its record stays without a link", async () => {
    const { db, start, races, now, viewer } = await clubWithRace();
    const ann = await viewer("Ann");
    const [best] = (await readProfile(db, ann.player, ann)).bestTimes;
    expect(best.replay).toBeDefined();

    await start(undefined, now() + 9000 * DAY)();
    await start(30, now() + 30 * DAY)();
    expect(await races()).toHaveLength(1);

    await start(30, now() + 30 * DAY + 1)();
    expect(await races()).toEqual([]);
    expect((await readProfile(db, ann.player, ann)).bestTimes).toEqual([{ ...best, replay: undefined }]);
  });

  test("a backlog goes in bites, well before the next sweep", async () => {
    const { db, start, races, now, clock } = await clubWithRace();
    const [race] = await races();
    const copies = Array.from({ length: 2 * RACES_PER_BITE }, (_, index) => ({ ...race, id: `copy${index}` }));
    await db.insertInto("races").values(copies).execute();

    const started = clock.now();
    const stop = start(1, now() + 2 * DAY);
    await until(async () => {
      clock.advance(250);
      return (await races()).length === 0;
    });
    await stop();
    expect(clock.now() - started).toBeLessThan(SWEEP_EVERY);
  });
});

test("a server that runs on deletes replays as they age", async () => {
  const site = await openSite({ REPLAY_DAYS: "7" });
  const api = site.guest();
  const ann = await site.enter(api, await api.openRoom({ settings: { board: { width: 4, height: 4 } } }), "Ann");
  await until(() => ann.isHost);
  ann.send({ type: "start" });
  await site.start([ann]);
  const { id } = (await site.finish([ann])).card;
  expect((await api.replay(id)).id).toBe(id);

  site.date.now += 8 * DAY;
  site.clock.advance(SWEEP_EVERY);
  await expect.poll(() => api.replay(id).catch((error) => error.reason)).toBe("no-such-replay");
});
