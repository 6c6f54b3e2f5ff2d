import { range } from "@tilerace/engine";
import { MAX_CLASSES, MAX_PUPILS, MAX_TEACHERS } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { addTeacher, makeClass, signInAs } from "../testing/classes.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf } from "../testing/live-site.ts";

const WEEK = 7 * 24 * 60 * 60_000;
const names = (count) => range(count).map((index) => `Pupil ${index}`);

test.each(DIALECTS)(
  "a teacher adds, renames, moves and removes pupils, and replaces a card, on %s",
  async (dialect) => {
    const site = await openSite({}, dialect);
    const long = "María José Fernández de la Cruz y Álvarez";
    const { id, teacher, pupils } = await makeClass(site, ["  Ana  Ruiz ", "ليلى حداد", "王小明", "Ana Ruiz", long]);
    expect(pupils.map(({ name }) => name)).toEqual(["Ana Ruiz", "ليلى حداد", "王小明", "Ana Ruiz", long]);
    for (const { link, code } of pupils) expect(link).toContain(`${site.site}card#${code}-`);
    expect(new Set(pupils.map(({ code }) => code)).size).toBe(5);
    const read = (classId = id) => teacher.call("GET classes/:id", { id: classId });
    // The cards can be printed again on any day.
    expect((await read()).pupils).toEqual(pupils);

    const [ana, layla, wang] = pupils;
    const [atSchool, atHome] = [await signInAs(site, ana), await signInAs(site, ana)];
    expect((await read()).pupils.map(({ signedInAt }) => signedInAt).slice(0, 2)).toEqual([site.date.now, undefined]);
    const card = await teacher.call("POST pupils/:id/card", { id: ana.id });
    for (const api of [atSchool, atHome]) expect(await refusalOf(api.call("GET me"))).toBe("signed-out");
    expect(await refusalOf(signInAs(site, ana))).toBe("bad-card");
    expect((await (await signInAs(site, card)).call("GET me")).id).toBe(ana.id);

    const other = await makeClass(site, ["Bo"], { teacher, name: "7C" });
    await teacher.call("PUT pupils/:id", { id: layla.id, body: { class: other.id, name: "Layla Haddad" } });
    expect(await (await signInAs(site, layla)).call("GET me")).toMatchObject({ id: layla.id, class: "7C" });
    const browser = await signInAs(site, wang);
    await teacher.call("DELETE pupils/:id", { id: wang.id });
    expect(await refusalOf(browser.call("GET me"))).toBe("player-deleted");
    expect(await refusalOf(signInAs(site, wang))).toBe("bad-card");
    await teacher.call("POST classes/:id/pupils", { id, body: { pupils: ["Cy"] } });
    await teacher.call("PUT classes/:id", { id, body: { name: "8B" } });

    await site.restart();
    expect((await read()).pupils.map(({ name }) => name)).toEqual(["Ana Ruiz", "Ana Ruiz", long, "Cy"]);
    expect((await read(other.id)).pupils.map(({ name }) => name)).toEqual(["Bo", "Layla Haddad"]);
    const { classes } = await teacher.call("GET classes");
    expect(Object.fromEntries(classes.map(({ name, pupils: count }) => [name, count]))).toEqual({ "8B": 4, "7C": 2 });
    expect(site.errors).toEqual([]);
  },
);

