import { Api } from "@tilerace/client";
import { nanoid } from "nanoid";
import { describe, expect, onTestFinished, test } from "vitest";
import { MIN_ERASURE_AGE, VACUUM_INTERVAL } from "./watcher.ts";
import { hashOf } from "../secrets.ts";
import { connect } from "../database/connection.ts";
import { erasePlayer } from "./player-queries.ts";
import { localStore } from "../store/local.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, pairUp, refusalOf, startDaily, until } from "../testing/live-site.ts";
import {
  filesWith,
  MARKER,
  markedDeck,
  markersInReplies,
  markersOnPages,
  NUMBERED,
  plantMarkers,
  readEveryTable,
  roomAfterRace,
  seat,
  tablesWith,
  tilesIn,
} from "../testing/markers.ts";
import { namedGuest } from "../testing/lobby.ts";
import { SANCTIONS_MAX_AGE } from "../auth/sanctions.ts";

/** The tables that hold nothing of any player's. Every other must be given a marker, or the player's id. */
const IMPERSONAL = ["dates", "days", "invitations", "match_games", "processes", "sign_outs", "site_settings"];
/** These are filled by an erasure, with random ids and hashes. */
const TOMBSTONES = ["banned_accounts", "deleted_keys", "erasures", "former_accounts"];

const PATIENTLY = { timeout: 20_000 };

