import { join as joinPath } from "node:path";
import { range } from "@tilerace/engine";
import { describe, expect, test } from "vitest";
import { runCommand } from "../cli/program.ts";
import { openDatabase } from "../database/connection.ts";
import { localStore } from "../store/local.ts";
import { addTeacher, makeClass, signInAs } from "../testing/classes.ts";
import { DIALECTS } from "../testing/database.ts";
import { command, DAY, playBoard, viewOf } from "../testing/homework.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { clear, rowsOf, seen, SMALL, toRace, untilClosed } from "../testing/live-tournament.ts";
import { pairsOf, practise } from "../testing/practice.ts";
import { makeMove } from "../testing/table.ts";

const LONG = "María Fernanda González de la Cruz Ruiz";

async function open({ id, teacher }, request) {
  return (await teacher.call("POST tournaments", { body: { class: id, settings: SMALL, ...request } })).code;
}

const setHomework = (site, group) =>
  open(group, { format: "challenge", rounds: 2, title: "Week 1", deadline: site.date.now + DAY });
const namesIn = async (api, code) => (await viewOf(api, code)).standings.map(({ name }) => name);
const join = (api, code, body) => api.call("POST tournaments/:code/join", { code, body: { name: "Typed", ...body } });
const fileOf = async (api, code) =>
  rowsOf(await api.call("GET tournaments/:code/results.:format", { code, format: "csv" }));
const homeworkOf = async (pupil) => (await pupil.call("GET me/class")).assignments[0];