test.each(DIALECTS)("an invitation lets one teacher in, and a class always keeps one, on %s", async (dialect) => {
  const site = await openSite({}, dialect);
  const made = await makeClass(site, ["Ana"]);
  const { id, teacher } = made;
  const invite = async (api = teacher) => (await api.call("POST classes/:id/invitation", { id })).key;
  const accept = (api, key) => refusalOf(api.call("POST classes/:id/teachers", { id, body: { key } }));
  const dismiss = async (api) =>
    refusalOf(teacher.call("DELETE classes/:id/teachers/:player", { id, player: (await api.call("GET me")).id }));
  const colleague = site.guest();
  expect(await dismiss(teacher)).toBe("last-teacher");

  const [replaced, expired] = [await invite(), await invite()];
  expect(await accept(colleague, replaced)).toBe("bad-invitation");
  site.date.now += WEEK;
  expect(await accept(colleague, expired)).toBe("bad-invitation");
  const key = await invite();
  expect(await accept(await signInAs(site, made.pupils[0]), key)).toBe("not-for-pupils");
  expect([await accept(teacher, key), await accept(colleague, key), await accept(site.guest(), key)]).toEqual([
    "accepted",
    "accepted",
    "bad-invitation",
  ]);
  const { teachers } = await colleague.call("GET classes/:id", { id });
  expect(teachers.filter(({ isMe }) => isMe)).toMatchObject([{ id: (await colleague.call("GET me")).id }]);
  expect(teachers).toHaveLength(2);

  const spare = await invite(colleague);
  expect(await dismiss(colleague)).toBe("accepted");
  expect(await accept(colleague, spare)).toBe("bad-invitation");
  expect(await refusalOf(colleague.call("GET classes/:id", { id }))).toBe("no-such-class");

  for (let count = 1; count < MAX_TEACHERS; count++) await addTeacher(made, site.guest());
  expect(await accept(colleague, await invite())).toBe("too-many-teachers");
});

test.each(DIALECTS)(
  "each limit and each bad field has its own refusal, and changes nothing, on %s",
  async (dialect) => {
    const site = await openSite({}, dialect);
    const full = await makeClass(site, names(MAX_PUPILS - 1));
    const { id, teacher } = full;
    const make = (body) => refusalOf(teacher.call("POST classes", { body: { name: "7C", ...body } }));
    const add = (pupils) => refusalOf(teacher.call("POST classes/:id/pupils", { id, body: { pupils } }));

    expect(await make({ pupils: names(MAX_PUPILS + 1) })).toBe("too-many-pupils");
    expect(await make({ pupils: names(5000) })).toBe("too-many-pupils");
    expect(await make({ pupils: ["Ana", " "] })).toBe("bad-pupil-name");
    expect(await make({ pupils: ["a".repeat(81)] })).toBe("bad-pupil-name");
    expect(await make({ name: "" })).toBe("bad-class-name");
    expect(await make({ timeZone: "Mars/Olympus" })).toBe("bad-time-zone");
    expect(await add(["Ana", "Bo"])).toBe("too-many-pupils");
    expect(new Set(await Promise.all([add(["Ana"]), add(["Bo"])]))).toEqual(new Set(["accepted", "too-many-pupils"]));

    const { pupils } = await makeClass(site, ["Cy"], { teacher });
    const move = teacher.call("PUT pupils/:id", { id: pupils[0].id, body: { class: id, name: "Di" } });
    expect(await refusalOf(move)).toBe("too-many-pupils");
    expect((await (await signInAs(site, pupils[0])).call("GET me")).name).toBe("Cy");

    for (let count = 2; count < MAX_CLASSES - 1; count++) await make({});
    expect(new Set(await Promise.all([make({}), make({})]))).toEqual(new Set(["accepted", "too-many-classes"]));
    expect(await refusalOf(addTeacher(await makeClass(site, []), teacher))).toBe("too-many-classes");
    const { classes } = await teacher.call("GET classes");
    expect([classes.length, classes.find((each) => each.id === id).pupils]).toEqual([MAX_CLASSES, MAX_PUPILS]);
  },
);

test("a teacher who was a guest keeps her class when she signs in, and only if she chooses to", async () => {
  const site = await openSite();
  const account = site.guest();
  const { pass } = await account.call("POST me/recovery-key");
  const [kept, dropped] = [await makeClass(site, ["Ana"]), await makeClass(site, ["Bo"])];
  const signIn = ({ teacher }, choice) => refusalOf(teacher.call("POST me/recover", { body: { pass, ...choice } }));

  expect(await signIn(kept, {})).toBe("would-lose-history");
  await signIn(kept, { keep: true });
  await signIn(dropped, { replace: true });
  expect((await account.call("GET classes")).classes.map(({ id }) => id)).toEqual([kept.id]);
  expect(await refusalOf(signInAs(site, dropped.pupils[0]))).toBe("bad-card");
});
