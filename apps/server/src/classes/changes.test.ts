import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../database/connection.ts";
import { localStore } from "../store/local.ts";
import { addTeacher, makeClass, signInAs } from "../testing/classes.ts";
import { DIALECTS } from "../testing/database.ts";
import { command, DAY, playBoard, settingsOnDeck, viewOf } from "../testing/homework.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { seen, SMALL, untilClosed } from "../testing/live-tournament.ts";

async function setHomework(site, { id, teacher }, request) {
  const body = { format: "challenge", class: id, settings: SMALL, rounds: 2, deadline: site.date.now + DAY };
  return (await teacher.call("POST tournaments", { body: { ...body, ...request } })).code;
}

/** By pupil: how much homework the grid says that they were set. */
async function homeworkSetIn({ id, teacher }) {
  const { pupils } = await teacher.call("GET classes/:id/progress", { id });
  return Object.fromEntries(pupils.map(({ name, total }) => [name, total.homeworkSet]));
}

const latestIn = async ({ id, teacher }) => (await teacher.call("GET classes/:id", { id })).assignments[0];

describe.each(DIALECTS)("on %s", (dialect) => {
  test("the class, the grid and the homework agree on who was set it, whoever came and went", async () => {
    const site = await openSite({}, dialect);
    const group = await makeClass(site, ["Stays", "Back in time", "Back late", "Began"]);
    const { id, teacher, pupils } = group;
    const other = await makeClass(site, [], { teacher });
    const move = (pupil, to) => teacher.call("PUT pupils/:id", { id: pupil.id, body: { class: to.id } });
    const code = await setHomework(site, group);
    const began = await signInAs(site, pupils[3]);
    await playBoard(site, began, code);

    for (const pupil of pupils.slice(1)) await move(pupil, other);
    await seen(site, teacher, code, ({ entrants }) => entrants === 2);
    await move(pupils[1], group);
    await seen(site, teacher, code, ({ entrants }) => entrants === 3);
    site.date.now += DAY;
    await untilClosed(site, teacher, code);
    for (const pupil of pupils.slice(2)) await move(pupil, group);
    await teacher.call("POST classes/:id/pupils", { id, body: { pupils: ["New"] } });

    const { standings } = await viewOf(teacher, code);
    expect(standings.map(({ name }) => name)).toEqual(["Stays", "Back in time", "Began"]);
    expect(await latestIn(group)).toMatchObject({ done: 0, partDone: 1, notStarted: 2 });
    expect(await homeworkSetIn(group)).toEqual({ Stays: 1, "Back in time": 1, "Back late": 0, Began: 1, New: 0 });

    expect(standings[2].hasLeft).toBeUndefined();
    await command(teacher, code, { type: "deadline", at: site.date.now + DAY, entrant: standings[2].entrant });
    await playBoard(site, began, code);
    await until(async () => (await latestIn(group)).done === 1);

    for (const request of [move(pupils[0], { id: "\0" }), setHomework(site, { id: "\0", teacher })].map(refusalOf))
      expect(await request).toBe("no-such-class");
    expect(site.errors).toEqual([]);
  });

  test("homework that is closed before anyone begins it counts against nobody, unless it is reopened", async () => {
    const site = await openSite({}, dialect);
    const group = await makeClass(site, ["Ann"]);
    const ann = await signInAs(site, group.pupils[0]);
    const codes = [await setHomework(site, group), await setHomework(site, group, { deadline: undefined })];
    for (const code of codes) await command(group.teacher, code, { type: "finish" });
    await untilClosed(site, group.teacher, codes[0]);
    expect(await homeworkSetIn(group)).toEqual({ Ann: 0 });
    expect((await ann.call("GET me/class")).assignments).toEqual([]);

    await command(group.teacher, codes[0], { type: "deadline", at: site.date.now + DAY });
    site.date.now += DAY;
    await untilClosed(site, group.teacher, codes[0]);
    expect(await homeworkSetIn(group)).toEqual({ Ann: 1 });
    expect(site.errors).toEqual([]);
  });
});

test("a new pupil gets the open homework even if its notification is lost, and nobody opens its page", async () => {
  const site = await openSite();
  const group = await makeClass(site, []);
  await setHomework(site, group);
  const db = await openDatabase(site.place.settings);
  onTestFinished(() => db.destroy());
  await localStore(db).pupils.addPupils(group.id, [{ name: "New", generatedName: "Quick Fox" }], site.date.now);

  const pupil = await signInAs(site, (await group.teacher.call("GET classes/:id", { id: group.id })).pupils[0]);
  await until(async () => {
    site.clock.advance(60_000);
    return (await pupil.call("GET me/class")).assignments.length === 1;
  });
});

test("homework ends on the day that its deck is erased, and its marks stay", async () => {
  const site = await openSite();
  const maker = await makeClass(site, ["Ann", "Bo"]);
  const group = { ...maker, teacher: await addTeacher(maker, site.guest()) };
  const settings = await settingsOnDeck(maker.teacher);
  const code = await setHomework(site, maker, { settings, deadline: site.date.now + 20 * DAY });
  await playBoard(site, await signInAs(site, group.pupils[0]), code);

  await maker.teacher.call("DELETE me");
  await until(async () => (await latestIn(group)).phase === "over");
  expect(await latestIn(group)).toMatchObject({ deadline: site.date.now, partDone: 1, notStarted: 1 });
  expect((await group.teacher.call("GET classes/:id/progress", { id: group.id })).weeks).toEqual(["2026-12-28"]);
  expect(site.errors).toEqual([]);
});
