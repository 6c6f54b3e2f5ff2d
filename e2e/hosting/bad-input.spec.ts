import { expect, test } from "@playwright/test";
import { dialRoom, Player } from "@tilerace/client";
import { range, seeded } from "@tilerace/engine";
import { launchServer } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { badInput } from "./bad-input-cases.ts";
import { sendBytes, sendFrames, sendRequest } from "./bad-input-senders.ts";
import { beginRace, finishRace, joinAs, newGuest, playMoves, seatRacers, SMALL, until } from "./headless-race.ts";

/** A round is 1,000 inputs: the messages of one socket and the broken frame that ends it, requests, and raw streams. */
const ROUNDS = IS_SHORT ? 12 : 100;
const [FRAMES, REQUESTS, STREAMS] = [799, 180, 20];
const ROUNDS_AT_ONCE = 4;
const CLASSIC_PAIRS = 42;

/** A racer who notes every dial, refusal and loss of the line. */
function watchfulRacer(site, code, name) {
  const api = newGuest(site);
  const dial = dialRoom(api, code, () => ({ name }));
  const upsets = [];
  let dials = 0;
  const racer = new Player((listener) => {
    if (dials++ > 0) upsets.push("dialled again");
    return dial(listener);
  });
  racer.events.on("refused", (reason) => upsets.push(reason));
  racer.events.on("changed", () => racer.status === "offline" && upsets.push("offline"));
  return Object.assign(racer, { api, upsets });
}

test(`${ROUNDS * 1000} malformed inputs are each refused, while an honest race finishes undisturbed`, async () => {
  // The requests name many addresses, so that the limit on guesses does not answer them all.
  const server = await launchServer({ TRUST_PROXY: "1" });
  const { site } = server;
  const code = await newGuest(site).openRoom();
  const racers = ["Ann", "Bo"].map((name) => watchfulRacer(site, code, name));
  const answers = new Map();
  let roundsDone = 0;

  /** The socket is by turns a spectator of the honest race, and the host of a room of its own. */
  async function playRound(round) {
    const bad = badInput(seeded(`bad input ${round}`));
    const [api, watch] = [newGuest(site), round % 2 === 0];
    const frames = range(FRAMES).map(() => bad.frame());
    const reasons = await sendFrames(api, watch ? code : await api.openRoom(), watch, frames, bad.brokenFrame());
    for (const _ of range(REQUESTS)) reasons.push(await sendRequest(site, bad.request(code)));
    for (const _ of range(STREAMS)) reasons.push((await sendBytes(site, bad.stream(code))).slice(0, 12));
    for (const reason of reasons) answers.set(reason, (answers.get(reason) ?? 0) + 1);
    roundsDone++;
  }

  /** Spreads the race over the whole of the bad input. */
  async function race(racer) {
    for (const move of range(CLASSIC_PAIRS - 1)) {
      await until(() => roundsDone >= Math.floor((move * ROUNDS) / CLASSIC_PAIRS), "the bad input goes on");
      await playMoves(racer, { moves: 1, pace: 50 });
    }
  }

  try {
    await until(() => racers.every((racer) => racer.room?.members.length === 2));
    await beginRace(racers);
    const rounds = range(ROUNDS).values();
    const senders = range(ROUNDS_AT_ONCE).map(async () => {
      for (const round of rounds) await playRound(round);
    });
    const neverFinished = [
      sendBytes(site, ""),
      sendBytes(site, "GET / HTTP/1.1\r\n", "X-Slow: 1\r\n"),
      sendBytes(
        site,
        "POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 900\r\n\r\n",
        " ",
      ),
    ];
    await Promise.all([...senders, ...neverFinished, ...racers.map(race)]);
    const replay = await finishRace(racers);

    console.log(Object.fromEntries(answers));
    expect([...answers.values()].reduce((sum, count) => sum + count)).toBe(ROUNDS * 1000);
    expect([...answers.keys()].filter((answer) => !/^[a-z -]+$|^HTTP\/1.1 4\d\d$/.test(answer))).toEqual([]);
    expect(racers.flatMap((racer) => racer.upsets)).toEqual([]);
    expect(replay.events.filter((event) => event.type === "move")).toHaveLength(2 * CLASSIC_PAIRS);
    expect(replay.seats.map((seat) => seat.name).toSorted()).toEqual(["Ann", "Bo"]);
    expect(server.output.filter((line) => /"level":(40|50|"warn"|"error")/.test(line))).toEqual([]);
    for (const racer of (await seatRacers(site)).racers) racer.leave();
  } finally {
    for (const racer of racers) racer.leave();
    await server.stop();
  }
});

test("thirty pupils at one address all get in, race, and open rooms of their own, with the default limits", async () => {
  const server = await launchServer();
  const code = await newGuest(server.site).openRoom({ settings: SMALL });
  const pupils = [];
  try {
    await Promise.all(
      range(30).map(async (number) => {
        const api = newGuest(server.site);
        expect((await fetch(`${server.site}r/${code}`)).status).toBe(200);
        await expect(api.request("POST", "rooms/BBBBBB/join", { name: "Typo" })).rejects.toThrow("no-such-room");
        await Promise.all([api.call("GET site"), api.call("GET me")]);
        pupils.push(joinAs(api, code, `Pupil ${number + 1}`));
      }),
    );
    await until(() => pupils.every((pupil) => pupil.me?.role === "racer"), "everyone is seated");
    await beginRace(pupils);
    expect((await finishRace(pupils)).seats.filter((seat) => seat.time !== undefined)).toHaveLength(30);

    const opened = pupils.flatMap(({ api }) => [
      api.openRoom(),
      api.openRoom({ bot: "child" }),
      api.call("POST daily/:game", { game: "link" }).then((reply) => reply.code),
    ]);
    expect(new Set(await Promise.all(opened)).size).toBe(90);
  } finally {
    for (const pupil of pupils) pupil.leave();
    await server.stop();
  }
});