describe.each(DIALECTS)("on %s", (dialect) => {
  test("homework has a row for each pupil, through wiped browsers, changes to the class and restarts", async () => {
    const site = await openSite({}, dialect);
    const group = await makeClass(site, ["Ann Li", "Ann Li", LONG, "Moves Away", "Is Deleted"]);
    const { id, teacher, pupils } = group;
    const code = await setHomework(site, group);
    expect((await fileOf(teacher, code)).map(({ Name, Status }) => `${Name}: ${Status}`)).toEqual(
      ["Ann Li", "Ann Li 2", LONG, "Moves Away", "Is Deleted"].map((name) => `${name}: not started`),
    );

    const school = await signInAs(site, pupils[2]);
    await until(() => homeworkOf(school));
    const [begun] = await toRace(site, code, [school]);
    expect(begun.race.card.entrants).toMatchObject([{ name: "María Ruiz" }]);
    makeMove(begun);
    await until(() => begun.race.confirmed.racers[0].steps === 1);
    begun.disconnect();
    const home = await signInAs(site, pupils[2]);
    const resumed = await playBoard(site, home, code, (_, player) => {
      expect(player.race.confirmed.racers[0].steps).toBe(1);
      return clear(site, player);
    });
    expect(resumed.race.card.id).toBe(begun.race.card.id);
    await home.call("POST tournaments/:code/leave", { code });
    const { me } = await join(home, code);
    expect([me.name, me.typedName, me.hasLeft, me.homework.boards]).toEqual([LONG, undefined, undefined, 1]);

    const [mover, deleted] = [await signInAs(site, pupils[3]), await signInAs(site, pupils[4])];
    for (const api of [mover, deleted]) await playBoard(site, api, code);
    const other = await makeClass(site, [], { teacher });
    await teacher.call("PUT pupils/:id", { id: pupils[3].id, body: { class: other.id } });
    await teacher.call("DELETE pupils/:id", { id: pupils[4].id });
    await teacher.call("PUT pupils/:id", { id: pupils[1].id, body: { name: "Ann Wu" } });
    await teacher.call("POST classes/:id/pupils", { id, body: { pupils: ["New"] } });
    const names = ["Ann Li", "Ann Wu", LONG, "Moves Away", "New"];
    expect(await namesIn(teacher, code)).toEqual(names);
    expect(await refusalOf(viewOf(mover, code))).toBe("class-only");
    for (const control of [{ type: "remove" }, { type: "co-host", coHost: true }, { type: "give-name", name: "X" }])
      expect(await refusalOf(command(teacher, code, { ...control, entrant: 0 }))).toBe("not-for-pupils");

    await site.restart();
    const at = site.date.now + 2 * DAY;
    await command(teacher, code, { type: "deadline", at, entrant: 2 });
    await command(teacher, code, { type: "configure", settings: { title: "Week one" } });
    await until(async () => (await homeworkOf(home)).title === "Week one");
    expect(await homeworkOf(home)).toMatchObject({
      deadline: at,
      mark: { status: "part-done", boards: 1, boardsLeft: 1 },
    });
    await playBoard(site, home, code);
    site.date.now = at;
    await untilClosed(site, teacher, code);
    expect((await teacher.call("GET classes/:id", { id })).assignments).toMatchObject([
      { phase: "over", done: 1, partDone: 0 },
    ]);

    await teacher.call("PUT pupils/:id", { id: pupils[0].id, body: { name: "Anne Li" } });
    await teacher.call("POST classes/:id/pupils", { id, body: { pupils: ["Newer"] } });
    expect((await fileOf(teacher, code)).map(({ Name }) => Name)).toEqual(names.with(0, "Anne Li"));
    expect(await namesIn(home, code)).toEqual([LONG]);
    await command(teacher, code, { type: "deadline", at: at + DAY });
    expect(await namesIn(teacher, code)).toEqual([...names.with(0, "Anne Li"), "Newer"]);
    expect(site.errors).toEqual([]);
  });

  test("a class's teachers are in charge for as long as they teach it, and its tournaments go with it", async () => {
    const site = await openSite({}, dialect);
    const group = await makeClass(site, ["Ann"]);
    const { id, teacher: maker } = group;
    const closed = await setHomework(site, group);
    await command(maker, closed, { type: "finish" });
    const { id: report } = await untilClosed(site, maker, closed);
    const live = await setHomework(site, group);
    const [second, third] = [await addTeacher(group, site.guest()), await addTeacher(group, site.guest())];
    const rightsOf = async (api) => [
      ...(await Promise.all([live, closed].flatMap((code) => [viewOf(api, code), fileOf(api, code)]).map(refusalOf))),
      await refusalOf(api.call("GET contests/:id", { id: report })),
      await refusalOf(command(api, live, { type: "rank", ranked: false })),
      (await api.call("GET contests")).contests.length,
    ];
    const all = [...Array(6).fill("accepted"), 2];
    expect(await rightsOf(second)).toEqual(all);

    await second.call("DELETE classes/:id/teachers/:player", { id, player: (await maker.call("GET me")).id });
    expect(await rightsOf(maker)).toEqual([
      "class-only",
      "not-owner",
      "class-only",
      "not-owner",
      "not-owner",
      "not-owner",
      0,
    ]);
    expect(await refusalOf(open(group, { format: "rounds" }))).toBe("no-such-class");
    await second.call("DELETE me");
    // No notification tells of this, as none would while the tournament's process was down.
    const db = await openDatabase(site.place.settings);
    const store = localStore(db);
    await store.pupils.changePupil(group.pupils[0].id, { name: "Anne" });
    await site.restart();
    expect(await namesIn(third, live)).toEqual(["Anne"]);
    expect(await viewOf(third, live)).toMatchObject({ title: "Week 1", role: "owner", phase: "running" });

    expect(await store.contests.deleteContestsBefore(site.date.now + DAY, 50)).toBe(0);
    expect(await rightsOf(third)).toEqual(all);

    await third.call("DELETE classes/:id", { id });
    await until(async () => (site.clock.advance(300), (await refusalOf(viewOf(third, live))) === "no-such-tournament"));
    await site.restart();
    for (const code of [live, closed]) expect(await store.contests.findTournamentId(code)).toBeUndefined();
    await db.destroy();
    expect(site.errors).toEqual([]);
  });

  // SQLite can still be read while it is down.
  test.runIf(dialect === "PostgreSQL")(
    "a lesson goes on while the database is down, but not for a card that has been replaced",
    async () => {
      const site = await openSite({}, dialect);
      const group = await makeClass(site, ["Ann", "Bo", "Cy"]);
      const { teacher, pupils } = group;
      const [ann, bo, finder] = await Promise.all(pupils.map((pupil) => signInAs(site, pupil)));
      const code = await open(group, { format: "rounds" });
      for (const api of [ann, bo, finder]) await viewOf(api, code);
      await teacher.call("POST pupils/:id/card", pupils[2]);
      await command(teacher, code, { type: "start" });
      await seen(site, ann, code, ({ room }) => room);

      const bringBack = await site.place.takeDown();
      const racers = await toRace(site, code, [ann, bo]);
      const refusal = await refusalOf(viewOf(finder, code));
      const { entrants } = await viewOf(teacher, code);
      await bringBack();
      expect([racers.map(({ me }) => me.name), refusal, entrants]).toEqual([["Ann", "Bo"], "database-down", 3]);
    },
  );

  test("a lesson is closed to everyone outside the class, by every way in", async () => {
    const site = await openSite({}, dialect);
    const group = await makeClass(site, ["Zebedee Quill", "Bo", "Absent"]);
    const other = await makeClass(site, ["Cy"]);
    const { teacher } = group;
    const pupils = [await signInAs(site, group.pupils[0]), await signInAs(site, group.pupils[1])];
    const code = await open(group, { format: "rounds", rounds: 1, settings: { ...SMALL, listed: true } });
    for (const api of pupils) await viewOf(api, code);
    await teacher.call("POST tournaments/:code/start", { code });
    const players = await toRace(site, code, pupils);
    const { room } = await viewOf(pupils[0], code);
    const { id: race } = players[0].race.card;

    const outsiders = [site.guest(), other.teacher, await signInAs(site, other.pupils[0])];
    const expectClosed = async (...attempts) => {
      for (const api of outsiders)
        expect(await Promise.all(attempts.map((attempt) => refusalOf(attempt(api))))).toEqual(
          attempts.map(() => "class-only"),
        );
    };
    const { pass } = await teacher.call("GET broadcasts/:code", { code });
    await expectClosed(
      (api) => viewOf(api, code),
      (api) => join(api, code),
      (api) => api.call("GET broadcasts/:code", { code, pass }),
      (api) => api.call("GET broadcasts/:code", { code: room }),
      ...[true, false].map(
        (watch) => (api) => api.call("POST rooms/:code/join", { code: room, body: { name: "X", watch } }),
      ),
    );
    expect(await site.page(`r/${room}/watch`)).not.toContain("Zebedee");
    expect((await fetch(`${site.site}previews/r/${room}.png`)).status).toBe(404);
    expect(await site.guest().call("GET watch")).toMatchObject({ rooms: [], tournaments: [] });
    expect((await site.enter(teacher, room, "Teacher", true)).room.members).toHaveLength(3);
    expect(await refusalOf(join(teacher, code))).toBe("seats-closed");

    const { saved } = await site.finish(players);
    expect([saved.match, ...saved.seats.map(({ player }) => player)]).toEqual(Array(3).fill(undefined));
    const { id } = await untilClosed(site, teacher, code);
    await expectClosed(
      (api) => viewOf(api, code),
      (api) => join(api, code),
      (api) => api.request("GET", `replays/${race}`),
      (api) => api.call("POST replays/:id/ghost", { id: race, body: { seat: 0 } }),
    );
    expect(await site.page(`replay/${race}`)).not.toContain("Zebedee");
    const seenByBo = [await pupils[1].request("GET", `replays/${race}`), await viewOf(pupils[1], code)];
    for (const text of seenByBo.map((each) => JSON.stringify(each))) {
      expect(text).toContain("Zebedee Quill");
      expect(text).not.toContain(group.pupils[0].id);
    }
    expect(await refusalOf(pupils[1].call("GET contests/:id", { id }))).toBe("not-owner");
    expect((await teacher.call("GET contests/:id", { id })).match).toBeUndefined();
    expect((await fileOf(teacher, code)).map((row) => row.Absent)).toEqual(["", "", "absent"]);
    expect(site.errors).toEqual([]);
  });
});

