import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { randomInt, seeded } from "@tilerace/engine";
import { freePort, launchServer } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { beginRace, joinAs, newGuest, playMoves, seatRacers, until } from "./headless-race.ts";
import { errorsIn, expectCountedOnce, insist, pairUp, playAndCheck, startRace } from "./steady-racer.ts";

const KILLS = IS_SHORT ? 4 : 20;
/** Longer than the journal's tick, so that a race is written down before its boards show. */
const COUNTDOWN_MS = "1500";
/** Racers are back within two seconds of a start, and then count down. Some kills fall before that, most after. */
const LIFE = { shortest: 2000, longest: 7000 };
const NAMES = ["Ann", "Bo", "Cy", "Di"];

const SMALL = { width: 4, height: 4 };
const MIDDLING = { width: 6, height: 6 };
const FRIENDS = [
  { settings: { board: SMALL, series: 3 } },
  { settings: { board: MIDDLING } },
  { settings: { board: { ...MIDDLING, gravity: "down" } } },
  { settings: { board: MIDDLING, rules: { mode: "grab" } }, people: 3 },
  { settings: { rules: { items: true } } },
  { settings: { board: MIDDLING, rules: { teams: true } }, people: 4 },
  { settings: { board: SMALL }, people: 1, bot: "expert" },
  { settings: { game: "slide", board: { width: 3, height: 3 } } },
  { settings: { game: "slide", board: { width: 3, height: 3 }, rules: { teams: true } } },
];

test(`every race finishes whole and counts once, through ${KILLS} kills at seeded moments`, async () => {
  const environment = { COUNTDOWN_MS, PORT: String(await freePort()), DATA_DIR: test.info().outputPath("data") };
  const servers = [await launchServer(environment)];
  const { site } = servers[0];
  const everyone = [];
  const seen = { races: 0, resumed: new Set(), ratings: [] };
  let isKilling = true;
  const pace = () => (isKilling ? 200 : 60);

  function seat(guests, code) {
    const racers = guests.map((guest, index) => joinAs(guest, code, NAMES[index]));
    for (const racer of racers) {
      racer.events.on("changed", () => racer.countdown?.isResuming && seen.resumed.add(racer.countdown.card.id));
    }
    everyone.push(...racers);
    return racers;
  }

  /** Race after race for as long as the kills go on. */
  async function repeat(guests, race) {
    const replays = [];
    do replays.push(await race(replays));
    while (isKilling);
    for (const guest of guests) seen.ratings.push(...(await expectCountedOnce(guest, replays)));
    seen.races += replays.length;
    return replays;
  }

  async function inNewRoom(guests, code) {
    const racers = seat(guests, code);
    await startRace(racers);
    const replay = await playAndCheck(racers, pace);
    for (const racer of racers) racer.leave();
    return replay;
  }

  async function friends({ people = 2, ...order }) {
    const guests = NAMES.slice(0, people).map(() => newGuest(site));
    const racers = seat(guests, await guests[0].openRoom(order));
    await until(() => racers.every((racer) => racer.room?.members.length >= people), "everyone is seated");
    const replays = await repeat(guests, () => startRace(racers).then(() => playAndCheck(racers, pace)));

    await until(() => racers[0].room.phase === "waiting" && racers[0].isHost, "the founder is still host");
    for (const { name, wins } of racers[0].room.members) {
      const won = replays.filter((replay) => winnerOf(replay) === name);
      if (!order.settings.rules) expect(wins, `the tally of ${name}`).toBe(won.length);
    }
  }

  function quick() {
    const guests = [newGuest(site), newGuest(site)];
    return repeat(guests, async () => inNewRoom(guests, await pairUp(guests, "slide")));
  }

  async function daily() {
    const guest = newGuest(site);
    const [first] = await repeat([guest], async () =>
      inNewRoom(
        [guest],
        await insist(() => guest.call("POST daily/:game", { game: "slide" }).then((reply) => reply.code)),
      ),
    );
    const { dailyAttempts } = await insist(() => guest.call("GET me/data"));
    const time = first.seats[0].tooFast ? undefined : first.seats[0].time;
    expect(dailyAttempts.toSorted((a, b) => a.day.localeCompare(b.day))[0].time).toBe(time);
  }

  function ghost() {
    const guest = newGuest(site);
    return repeat([guest], async ([first]) => {
      if (!first) return inNewRoom([guest], await guest.openRoom({ settings: { board: SMALL }, bot: "expert" }));
      const own = first.seats.findIndex((each) => !each.bot);
      const replay = await inNewRoom(
        [guest],
        await insist(() =>
          guest.call("POST replays/:id/ghost", { id: first.id, body: { seat: own } }).then((reply) => reply.code),
        ),
      );
      expect(replay.seats.find((each) => each.ghost).score).toBe(first.seats[own].score);
      return replay;
    });
  }

  async function kill() {
    const random = seeded("kills");
    for (let kills = 0; kills < KILLS && isKilling; kills++) {
      await sleep(LIFE.shortest + randomInt(LIFE.longest - LIFE.shortest, random));
      await servers.at(-1).stop(kills % 4 === 2 ? "SIGTERM" : "SIGKILL");
      servers.push(await launchServer(environment));
    }
    isKilling = false;
  }

  const killing = kill();
  try {
    await Promise.all([killing, ...FRIENDS.map(friends), quick(), daily(), ghost()]);
  } finally {
    isKilling = false;
    await Promise.allSettled([killing]);
    for (const racer of everyone) racer.disconnect();
    await servers.at(-1).stop();
  }

  console.log(
    `${KILLS} kills, ${seen.races} races, ${seen.resumed.size} of them resumed, ${seen.ratings.length} ratings`,
  );
  expect(servers.flatMap(errorsIn)).toEqual([]);
  expect(seen.resumed.size).toBeGreaterThan(2 * KILLS);
  expect(seen.ratings.length).toBeGreaterThan(0);
});

test("in Grab, a kill takes back no pair that was confirmed", async () => {
  const environment = { COUNTDOWN_MS: "200", PORT: String(await freePort()), DATA_DIR: test.info().outputPath("data") };
  let server = await launchServer(environment);
  const { racers } = await seatRacers(server.site, { settings: { rules: { mode: "grab" } } });
  const [ann, bo] = racers;
  try {
    await beginRace(racers);
    // The kill comes as soon as the rival hears of the last pair.
    const heard = Promise.withResolvers();
    bo.race.events.on("changed", () => bo.race.confirmed.racers[0].steps === 5 && heard.resolve(bo.race.confirmed));
    const [confirmed] = await Promise.all([heard.promise, playMoves(ann, { moves: 5 })]);
    let hasResumed = false;
    bo.events.on("changed", () => (hasResumed ||= bo.countdown?.isResuming));
    await server.stop("SIGKILL");
    server = await launchServer(environment);
    await until(() => hasResumed && !bo.countdown, "the race resumes");
    expect(bo.race.confirmed).toEqual(confirmed);
  } finally {
    for (const racer of racers) racer.disconnect();
    await server.stop();
  }
});

/** A tie counts for nobody. */
function winnerOf({ seats }) {
  const firsts = seats.filter((seat) => seat.place === 1);
  return firsts.length === 1 ? firsts[0].name : undefined;
}
