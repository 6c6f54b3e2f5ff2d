import { expect, test } from "vitest";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { hold, seen, SMALL, toRace } from "../testing/live-tournament.ts";

const emotesHeardBy = (player) => {
  const heard = [];
  player.events.on("emoted", ({ name }) => heard.push(name));
  return heard;
};

test("a heat follows its tournament's list: the removed are out, a lock holds, and a visitor has no name or voice", async () => {
  const site = await openSite();
  const { owner, code, entrants } = await hold(site, { format: "rounds", settings: SMALL }, ["Ann", "Bo", "Pest"]);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "mute", entrant: 2, muted: true } });
  await owner.call("POST tournaments/:code/control", { code, body: { type: "remove", entrant: 2 } });
  await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
  const [ann, bo] = await toRace(site, code, entrants.slice(0, 2));
  const heard = emotesHeardBy(ann);
  const [{ room }] = (await seen(site, owner, code, ({ lanes }) => lanes.length > 0, { live: true })).lanes;

  const late = site.guest();
  const { me } = await late.call("POST tournaments/:code/join", { code, body: { name: "Late" } });
  const visitor = await site.enter(late, room, "Rude name");
  await owner.call("POST tournaments/:code/control", { code, body: { type: "configure", settings: { locked: true } } });
  const projector = await site.enter(site.guest(), room, "Rude name", true);
  for (const onlooker of [visitor, projector]) {
    const refusals = [];
    onlooker.events.on("refused", (reason) => refusals.push(reason));
    onlooker.send({ type: "emote", emote: "laugh" });
    onlooker.send({ type: "rename", name: "Rude name" });
    await until(() => refusals.length === 2);
  }
  bo.send({ type: "emote", emote: "clap" });
  await until(() => heard.length > 0 && ann.room.members.length === 4);
  expect([heard, JSON.stringify(ann.room).includes("Rude")]).toEqual([["Bo"], false]);

  const knocks = [
    site.join(entrants[2], room, "Anyone"),
    site.join(entrants[2], room, "Anyone", true),
    site.join(site.guest(), room, "Anyone"),
  ];
  await owner.call("POST tournaments/:code/control", { code, body: { type: "remove", entrant: me.entrant } });
  await until(() => [...knocks, visitor].every(({ status }) => status !== "connecting" && status !== "online"));
  expect([...knocks, visitor].map(({ status }) => status)).toEqual(["removed", "removed", "locked", "removed"]);
  expect(site.errors).toEqual([]);
});

test("a co-host who is removed loses every right, and her link with them", async () => {
  const site = await openSite();
  const { owner, code, entrants } = await hold(site, { format: "rounds", settings: SMALL }, ["Ann", "Bo"]);
  const [ann, bo] = entrants;
  const { coHostKey, id } = await owner.call("GET tournaments/:code", { code });
  await ann.call("POST tournaments/:code/co-host", { code, body: { key: coHostKey } });
  expect(await refusalOf(ann.call("GET tournaments/:code/results.:format", { code, format: "csv" }))).toBe("accepted");

  await owner.call("POST tournaments/:code/control", { code, body: { type: "remove", entrant: 0 } });
  await until(() =>
    owner.call("GET contests/:id", { id }).then(
      ({ entrants }) => entrants.length === 1,
      () => false,
    ),
  );
  const attempts = [
    ann.call("GET tournaments/:code/results.:format", { code, format: "csv" }),
    ann.call("GET contests/:id", { id }),
    ann.call("POST tournaments/:code/control", { code, body: { type: "finish" } }),
    ann.call("POST tournaments/:code/co-host", { code, body: { key: coHostKey } }),
    site.guest().call("POST tournaments/:code/co-host", { code, body: { key: coHostKey } }),
  ];
  expect(new Set(await Promise.all(attempts.map(refusalOf)))).toEqual(new Set(["not-owner"]));
  expect(
    await refusalOf(
      ann.call("POST tournaments/:code/co-host", {
        code,
        body: { key: (await owner.call("GET tournaments/:code", { code })).coHostKey },
      }),
    ),
  ).toBe("removed");

  await owner.call("POST tournaments/:code/control", { code, body: { type: "co-host", entrant: 1, coHost: true } });
  expect(await bo.call("GET tournaments/:code", { code })).toMatchObject({
    role: "co-host",
    phase: "waiting",
    me: { coHost: true },
  });
});

test("a room's co-host who is removed can read none of its reports, not even of an earlier contest", async () => {
  const site = await openSite();
  const api = site.guest();
  const code = await api.openRoom({ settings: SMALL });
  const players = [await site.enter(api, code, "Ann"), await site.enter(site.guest(), code, "Bo")];
  const [ann, bo] = players;
  await ann.request({ type: "co-host", member: bo.id, coHost: true });
  for (const series of [0, 2]) {
    await ann.request({ type: "configure", settings: { series } });
    for (const player of players) player.send({ type: "ready", ready: true });
    await site.start(players);
    await site.finish(players);
  }
  const { contests } = await bo.api.call("GET contests");
  expect(contests).toHaveLength(2);

  await ann.request({ type: "remove", member: bo.id });
  await until(async () => (await bo.api.call("GET contests")).contests.length === 0);
  for (const { id } of contests) expect(await refusalOf(bo.api.call("GET contests/:id", { id }))).toBe("not-owner");
});

test("only those in charge see a name that the filter hides, and they can let it through", async () => {
  const site = await openSite();
  const settings = { names: "filtered" };
  const { owner, code, entrants } = await hold(site, { format: "rounds", settings }, ["Harshit", "Dick"]);
  const [harshit, dick] = (await owner.call("GET tournaments/:code", { code })).standings;
  expect([harshit.name, harshit.typedName, dick.typedName]).toEqual(["Harshit", undefined, "Dick"]);
  expect(JSON.stringify(await entrants[0].call("GET tournaments/:code", { code }))).not.toContain("Dick");
  await owner.call("POST tournaments/:code/control", {
    code,
    body: { type: "give-name", entrant: 1, name: dick.typedName },
  });
  expect((await entrants[0].call("GET tournaments/:code", { code })).standings[1].name).toBe("Dick");

  const room = await owner.openRoom({ settings });
  const teacher = await site.enter(owner, room, "Teacher");
  const pupil = await site.enter(entrants[1], room, "Dick");
  expect(JSON.stringify(pupil.room)).not.toContain("Dick");
  expect(await owner.call("GET rooms/:code/typed-names", { code: room })).toEqual({ [pupil.id]: "Dick" });
  expect(await refusalOf(entrants[1].call("GET rooms/:code/typed-names", { code: room }))).toBe("not-host");
  teacher.send({ type: "give-name", member: pupil.id, name: "Dick" });
  await until(() => pupil.me.name === "Dick");
});
