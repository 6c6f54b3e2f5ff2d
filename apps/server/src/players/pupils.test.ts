import { API } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { describe, expect, test } from "vitest";
import { makeClass, signInAs } from "../testing/classes.ts";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, startDaily, until } from "../testing/live-site.ts";
import { clear, seen, SMALL, toRace } from "../testing/live-tournament.ts";
import { namedGuest } from "../testing/lobby.ts";

const NAME = "Zofia Wieczorek";
const ROUTES = Object.values(API).flatMap((routes) => Object.entries(routes));

/** She sends her real name wherever a name is taken. Gives all that her rival was told, and what he could ask about. */
async function raceInPublic(site, pupil, rival) {
  const code = await rival.openRoom({ settings: { listed: true } });
  const players = [await site.enter(pupil, code, NAME), await site.enter(rival, code, "Bo")];
  const [her, him] = players;
  const refusals = [];
  her.events.on("refused", (reason) => refusals.push(reason));
  her.send({ type: "rename", name: NAME });
  await until(() => refusals.length > 0);
  expect(refusals).toEqual(["name-fixed"]);

  const { tape, latest } = await pupil.call("GET broadcasts/:code", { code });
  await pupil.call("POST broadcasts/:code/chat", { code, body: { tape, name: NAME, text: "Hello" } });
  for (const player of players) player.send({ type: "ready", ready: true });
  await site.start(players);
  await site.finish(players);
  return { code, told: [him.room, him.race.saved], pieces: [0, 1, latest].map((number) => `${tape}-${number}`) };
}

async function playTournament(site, owner, entrants, body) {
  const { code } = await owner.call("POST tournaments", {
    body: { format: "rounds", rounds: 1, settings: SMALL, ...body },
  });
  for (const name of ["Zo", NAME]) await entrants[0].call("POST tournaments/:code/join", { code, body: { name } });
  await entrants[1].call("POST tournaments/:code/join", { code, body: { name: "Bo" } });
  await owner.call("POST tournaments/:code/start", { code });
  const { room } = await seen(site, entrants[0], code, (view) => view.room);
  const players = await toRace(site, code, entrants);
  for (const player of players) await clear(site, player);
  await seen(site, owner, code, () => players[0].race.saved);
  return [code, room];
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("after a pupil has done all that she can, no route or preview gives a stranger her name or her id", async () => {
    const site = await openSite({}, dialect);
    const group = await makeClass(site, [NAME, "Yusuf"]);
    const { id } = group.pupils[0];
    const rivalToken = nanoid();
    const [pupil, rival] = [await signInAs(site, group.pupils[0]), await namedGuest(site, "Bo", rivalToken)];

    const { code, told, pieces } = await raceInPublic(site, pupil, rival);
    const daily = await startDaily(site, pupil, NAME, 60_000);
    await site.finish([daily]);
    const codes = [code, daily.code];
    codes.push(...(await playTournament(site, rival, [pupil, rival])));
    const classmate = await signInAs(site, group.pupils[1]);
    codes.push(...(await playTournament(site, group.teacher, [pupil, classmate], { class: group.id })));
    const { races } = await pupil.call("GET players/:id/races", { id });
    const classic = races.find(({ kind }) => kind === "friends");
    const seat = classic.racers.findIndex(({ player }) => player === id);
    const ghost = await rival.call("POST replays/:id/ghost", { id: classic.id, body: { seat } });
    const haunted = await site.enter(rival, ghost.code, "Bo");
    await site.start([haunted]);
    await site.finish([haunted]);
    codes.push(ghost.code);
    expect((await pupil.call("GET players/:id", { id })).bestTimes).not.toEqual([]);
    const link = await rival.challenge();
    expect(await refusalOf(pupil.call("POST challenges/:id/accept", { id: link }))).toBe("not-for-pupils");
    expect(await refusalOf(rival.challenge({ id }))).toBe("no-such-player");
    expect(await refusalOf(rival.call("PUT players/:id/block", { id }))).toBe("no-such-player");

    const contests = [];
    for (const api of [rival, group.teacher])
      for (const contest of (await api.call("GET contests")).contests)
        contests.push(await api.call("GET contests/:id", { id: contest.id }));
    const ids = {
      players: [id, rival.id],
      pupils: [id],
      classes: [group.id],
      challenges: [link],
      replays: [...races, ...(await rival.call("GET players/:id/races", { id: rival.id })).races].map(
        (race) => race.id,
      ),
      contests: contests.map((contest) => contest.id),
      matches: contests.flatMap(({ match }) => match ?? []),
      broadcasts: pieces,
    };

    const leaks = [];
    const look = (where, text) => [NAME.split(" ")[0], id].some((trace) => text.includes(trace)) && leaks.push(where);
    look("his sockets", JSON.stringify([told, haunted.room, haunted.race.saved]));
    for (const [name] of ROUTES) {
      const [method, pattern] = name.split(" ");
      const paths = (ids[pattern.split("/")[0]] ?? [id]).flatMap((each) =>
        (pattern.includes("/:code/") && pattern.includes(":id") ? [code] : codes).map((eachCode) => {
          const params = { id: each, code: eachCode, player: id, game: "link", format: "csv" };
          return pattern.replaceAll(/:(\w+)/g, (_, param) => params[param]);
        }),
      );
      for (const path of new Set(paths)) {
        // Her rival only reads, as a write could delete what he is yet to be shown.
        for (const token of method === "GET" ? [nanoid(), rivalToken] : [nanoid()]) {
          const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
          const body = method === "GET" ? undefined : JSON.stringify({ name: "Cy" });
          const response = await fetch(`${site.site}api/${String(path)}`, { method, headers, body });
          expect(response.status, name).not.toBe(429);
          look(name, await response.text());
        }
      }
    }
    const pages = { r: codes, t: codes, replay: ids.replays, match: ids.matches };
    for (const [page, subjects] of Object.entries(pages))
      for (const subject of subjects) look(page, await site.page(`${page}/${subject}`));

    expect(leaks).toEqual([]);
    expect(await refusalOf(rival.call("GET players/:id", { id }))).toBe("no-such-player");
    expect((await rival.call("GET players/:id/races", { id })).races).toEqual([]);
    expect((await rival.call("GET watch")).replays).toEqual([]);
    expect(site.errors).toEqual([]);
  });
});

test("a pupil keeps her generated name while the database is down", async () => {
  const site = await openSite({}, DIALECTS.at(-1));
  const pupil = await signInAs(site, (await makeClass(site, [NAME])).pupils[0]);
  const code = await pupil.openRoom();
  const bringBack = await site.place.takeDown();
  const { me } = await site.enter(pupil, code, NAME);
  const queued = await refusalOf(pupil.call("POST quick/:game", { game: "link" }));
  await bringBack();
  expect(me.name).not.toBe(NAME);
  expect(queued).toBe("not-for-pupils");
});
