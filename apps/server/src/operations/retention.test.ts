import { pino } from "pino";
import sharp from "sharp";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect } from "../database/connection.ts";
import { picturesInUseAndTrustedDate } from "../database/migrations/005-pictures-in-use-and-trusted-date.ts";
import { addPicture } from "../pictures/queries.ts";
import { readProfile } from "../players/profile-queries.ts";
import { openClub } from "../testing/club.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, until } from "../testing/live-site.ts";
import { manualClock } from "../testing/manual-clock.ts";
import { PICTURES_PER_BATCH, RACES_PER_BATCH, startRetention, SWEEP_INTERVAL } from "./retention.ts";
import { localStore } from "../store/local.ts";
import { LiveSettings } from "../site/live-settings.ts";

const HOUR = 60 * 60_000;
const DAY = 24 * HOUR;
const YEAR = 365 * DAY;
const SILENT = pino({ level: "silent" });

const siteWith = (replayDays = 0) => new LiveSettings({ replayDays }, { clock: manualClock() });

describe.each(DIALECTS)("on %s", (dialect) => {
  async function clubWithRace() {
    const club = await openClub(dialect);
    onTestFinished(() => club.close());
    await club.duel(club.table());
    const [clock, raced] = [manualClock(), club.now()];
    const start = (replayDays, now) =>
      startRetention(siteWith(replayDays), { store: localStore(club.db), clock, now: () => now, log: SILENT });
    /** A server starts at each of these times after the race, sweeps once and stops. */
    async function sweepAt(replayDays, ...times) {
      for (const time of times) await start(replayDays, raced + time)();
    }
    const all = (table) => () => club.db.selectFrom(table).selectAll().execute();
    return { ...club, clock, start, sweepAt, races: all("races"), pictures: all("pictures") };
  }

  test("a replay goes when it is older than REPLAY_DAYS, and its record stays without a link", async () => {
    const { db, sweepAt, races, viewer } = await clubWithRace();
    const ann = await viewer("Ann");
    const [best] = (await readProfile(db, ann.player, ann)).bestTimes;
    expect(best.replay).toBeDefined();

    await sweepAt(undefined, 9000 * DAY, 9001 * DAY);
    await sweepAt(30, 30 * DAY);
    expect(await races()).toHaveLength(1);

    await sweepAt(30, 30 * DAY + 1);
    expect(await races()).toEqual([]);
    expect((await readProfile(db, ann.player, ann)).bestTimes).toEqual([{ ...best, replay: undefined }]);
  });

  test("nothing goes by a date that leapt until it has stood for a day, through any restarts", async () => {
    const { sweepAt, races } = await clubWithRace();
    await sweepAt(30, YEAR, YEAR + HOUR, YEAR + DAY - 1);
    // The clock is put right, and leaps again.
    await sweepAt(30, HOUR, YEAR + 2 * DAY, YEAR + 2 * DAY + HOUR);
    expect(await races()).toHaveLength(1);

    await sweepAt(30, YEAR + 3 * DAY);
    expect(await races()).toEqual([]);
  });

  test("a server that runs for a moment each week deletes too, a week late", async () => {
    const { sweepAt, races } = await clubWithRace();
    await sweepAt(10, 7 * DAY, 14 * DAY);
    expect(await races()).toHaveLength(1);
    await sweepAt(10, 21 * DAY);
    expect(await races()).toEqual([]);
  });

  test("a picture of a race from before the upgrade stays until that race goes", async () => {
    const club = await clubWithRace();
    const { db, table, idOf, now, sweepAt, pictures } = club;
    const upload = { owner: await idOf("Ann"), webp: Buffer.from("WEBP"), createdAt: now() };
    const add = async () => (await addPicture(db, upload, { player: 100, server: 200 })).value;
    const [raced] = [await add(), await add()];
    await club.duel(table({ game: "slide", board: { width: 3, height: 3, picture: raced } }));
    await db.deleteFrom("rooms").execute();

    for (const name of ["race_pictures", "dates"]) await sql`drop table ${sql.table(name)}`.execute(db);
    await picturesInUseAndTrustedDate(db);
    await sweepAt(undefined, YEAR, YEAR + DAY);
    expect(await pictures()).toMatchObject([{ id: raced }]);
    await sweepAt(30, YEAR + DAY);
    expect(await pictures()).toEqual([]);
  });

  test("a picture that no race or room uses goes after a day", async () => {
    const site = await openSite({}, dialect);
    const api = site.guest();
    const board = { width: 3, height: 3 };
    const code = await api.openRoom({ settings: { game: "slide", board } });
    const ann = await site.enter(api, code, "Ann");
    const png = await sharp({ create: { width: 64, height: 64, channels: 3, background: "red" } })
      .png()
      .toBuffer();
    const upload = () =>
      api.call("POST rooms/:code/picture", { code, body: new Blob([png]) }).then((reply) => reply.id);
    async function choose(picture) {
      ann.send({ type: "configure", settings: { board: { ...board, picture } } });
      await until(() => ann.room.settings.board.picture === picture);
    }
    async function race() {
      ann.send({ type: "start" });
      await site.start([ann]);
      await site.finish([ann]);
      await until(() => ann.room.phase === "waiting");
    }

    const [raced, chosen] = [await upload(), await upload(), await upload()];
    await choose(raced);
    await race();
    // Until the next race, the room itself remembers the last one's picture.
    await choose("auto");
    await race();
    await choose(chosen);

    const db = await connect(site.place.settings);
    onTestFinished(() => db.destroy());
    await until(async () => (await db.selectFrom("rooms").select("state").executeTakeFirst()).state.includes(chosen));
    const sweepAfter = (time) =>
      startRetention(siteWith(), {
        store: localStore(db),
        clock: manualClock(),
        now: () => site.date.now + time,
        log: SILENT,
      })();
    await sweepAfter(YEAR);
    expect((await api.call("GET me")).pictures).toHaveLength(3);

    site.date.now += YEAR + DAY;
    const young = await upload();
    await sweepAfter(0);
    expect((await api.call("GET me")).pictures.toSorted()).toEqual([raced, chosen, young].toSorted());
  });

  test("a backlog is deleted in batches, well before the next sweep", async () => {
    const { db, start, sweepAt, races, pictures, idOf, now, clock } = await clubWithRace();
    await sweepAt(undefined, DAY);
    const upload = { owner: await idOf("Ann"), webp: Buffer.from("WEBP"), createdAt: now() };
    for (let count = 0; count <= PICTURES_PER_BATCH; count++)
      await addPicture(db, upload, { player: 100, server: 200 });
    const [race] = await races();
    const copies = Array.from({ length: 2 * RACES_PER_BATCH }, (_, index) => ({ ...race, id: `copy${index}` }));
    await db.insertInto("races").values(copies).execute();

    const started = clock.now();
    const stop = start(1, now() + 2 * DAY);
    await until(async () => {
      clock.advance(250);
      return (await races()).length + (await pictures()).length === 0;
    });
    await stop();
    expect(clock.now() - started).toBeLessThan(SWEEP_INTERVAL);
  });
});

test("a server that runs on deletes replays as they age, and none when its clock leaps a year", async () => {
  const site = await openSite({ REPLAY_DAYS: "7" });
  const api = site.guest();
  const ann = await site.enter(api, await api.openRoom({ settings: { board: { width: 4, height: 4 } } }), "Ann");
  await until(() => ann.isHost);
  ann.send({ type: "start" });
  await site.start([ann]);
  const { id } = (await site.finish([ann])).card;
  expect((await api.replay(id)).id).toBe(id);

  const setTimer = vi.spyOn(site.clock, "after");
  async function replayAfter(time) {
    site.date.now += time;
    setTimer.mockClear();
    site.clock.advance(SWEEP_INTERVAL);
    // A sweep ends by setting the timer of the next.
    await until(() => setTimer.mock.calls.some(([delay]) => delay === SWEEP_INTERVAL));
    return api.replay(id).then(
      () => "kept",
      (error) => error.reason,
    );
  }
  expect([await replayAfter(YEAR), await replayAfter(HOUR), await replayAfter(-YEAR)]).toEqual([
    "kept",
    "kept",
    "kept",
  ]);
  expect([await replayAfter(7 * DAY), await replayAfter(DAY)]).toEqual(["kept", "no-such-replay"]);
});
