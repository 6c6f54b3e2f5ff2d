import { join } from "node:path";
import { nanoid } from "nanoid";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openHost } from "../testing/host.ts";
import { refusalOf, until } from "../testing/live-site.ts";
import { boardOn, MARKER, markedDeck, tablesWith } from "../testing/markers.ts";
import { connect } from "../database/connection.ts";
import { writeHeartbeat } from "../journal/queries.ts";
import { addTeacher, makeClass, signInAs } from "../testing/classes.ts";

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
    await restarted.call("PUT me", { body: { name: "Before" } });
    await restarted.call("DELETE me");
    const { id } = await restarted.call("PUT me", { body: { name: "After" } });
    for (const api of [retired, reused]) {
      await api.call("PUT me", { body: { name: `${MARKER} Ann` } });
      await api.call("POST decks/pairs", { body: markedDeck("Deck", 4) });
    }
    const restore = await backUp(host);
    await retired.call("DELETE me", { retire: true });
    await reused.call("DELETE me");

    await restore();
    expect(await withDatabase(host, (db) => tablesWith(db, MARKER))).toEqual([]);
    expect(await refusalOf(retired.call("GET me"))).toBe("player-deleted");
    expect(await restarted.call("GET me")).toMatchObject({ id, name: "After" });
  });

  test("a restore brings back no erased pupil or class, no replaced card and no former teacher", async () => {
    const host = await openHost(dialect);
    await host.start();
    const site = { guest: () => host.api() };
    const made = await makeClass(site, ["Ana", `${MARKER}Bo`, `${MARKER}Cy`]);
    const { id, teacher, pupils } = made;
    const deleted = await makeClass(site, [`${MARKER}Di`], { teacher, name: `${MARKER}Class` });
    const former = await addTeacher(made, host.api());
    await signInAs(site, pupils[1]);
    const past = await teacher.call("POST tournaments", { body: { ...HOMEWORK, class: id } });
    await teacher.call("POST tournaments/:code/control", { ...past, body: { type: "finish" } });
    await until(async () => (await teacher.call("GET classes/:id", { id })).assignments[0]?.phase === "over");
    const restore = await backUp(host);

    const card = await teacher.call("POST pupils/:id/card", { id: pupils[0].id });
    for (const pupil of pupils.slice(1)) await teacher.call("DELETE pupils/:id", { id: pupil.id });
    await teacher.call("DELETE classes/:id", { id: deleted.id });
    await teacher.call("DELETE classes/:id/teachers/:player", { id, player: (await former.call("GET me")).id });
    const heir = await addTeacher(made, host.api());
    await teacher.call("DELETE me");
    // Its homework goes on through the restore, so it needs its class.
    const later = await makeClass(site, ["Ed"], { teacher: heir });
    const { code } = await heir.call("POST tournaments", { body: { ...HOMEWORK, class: later.id } });
    await until(async () => (await heir.call("GET classes/:id", { id: later.id })).assignments.length);

    await restore();
    expect(await withDatabase(host, (db) => tablesWith(db, MARKER))).toEqual([]);
    expect(await heir.call("GET classes/:id", { id })).toMatchObject({ pupils: [card], assignments: [past] });
    expect(await refusalOf(signInAs(site, pupils[0]))).toBe("bad-card");
    expect((await (await signInAs(site, card)).call("GET me")).name).toBe("Ana");
    expect(await former.call("GET classes")).toEqual({ classes: [] });
    const ed = await signInAs(site, later.pupils[0]);
    expect((await ed.call("GET tournaments/:code", { code })).me.name).toBe("Ed");
  });

  test("homework that goes on through a restore keeps its pictures, and its deck can still be erased", async () => {
    const host = await openHost(dialect);
    await host.start();
    const restore = await backUp(host);
    const teacher = host.api();
    const png = sharp({ create: { width: 64, height: 64, channels: 3, background: "red" } }).png();
    const { id: picture } = await teacher.call("POST decks/picture", { body: new Blob([await png.toBuffer()]) });
    const words = markedDeck("Deck", 4);
    words.pairs[0].a.picture = picture;
    const deck = await teacher.call("POST decks/pairs", { body: words });
    await teacher.call("POST tournaments/:code/control", {
      code: (await teacher.call("POST tournaments", { body: { ...HOMEWORK, settings: boardOn(deck) } })).code,
      body: {
        type: "start",
      },
    });

    await restore();
    expect((await fetch(teacher.urlOf("GET pictures/:id", { id: picture }))).status).toBe(200);
    expect(await withDatabase(host, (db) => tablesWith(db, MARKER))).toContain("rooms");
    await teacher.call("DELETE me", { retire: true });
    await host.skipUntil(async () => (await withDatabase(host, (db) => tablesWith(db, MARKER))).length === 0);
  });

  test("after a crash, a restore takes a tournament back to the backup", async () => {
    const host = await openHost(dialect);
    await host.start();
    const token = nanoid();
    const { code } = await host.api(token).call("POST tournaments", { body: HOMEWORK });
    await host.api(token).call("POST tournaments/:code/control", { code, body: { type: "start" } });
    const restore = await backUp(host);
    await host.api(token).call("POST tournaments/:code/control", { code, body: { type: "finish" } });
    await host.stop();
    // A server that is killed leaves its heartbeat behind.
    await withDatabase(host, (db) => writeHeartbeat(db, { id: "killed", clock: 1 }));

    await restore();
    await host.start();
    expect((await host.api(token).call("GET tournaments/:code", { code })).phase).toBe("running");
  });
});
