import { expect, onTestFinished, test } from "vitest";
import { connect } from "../database/connection.ts";
import { addTeacher, makeClass, signInAs } from "../testing/classes.ts";
import { DIALECTS } from "../testing/database.ts";
import { command, makeMistake, playBoard, settingsOnDeck, viewOf } from "../testing/homework.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { clear, rowsOf, seen, toRace } from "../testing/live-tournament.ts";
import { filesWith, MARKER, tablesWith } from "../testing/markers.ts";
import { practise } from "../testing/practice.ts";
import { MIN_ERASURE_AGE, VACUUM_INTERVAL } from "./watcher.ts";

const PATIENTLY = { timeout: 20_000 };
const [CLASS, ANA, BO, CY] = ["Class", "Ana", "Bo", "Cy"].map((name) => MARKER + name);

/** A class with open homework, a lesson that is over, and practice. Cy has never come. */
async function busyClass(dialect) {
  const site = await openSite({}, dialect);
  const db = await connect(site.place.settings);
  onTestFinished(() => db.destroy());
  const made = await makeClass(site, [ANA, BO, CY], { name: CLASS });
  const { id, teacher, pupils } = made;
  const [ana, bo] = [await signInAs(site, pupils[0]), await signInAs(site, pupils[1])];
  const settings = await settingsOnDeck(teacher);
  async function set(format) {
    const body = { format, class: id, settings, rounds: 1, title: `${MARKER}Title` };
    return (await teacher.call("POST tournaments", { body })).code;
  }

  const lesson = await set("rounds");
  for (const api of [ana, bo]) await viewOf(api, lesson);
  await command(teacher, lesson, { type: "start" });
  const racers = await toRace(site, lesson, [ana, bo]);
  for (const racer of racers) await clear(site, racer);
  await seen(site, teacher, lesson, ({ phase }) => phase === "over");

  const homework = await set("challenge");
  await command(teacher, homework, { type: "start" });
  await playBoard(site, ana, homework, (_, player) => makeMistake(site, player).then(() => clear(site, player)));
  await practise(bo, await bo.call("GET decks/:id", { id: settings.board.deck }), ["one deux"]);
  await until(async () => (await db.selectFrom("playedBoards").select("id").execute()).length === 4);

  /** No table and no file holds the texts. Once the erasure is closed, no table holds the ids. */
  async function expectGone(texts, ids) {
    await expect.poll(() => tablesWith(db, ...texts), PATIENTLY).toEqual([]);
    site.date.now += MIN_ERASURE_AGE;
    const skipOn = (look) => expect.poll(() => (site.clock.advance(VACUUM_INTERVAL), look()), PATIENTLY).toEqual([]);
    await skipOn(() => tablesWith(db, ...ids));
    await skipOn(() => filesWith(site.place.environment.DATA_DIR, texts));
    expect(site.errors).toEqual([]);
  }
  return { site, db, made, ana, bo, lesson, homework, race: racers[0].race.card.id, expectGone };
}

test.each(DIALECTS)("a removed pupil's marker is nowhere, and then neither is the class's, on %s", async (dialect) => {
  const { site, db, made, ana, bo, lesson, homework, race, expectGone } = await busyClass(dialect);
  const { id, teacher, pupils } = made;
  expect(await tablesWith(db, ANA)).toEqual(expect.arrayContaining(["entrants", "pupils", "rooms", "seats"]));
  expect(await tablesWith(db, pupils[0].id)).toEqual(expect.arrayContaining(["answers", "marks", "played_boards"]));
  expect(filesWith(site.place.environment.DATA_DIR, [ANA]).length > 0).toBe(dialect === "SQLite");
  expect(JSON.stringify(await ana.call("GET me/data"))).toContain(ANA);

  for (const pupil of [pupils[0], pupils[2]]) await teacher.call("DELETE pupils/:id", { id: pupil.id });
  await expectGone([ANA, CY], [pupils[0].id, pupils[2].id]);
  const replies = [await viewOf(teacher, lesson), await viewOf(teacher, homework), await bo.replay(race)];
  for (const reply of replies)
    expect(JSON.stringify(reply).match(new RegExp(`${MARKER}(Ana|Bo|Cy)`, "g"))).toEqual([BO]);
  const rows = await rowsOf(await teacher.call("GET classes/:id/progress.:format", { id, format: "csv" }));
  expect(rows.map((row) => [row.Name, row["Total boards"]])).toEqual([[BO, "2"]]);

  await teacher.call("DELETE classes/:id", { id });
  await expectGone([MARKER], [id, pupils[1].id]);
  for (const code of [lesson, homework]) expect(await refusalOf(viewOf(teacher, code))).toBe("no-such-tournament");
  expect(await refusalOf(bo.call("GET me"))).toBe("player-deleted");
});

test.each(DIALECTS)("a class outlives an erased teacher, and goes with its last one, on %s", async (dialect) => {
  const { site, made, homework, expectGone } = await busyClass(dialect);
  const { id, teacher, pupils } = made;
  const colleague = await addTeacher(made, site.guest());
  const first = await teacher.call("PUT me", { body: { name: `${MARKER}Teacher` } });
  const gridOf = (api) => api.call("GET classes/:id/progress", { id });
  await until(async () => (await gridOf(teacher)).pupils[0].total.homeworkDone);
  const grid = await gridOf(teacher);

  await teacher.call("DELETE me");
  await expectGone([first.name], [first.id]);
  expect((await gridOf(colleague)).pupils.map(({ total }) => total)).toEqual(grid.pupils.map(({ total }) => total));
  expect(await viewOf(colleague, homework)).toMatchObject({ title: `${MARKER}Title`, role: "owner", entrants: 3 });

  await colleague.call("DELETE me");
  await expectGone([MARKER], [id, ...pupils.map((pupil) => pupil.id)]);
});