async function open(dialect) {
  const site = { ...(await openSite({}, dialect)), until };
  const db = await connect(site.place.settings);
  onTestFinished(() => db.destroy());
  return { site, db };
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("an erased player's marker is in no table, checkpoint, file or reply", { timeout: 120_000 }, async () => {
    const { site, db } = await open(dialect);
    const token = nanoid();
    const ann = await namedGuest(site, "Ann", token);
    // Ratings, best times and attempts take a standard board.
    const { players } = await pairUp(site, [ann, site.guest()]);
    await site.finish(players);
    await site.finish([await startDaily(site, ann, "Ann")]);
    const planted = await plantMarkers(site, db, ann);
    const { id, phone, bo, picture, kept, deleted, races, taught } = planted;
    await ann.call("PUT me/availability", { body: { isOpen: true } });
    await ann.connect();
    // She has an account at a provider, and has begun to add a passkey.
    await localStore(db).accounts.claimAccount(
      { player: id, key: hashOf(token) },
      { hash: "account", issuer: "https://id.example.org", label: `${MARKER}Account` },
      1,
    );
    await new Api(site.site.replace("127.0.0.1", "localhost"), token).call("POST me/passkeys/options");
    const { key } = await until(() => db.selectFrom("presences").select("key").executeTakeFirst());
    const traces = [MARKER, id, picture, kept.id, deleted.id, key, taught.id, taught.pupils[0].id];

    const tables = await readEveryTable(db);
    const covered = [...(await tablesWith(db, ...traces)), ...IMPERSONAL, ...TOMBSTONES];
    expect(
      Object.keys(tables).filter((name) => !covered.includes(name)),
      "tables with no marker",
    ).toEqual([]);
    const blobs = Object.values(tables)
      .flat()
      .filter(({ cell, text }) => Buffer.isBuffer(cell) && (text === "" || text.includes(MARKER)));
    const needles = [MARKER, ...blobs.map(({ cell }) => cell.subarray(100, 132))];
    expect(filesWith(site.place.environment.DATA_DIR, needles).length > 0).toBe(dialect === "SQLite");
    for (const markers of [markersOnPages(planted), await markersInReplies(planted)]) expect(markers).not.toEqual([]);
    const exported = JSON.stringify(await ann.call("GET me/data"));
    for (const text of ["Name", "Rude", "Alias", "Session", "Kept", "Title", "Match", "Seed", "Account", "Class"])
      expect(exported).toContain(MARKER + text);

    await ann.call("DELETE me");
    await expect.poll(() => tablesWith(db, MARKER), PATIENTLY).toEqual([]);
    await expect.poll(() => filesWith(site.place.environment.DATA_DIR, needles), PATIENTLY).toEqual([]);
    expect(await markersInReplies(planted)).toEqual([]);
    expect((await tablesWith(db, key)).filter((table) => !TOMBSTONES.includes(table))).toEqual([]);
    await expect.poll(() => markersOnPages(planted), PATIENTLY).toEqual([]);
    for (const race of races) expect(tilesIn(await bo.replay(race))).toEqual(NUMBERED);
    expect((await fetch(bo.urlOf("GET pictures/:id", { id: picture }))).status).toBe(404);
    const asked = [
      phone.call("GET me"),
      phone.call("GET me/data"),
      phone.call("GET decks"),
      phone.call("POST me/device-code").then((reply) => reply.pass),
      phone.openRoom(),
    ];
    expect(new Set(await Promise.all(asked.map(refusalOf)))).toEqual(new Set(["player-deleted"]));

    // Once the erasure is closed, only the operator's log has their id, which is random.
    site.date.now += MIN_ERASURE_AGE;
    await until(async () => {
      site.clock.advance(VACUUM_INTERVAL);
      return !(await tablesWith(db, id, taught.id, taught.pupils[0].id)).includes("erasures");
    });
    expect(await tablesWith(db, MARKER, id, picture, taught.id, taught.pupils[0].id)).toEqual(["audit"]);
    expect(await tablesWith(db, MARKER)).toEqual([]);
    expect(site.errors).toEqual([]);
  });

  test("a deleted deck's replay stays whole, until the operator removes the deck", async () => {
    const { site, db } = await open(dialect);
    const [ann, bo] = [site.guest(), site.guest()];
    const [deck, other] = [
      await ann.call("POST decks/pairs", { body: markedDeck("Rude") }),
      await ann.call("POST decks/pairs", { body: markedDeck("Fine") }),
    ];
    const racers = [
      [ann, "Ann"],
      [bo, "Bo"],
    ];
    const [{ race }, fine] = [await roomAfterRace(site, deck, racers), await roomAfterRace(site, other, racers)];
    const [whole, untouched] = [await bo.replay(race), await bo.replay(fine.race)];
    await ann.call("DELETE decks/:id", { id: deck.id });
    expect(await bo.replay(race)).toEqual(whole);

    await localStore(db).moderation.performAdminAction(
      { type: "remove-deck", target: deck.id },
      { source: "command" },
      site.date.now,
    );
    const numbered = await bo.replay(race);
    expect(tilesIn(numbered)).toEqual(NUMBERED);
    expect({ ...numbered, settings: whole.settings }).toEqual(whole);
    await until(async () => (await tablesWith(db, `${MARKER}Rude`)).length === 0);
    expect([await bo.replay(race), await bo.replay(fine.race)]).toEqual([numbered, untouched]);
    const reports = await Promise.all(
      (await ann.call("GET contests")).contests.map(({ id }) => ann.call("GET contests/:id", { id })),
    );
    expect(reports.map(({ title, missed }) => `${title} ${missed.length}`).toSorted()).toEqual([
      " 0",
      `${MARKER}Fine 1`,
    ]);
    expect(await refusalOf(bo.call("POST replays/:id/ghost", { id: race, body: { seat: 0 } }))).toBe("accepted");
  });

  test("a seat that was reserved before the erasure brings no name into a checkpoint", async () => {
    const { site, db } = await open(dialect);
    const token = nanoid();
    const [ann, bo] = [site.guest(token), site.guest()];
    await ann.call("GET me");
    const code = await bo.openRoom();
    const host = await seat(site, bo, code, "Bo");
    const request = ann.request.bind(ann);
    ann.request = async (...call) => {
      const reservation = await request(...call);
      await site.guest(token).call("DELETE me", { retire: true });
      return reservation;
    };

    const late = site.join(ann, code, `${MARKER}Name`);
    await until(() => late.status === "player-deleted");
    await until(() => host.room.members.length === 1);
    expect(await tablesWith(db, MARKER)).toEqual([]);
    expect(await refusalOf(site.guest(token).call("GET me"))).toBe("player-deleted");
  });

  test("an erasure needs no message: one that is only written to the database reaches a tournament", async () => {
    const { site, db } = await open(dialect);
    const token = nanoid();
    const bo = site.guest();
    const { code } = await bo.call("POST tournaments", { body: { format: "rounds" } });
    await site.guest(token).call("POST tournaments/:code/join", { code, body: { name: `${MARKER}Name` } });
    expect(await tablesWith(db, MARKER)).toContain("rooms");

    await erasePlayer(db, hashOf(token), site.date.now);
    await until(async () => (await tablesWith(db, MARKER)).length === 0);
    expect(
      await (await bo.call("GET tournaments/:code/results.:format", { code, format: "csv" })).text(),
    ).not.toContain(MARKER);
  });

  test("no name that the operator has taken away comes back, by a request or in a room", async () => {
    const { site, db } = await open(dialect);
    const ann = site.guest();
    const { id } = await ann.call("PUT me", { body: { name: "Rude" } });
    for (const name of ["Bo", "Cy"])
      await localStore(db).moderation.performAdminAction(
        { type: "rename", target: id, name },
        { source: "command" },
        1,
      );
    site.clock.advance(SANCTIONS_MAX_AGE);
    for (const name of ["Rude", "Bo"]) expect((await ann.call("PUT me", { body: { name } })).name).toBe("Cy");

    const player = await seat(site, ann, await ann.openRoom(), "Rude");
    expect(player.me.name).toBe("Cy");
    player.send({ type: "rename", name: "Dee" });
    await until(async () => player.me.name === "Dee" && (await ann.call("GET me")).name === "Dee");
    player.send({ type: "rename", name: "Rude" });
    player.send({ type: "avatar", avatar: 9 });
    await until(() => player.me.avatar === 9 && player.me.name === "Dee");

    await localStore(db).moderation.performAdminAction(
      { type: "rename", target: id, name: "Bo" },
      { source: "command" },
      1,
    );
    site.clock.advance(SANCTIONS_MAX_AGE);
    await ann.call("PUT me", { body: { name: "Eve" } });
    expect((await ann.call("PUT me", { body: { name: "Bo" } })).name).toBe("Bo");
  });

  test("an avatar follows its player to a linked device, and into its rooms", async () => {
    const { site } = await open(dialect);
    const [laptop, phone] = [site.guest(), site.guest()];
    await laptop.call("PUT me/avatar", { body: { avatar: 7 } });
    expect(
      (await phone.call("POST me/link", { body: { pass: (await laptop.call("POST me/device-code")).pass } })).avatar,
    ).toBe(7);
    await laptop.call("PUT me/avatar", { body: { avatar: 8 } });
    expect((await seat(site, phone, await phone.openRoom(), "Ann")).me.avatar).toBe(8);
    expect((await phone.call("GET me/data")).avatar).toBe(8);
  });
});
