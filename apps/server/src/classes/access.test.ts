import { API } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { addTeacher, makeClass, signInAs } from "../testing/classes.ts";
import { openSite, refusalOf } from "../testing/live-site.ts";

/** Taken from the API, so that a new route cannot be forgotten. */
const ROUTES = Object.values(API)
  .flatMap((routes) => Object.keys(routes))
  .filter((name) => / (classes|pupils)\/:id/.test(name));
/** These end what the others need. */
const LAST = ["DELETE pupils/:id", "DELETE classes/:id"];

test("every route of a class and of its pupils is closed to all but its teachers", async () => {
  const site = await openSite();
  const made = await makeClass(site, ["Ana", "Bo"]);
  const { teacher, id } = made;
  const rival = await makeClass(site, ["Cy"]);
  const [colleague, former] = [await addTeacher(made, site.guest()), await addTeacher(made, site.guest())];
  await teacher.call("DELETE classes/:id/teachers/:player", { id, player: (await former.call("GET me")).id });
  const player = (await colleague.call("GET me")).id;

  const outsiders = {
    "a stranger with no token": site.guest(""),
    "a guest": site.guest(),
    "another teacher": rival.teacher,
    "a former teacher": former,
    "another class's pupil": await signInAs(site, rival.pupils[0]),
    "a classmate": await signInAs(site, made.pupils[1]),
    "the pupil herself": await signInAs(site, made.pupils[0]),
  };
  const bodies = {
    "PUT classes/:id": { name: "8C" },
    "POST classes/:id/pupils": { pupils: ["Di"] },
    "POST classes/:id/teachers": { key: (await rival.teacher.call("POST classes/:id/invitation", rival)).key },
    "PUT pupils/:id": { name: "Di" },
  };
  const isOfPupil = (name) => name.includes(" pupils/");
  function answerOf(api, name) {
    const params = { id: isOfPupil(name) ? made.pupils[0].id : id, ...(name.includes(":player") && { player }) };
    return refusalOf(
      api.call(name, { ...params, ...(name.includes(":format") && { format: "csv" }), body: bodies[name] }),
    );
  }
  function refusalFor(who, name) {
    if (who.includes("no token")) return "bad-token";
    if (name === "POST classes/:id/teachers") return /pupil|classmate/.test(who) ? "not-for-pupils" : "bad-invitation";
    return isOfPupil(name) ? "no-such-pupil" : "no-such-class";
  }

  const before = await teacher.call("GET classes/:id", { id });
  for (const [who, api] of Object.entries(outsiders))
    for (const name of ROUTES) expect.soft(await answerOf(api, name), `${name} for ${who}`).toBe(refusalFor(who, name));
  const move = (api, pupil, to) => refusalOf(api.call("PUT pupils/:id", { id: pupil.id, body: { class: to.id } }));
  expect(await move(rival.teacher, made.pupils[0], rival)).toBe("no-such-pupil");
  expect(await move(rival.teacher, rival.pupils[0], made)).toBe("no-such-class");
  expect(await refusalOf(rival.teacher.call("POST tournaments", { body: { format: "rounds", class: id } }))).toBe(
    "no-such-class",
  );
  expect(await former.call("GET classes")).toEqual({ classes: [] });
  expect(await teacher.call("GET classes/:id", { id })).toEqual(before);

  // A pupil's own routes tell her of nobody else, and tell others nothing.
  const home = JSON.stringify(await outsiders["a classmate"].call("GET me/class"));
  expect([home.includes('"Bo"'), home.includes('"Ana"')]).toEqual([true, false]);
  for (const name of ["GET me/class", "GET me/class/decks"])
    expect(await refusalOf(teacher.call(name))).toBe("not-a-pupil");

  // The same requests work for a teacher, so it was the caller that was refused.
  for (const name of [...ROUTES.filter((each) => !LAST.includes(each)), ...LAST])
    expect.soft(await answerOf(teacher, name), name).toBe("accepted");
  expect(ROUTES.length).toBeGreaterThan(12);
});
