import { join } from "node:path";
import { nanoid } from "nanoid";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openHost } from "../testing/host.ts";
import { refusalOf } from "../testing/live-site.ts";
import { boardOn, MARKER, markedDeck, tablesWith } from "../testing/markers.ts";
import { connect } from "../database/connection.ts";
import { beat } from "../journal/queries.ts";

const HOMEWORK = { format: "challenge", rounds: 2, minutes: 600 };

async function withDatabase(host, work) {
  const db = await connect(host.settings);
  return work(db).finally(() => db.destroy());
}

/** Gives the way to restore it. */
async function backUp(host) {
  const file = join(host.scratch, "saved.sqlite");
  expect((await host.run("backup", file)).code).toBe(0);
  return async () => expect((await host.run("restore", file, "--replace")).code).toBe(0);
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a restore undoes no erasure, and keeps a player who started again with the same token", async () => {
    const host = await openHost(dialect);
    await host.start();
    const [retired, reused, restarted] = [host.api(), host.api(), host.api()];
    await restarted.rename("Before");
    await restarted.deleteMe();
    const { id } = await restarted.rename("After");
    for (const api of [retired, reused]) {
      await api.rename(`${MARKER} Ann`);
      await api.saveDeck(markedDeck("Deck", 4));
    }
    const restore = await backUp(host);
    await retired.deleteMe({ retireToken: true });
    await reused.deleteMe();

    await restore();
    expect(await withDatabase(host, (db) => tablesWith(db, MARKER))).toEqual([]);
    expect(await refusalOf(retired.me())).toBe("player-deleted");
    expect(await restarted.me()).toMatchObject({ id, name: "After" });
  });

  test("homework that goes on through a restore keeps its pictures, and its deck can still be erased", async () => {
    const host = await openHost(dialect);
    await host.start();
    const restore = await backUp(host);
    const teacher = host.api();
    const png = sharp({ create: { width: 64, height: 64, channels: 3, background: "red" } }).png();
    const picture = await teacher.uploadDeckPicture(new Blob([await png.toBuffer()]));
    const words = markedDeck("Deck", 4);
    words.pairs[0].a.picture = picture;
    const deck = await teacher.saveDeck(words);
    await teacher.control(await teacher.openTournament({ ...HOMEWORK, settings: boardOn(deck) }), {
      type: "start",
    });

    await restore();
    expect((await fetch(teacher.pictureUrl(picture))).status).toBe(200);
    expect(await withDatabase(host, (db) => tablesWith(db, MARKER))).toContain("rooms");
    await teacher.deleteMe({ retireToken: true });
    await host.skipUntil(async () => (await withDatabase(host, (db) => tablesWith(db, MARKER))).length === 0);
  });

  test("after a crash, a restore takes a tournament back to the backup", async () => {
    const host = await openHost(dialect);
    await host.start();
    const token = nanoid();
    const code = await host.api(token).openTournament(HOMEWORK);
    await host.api(token).control(code, { type: "start" });
    const restore = await backUp(host);
    await host.api(token).control(code, { type: "finish" });
    await host.stop();
    // A server that is killed leaves its heartbeat behind.
    await withDatabase(host, (db) => beat(db, { id: "killed", clock: 1 }));

    await restore();
    await host.start();
    expect((await host.api(token).tournament(code)).phase).toBe("running");
  });
});