test("a class's homework goes on when a backup from before the class is restored beside the server", async () => {
  const site = await openSite();
  const environment = { ...site.place.environment, PORT: new URL(site.site).port, HOST: "127.0.0.1" };
  const run = (...args) => runCommand(args, { environment, out() {}, err() {} });
  const file = joinPath(environment.DATA_DIR, "saved.sqlite");
  await run("backup", file);
  const group = await makeClass(site, ["Ann"]);
  const code = await setHomework(site, group);
  await until(async () => (await group.teacher.call("GET contests")).contests.length > 0);

  expect(await run("restore", file, "--replace")).toBe(0);
  await site.restart();
  await playBoard(site, await signInAs(site, group.pupils[0]), code);
  expect(await fileOf(group.teacher, code)).toMatchObject([{ Name: "Ann", Status: "part done" }]);
});

test("a lesson by need has the pairs that the class gets wrong, also on a board of another size", async () => {
  const site = await openSite();
  const group = await makeClass(site, ["Ann"]);
  const words = range(60).map((number) => `a${number}\tb${number}`);
  const { id } = await group.teacher.call("POST decks", { name: "Words", body: new Blob([words.join("\n")]) });
  const pupil = await signInAs(site, group.pupils[0]);
  const deck = await pupil.call("GET decks/:id", { id });
  const hand = { pairs: deck.pairs.slice(40, 52) };
  await practise(pupil, deck, ["a41 b42", "a43 b44", "a45 b46"], hand);

  const code = await open(group, { format: "rounds", rounds: 1, byNeed: true, settings: { board: { deck: id } } });
  await command(group.teacher, code, { type: "configure", settings: { board: { deck: id, width: 4, height: 3 } } });
  await group.teacher.call("POST tournaments/:code/start", { code });
  const [{ race }] = await toRace(site, code, [pupil]);
  expect(race.card.board.hand.pairs).toHaveLength(6);
  expect(race.card.board.hand.pairs).toEqual(expect.arrayContaining(pairsOf("a41=b41 a43=b43 a45=b45")));
});

test("a class's homework takes none of the rooms that races need, and has a limit of its own", async () => {
  const site = await openSite({ MAX_ROOMS: "3", ROOMS_PER_ADDRESS: "1" });
  const group = await makeClass(site, ["Ann"]);
  const codes = [];
  for (const _ of range(3)) codes.push(await setHomework(site, group));
  expect(await refusalOf(setHomework(site, group))).toBe("server-full");
  await site.restart();
  await group.teacher.call("POST rooms", { body: {} });
  const pupil = await signInAs(site, group.pupils[0]);
  await seen(site, pupil, codes[0], ({ room }) => room);
});
