import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { Api, Broadcast } from "@tilerace/client";
import { range } from "@tilerace/engine";
import { execa } from "execa";
import { startCluster } from "../driving/cluster.ts";
import { sidewaysPhoto } from "../driving/photos.ts";
import { BUILT_COMMAND, launchServer, ROOT } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { beginRace, finishRace, joinAs, newGuest, playMoves, SMALL, statusOf, until } from "./headless-race.ts";
import { errorsIn, expectCountedOnce, insist, pairUp, playAndCheck, startRace } from "./steady-racer.ts";
import { holdTournament } from "./tournament-checks.ts";

const TAKEOVER = 3000;
const WAITS = { COUNTDOWN_MS: "1000", TAKEOVER_MS: String(TAKEOVER) };
/** Longer than it takes a process to give a silent one up for dead. */
const OUTAGE = TAKEOVER + 2000;

/** Gives the way to ask how often a guest has dialled a room since. */
function countJoins(api) {
  let joins = 0;
  const request = api.request.bind(api);
  api.request = (method, path, ...rest) => {
    if (path.endsWith("/join")) joins++;
    return request(method, path, ...rest);
  };
  return () => joins;
}

test("the cluster's compose file has Redis, PostgreSQL and two processes behind the proxy's one port", () => {
  const args = ["--file", "docker-compose.cluster.yml", "config", "--format", "json"];
  const { services } = JSON.parse(execFileSync("docker-compose", args, { cwd: ROOT, encoding: "utf8" }));

  expect(Object.keys(services).toSorted()).toEqual(["one", "postgres", "proxy", "redis", "two"]);
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(["proxy"]);
  expect(services.proxy.volumes[0].source).toMatch(/deploy\/cluster\.Caddyfile$/);
  expect(services.two).toEqual(services.one);
  expect(services.one.environment).toMatchObject({
    REDIS_URL: "redis://redis:6379",
    PGPASSWORD: services.postgres.environment.POSTGRES_PASSWORD,
  });
});

test.describe("two processes with Redis and PostgreSQL", () => {
  let cluster;
  const players = [];

  test.beforeAll(async () => void (cluster = await startCluster(2, WAITS, { canBeCut: true })));
  test.afterAll(() => cluster?.remove());
  test.afterEach(() => {
    for (const player of players.splice(0)) player.leave();
    expect(cluster.launched.flatMap(errorsIn)).toEqual([]);
  });

  function join(api, code, name, watch = false) {
    const player = Object.assign(joinAs(api, code, name, watch), { hasResumed: false, wasOffline: false });
    player.events.on("changed", () => {
      player.hasResumed ||= player.countdown?.isResuming ?? false;
      player.wasOffline ||= player.status === "offline";
    });
    players.push(player);
    return player;
  }

  const expectUndisturbed = (racers) =>
    expect(racers.flatMap((racer) => ["hasResumed", "wasOffline"].filter((sign) => racer[sign]))).toEqual([]);
  const untilHealth = ({ site }, status) =>
    until(async () => (await statusOf(`${site}healthz`)) === status, `/healthz says ${status}`);

  /** A guest whose requests all go to one process, until `viaProxy`. */
  function guestAt({ site }) {
    const guest = newGuest(site);
    return Object.assign(guest, { viaProxy: () => void (guest.site = cluster.site) });
  }

  /** Opens rooms until one is on this process, and gives its code. */
  async function roomOn(server, request = {}) {
    let code;
    await until(async () => {
      code = await insist(() => newGuest(cluster.site).openRoom(request));
      return (await cluster.ownerOf(code)) === server;
    }, "a room opens there");
    return code;
  }

  /** A rated race through the proxy, a few moves in. It goes on slowly until `finish`. */
  async function midRace() {
    const guests = [newGuest(cluster.site), newGuest(cluster.site)];
    const code = await pairUp(guests, "slide");
    const racers = guests.map((guest, seat) => join(guest, code, ["Ann", "Bo"][seat]));
    await startRace(racers);

    let pace = 400;
    const playing = playAndCheck(racers, () => pace);
    await until(() => racers[0].race.confirmed.racers.every((racer) => racer.steps >= 3), "both have moved");
    return {
      code,
      racers,
      owner: await cluster.ownerOf(code),
      finish: async () => {
        // Much quicker, and the race would be too fast to be rated.
        pace = 60;
        const replay = await playing;
        for (const guest of guests) expect(await expectCountedOnce(guest, [replay])).toHaveLength(1);
      },
    };
  }

  test("invitations, pictures, quick match and the Watch page work from either process", async () => {
    const [ann, bo] = cluster.servers.map((server) => newGuest(server.site));
    const code = await ann.openRoom({ settings: { game: "slide" } });
    const friends = [join(ann, code, "Ann"), join(bo, code, "Bo")];
    await until(() => friends.every((friend) => friend.room?.members.length === 2), "they meet");

    const photo = new Blob([(await sidewaysPhoto()).buffer]);
    const { id: picture } = await ann.call("POST rooms/:code/picture", { code, body: photo });
    expect((await fetch(bo.urlOf("GET pictures/:id", { id: picture }))).headers.get("content-type")).toBe("image/webp");
    friends[0].send({ type: "make-host", member: friends[1].id });
    await until(() => friends[1].isHost, "Bo is host");
    expect(
      (
        await fetch(
          ann.urlOf("GET pictures/:id", { id: (await bo.call("POST rooms/:code/picture", { code, body: photo })).id }),
        )
      ).ok,
    ).toBe(true);

    const quick = await pairUp([ann, bo], "link");
    const rivals = [join(ann, quick, "Ann"), join(bo, quick, "Bo")];
    await until(() => rivals.every((rival) => rival.countdown), "the quick match counts down");
    for (const guest of [ann, bo]) {
      await until(
        async () => (await guest.call("GET watch")).rooms.some((room) => room.code === quick),
        "it is listed",
      );
      await expect(guest.request("POST", "rooms/BBBBBB/join", { name: "Cy" })).rejects.toThrow("no-such-room");
    }
  });

  test("a viewer whose requests reach another process than the room's is counted, chats, and sees the race", async () => {
    const [home, other] = cluster.servers;
    const code = await roomOn(home, { settings: { ...SMALL, delay: 1 } });
    const racers = ["Ann", "Bo"].map((name) => join(newGuest(home.site), code, name));
    const api = newGuest(other.site);
    const viewer = new Broadcast(api, code, { readsChat: true });
    try {
      await until(() => viewer.notes && racers.every(({ room }) => room?.members.length === 2), "all have come");
      await api.call("POST broadcasts/:code/chat", {
        code,
        body: { tape: viewer.tuning.tape, name: "Eve", text: "Go" },
      });
      await beginRace(racers);
      await finishRace(racers);
      await until(() => viewer.races[0]?.status.isSaved && racers[0].room.spectators === 1, "the viewer has seen it");

      expect(viewer.races[0].view.race).toEqual(racers[0].race.confirmed);
      expect(viewer.races[0].card.entrants.map(({ name }) => name).toSorted()).toEqual(["Ann", "Bo"]);
      expect(viewer.chat).toMatchObject([{ name: "Eve", text: "Go" }]);
      const unpublished = { code, id: `${viewer.tuning.tape}-${viewer.tuning.latest + 1000}` };
      await expect(api.call("GET broadcasts/:code/pieces/:id", unpublished)).rejects.toThrow("not-found");
    } finally {
      viewer.stop();
    }
  });

  test("of a crowd that asks both processes for a quick match at once, each gets one rival", async () => {
    const codes = await Promise.all(
      range(12).map(async (index) => {
        const guest = newGuest(cluster.servers[index % 2].site);
        let code;
        await until(
          async () => ({ code } = await guest.call("POST quick/:game", { game: "link" })).code,
          "they are paired",
        );
        return code;
      }),
    );
    expect([...Map.groupBy(codes, String).values()].map((pair) => pair.length)).toEqual([2, 2, 2, 2, 2, 2]);
  });

  test("when a process is killed, the other finishes its race and pairs those who were waiting", async () => {
    const { code, racers, owner, finish } = await midRace();
    const waiter = guestAt(owner);
    await waiter.call("POST quick/:game", { game: "link" });
    const queuedAt = Date.now();
    await owner.stop("SIGKILL");

    waiter.viaProxy();
    const waitedAtLeast = Date.now() - queuedAt;
    expect((await insist(() => waiter.call("POST quick/:game", { game: "link" }))).waited).toBeGreaterThanOrEqual(
      waitedAtLeast,
    );
    const quick = (await insist(() => newGuest(cluster.site).call("POST quick/:game", { game: "link" }))).code;
    expect(await insist(() => waiter.call("POST quick/:game", { game: "link" }))).toMatchObject({ code: quick });

    await until(() => racers.every((racer) => racer.hasResumed && !racer.countdown), "the race resumes");
    expect((await cluster.ownerOf(code)).index).toBe(1 - owner.index);
    await Promise.all([finish(), cluster.relaunch(owner)]);
  });

  test("a duel waits for a racer whose socket passed through a killed process, and her finish keeps its time", async () => {
    const teacher = newGuest(cluster.site);
    const { code } = await teacher.call("POST tournaments", { body: { format: "arena", minutes: 5, settings: SMALL } });
    const guests = [newGuest(cluster.site), newGuest(cluster.site)];
    for (const [seat, guest] of guests.entries())
      await guest.call("POST tournaments/:code/join", { code, body: { name: ["Ann", "Bo"][seat] } });
    await teacher.request("POST", `tournaments/${code}/start`);
    let room;
    await until(
      async () =>
        ([{ room }] = await Promise.all(guests.map((guest) => guest.call("GET tournaments/:code", { code })))) && room,
    );

    const owner = await cluster.ownerOf(room);
    const relay = cluster.servers[1 - owner.index];
    [guests[0].site, guests[1].site] = [relay.site, owner.site];
    const [ann, bo] = [join(guests[0], room, "Ann"), join(guests[1], room, "Bo")];
    await until(() => ann.race && bo.race, "the duel begins");
    await Promise.all([ann, bo].map((racer) => playMoves(racer, { moves: 6 })));
    await until(() => bo.race.confirmed.racers[ann.race.seat].steps === 6, "her first moves have arrived");

    await relay.stop("SIGKILL");
    await playMoves(ann);
    const seen = ann.race.now();
    await playMoves(bo, { pace: 200 });
    await until(() => bo.race.awaited.length > 0, "the duel's time is up");
    guests[0].site = owner.site;
    await Promise.all([until(() => bo.race.saved, "the duel is saved"), cluster.relaunch(relay)]);
    const { seats } = await bo.api.replay(bo.race.card.id);
    expect(seats[ann.race.seat].place).toBe(1);
    expect(seats[ann.race.seat].time).toBeLessThanOrEqual(seen);
    await insist(() => teacher.call("POST tournaments/:code/control", { code, body: { type: "finish" } }));
  });

  test("a process that froze and lost its race closes its sockets, and the result counts once", async () => {
    test.skip(IS_SHORT, "The short form has a process that is killed, and one that stalls");
    const { code, racers, owner, finish } = await midRace();
    const other = cluster.servers[1 - owner.index];
    process.kill(owner.pid, "SIGSTOP");
    await until(async () => (await cluster.ownerOf(code)) === other, "the other takes over");
    process.kill(owner.pid, "SIGCONT");

    await until(() => owner.output.some((line) => line.includes("taken over by another")), "the old owner gives up");
    await until(() => racers.every((racer) => racer.hasResumed && !racer.countdown), "the race resumes");
    await finish();
  });

  // A cut closes the connections, and a stall leaves them open and silent.
  for (const [part, fault] of [
    ["postgres", "stall"],
    ["redis", "stall"],
    ["postgres", "cut"],
    ["redis", "cut"],
  ]) {
    test(`a process that alone loses ${part} by a ${fault} finishes its race, and stands aside until it is back`, async () => {
      test.skip(IS_SHORT && (fault === "cut" || part === "redis"), "The short form has the stall of PostgreSQL");
      const { racers, owner, finish } = await midRace();
      const other = cluster.servers[1 - owner.index];
      const lobby = await roomOn(owner);
      owner.links[part][fault]();
      await untilHealth(owner, 503);
      await until(async () => (await cluster.ownerOf(lobby)) === other, "its lobby moves");
      await finish();
      expectUndisturbed(racers);

      owner.links[part].mend();
      await untilHealth(owner, 200);
      const visitor = join(newGuest(other.site), await roomOn(owner), "Cy");
      await until(() => visitor.isHost, "its rooms can be reached through the other");
      expect(await cluster.ownerOf(lobby)).toBe(other);
    });
  }

  test("a racer who drops out of a process that has lost Redis gets back into the race on the other", async () => {
    test.skip(IS_SHORT, "The short form has a race that nobody drops out of");
    const [owner, other] = cluster.servers;
    const code = await roomOn(owner, { settings: SMALL });
    const [ann, bo] = ["Ann", "Bo"].map((name) => join(newGuest(cluster.site), code, name));
    await startRace([ann, bo]);
    owner.links.redis.cut();
    bo.disconnect();

    const racers = [ann, join(bo.api, code, "Bo")];
    await until(() => racers.every((racer) => racer.race && racer.hasResumed && !racer.countdown), "the race resumes");
    expect(await cluster.ownerOf(code)).toBe(other);
    owner.links.redis.mend();
    await Promise.all([playAndCheck(racers, () => 50), untilHealth(owner, 200)]);
  });

  test("a process that alone loses both sends its racers to the other, and the result counts once", async () => {
    test.skip(IS_SHORT, "The short form loses one at a time");
    const { code, racers, owner, finish } = await midRace();
    for (const link of Object.values(owner.links)) link.cut();
    await until(() => racers.every((racer) => racer.hasResumed && !racer.countdown), "the race resumes");
    for (const link of Object.values(owner.links)) link.mend();
    await Promise.all([finish(), untilHealth(owner, 200)]);
    expect((await cluster.ownerOf(code)).index).toBe(1 - owner.index);
  });

  for (const part of ["postgres", "redis"]) {
    test(`a round is counted once, though its tournament's process alone loses ${part}`, async () => {
      test.skip(IS_SHORT, "The short form has a race in its place");
      const round = await holdTournament(cluster.site, { format: "rounds" }, 30);
      const owner = await cluster.ownerOf(round.code);
      try {
        round.hold();
        await round.start();
        await round.midRace(30);
        owner.links[part].cut();
        await untilHealth(owner, 503);
        round.play();
        const results = await round.expectRecounted();
        expect(results.flatMap(({ runs }) => runs.filter(({ time }) => time !== undefined))).toHaveLength(30);
      } finally {
        owner.links[part].mend();
        await Promise.all([round.stop(), untilHealth(owner, 200)]);
      }
    });
  }

  test("a drained process keeps each race and each socket of a race to its end, and lets the rest go", async () => {
    const knockout = await holdTournament(cluster.site, { format: "knockout" }, 4);
    try {
      knockout.hold();
      await knockout.start();
      await knockout.midRace(4);
      const drained = await cluster.ownerOf(knockout.code);
      const other = cluster.servers[1 - drained.index];

      // One race is its own, and the other only passes through it.
      const races = [];
      for (const server of [drained, other]) {
        const guests = [guestAt(drained), guestAt(drained)];
        const code = await roomOn(server, { settings: SMALL });
        const racers = guests.map((guest, seat) => join(guest, code, ["Ann", "Bo"][seat]));
        await startRace(racers);
        for (const guest of guests) guest.viaProxy();
        races.push({ code, racers });
      }
      const racers = races.flatMap((race) => race.racers);
      const dials = racers.map(({ api }) => countJoins(api));

      const [node, command] = BUILT_COMMAND;
      const env = { ...drained.environment, DATA_DIR: test.info().outputPath("data") };
      const draining = execa(node, [command, "drain"], { env });
      let progress = "";
      draining.stderr.on("data", (text) => (progress += text));
      await untilHealth(drained, 503);
      await until(async () => (await cluster.ownerOf(knockout.code)) === other, "the tournament moves");
      await until(() => progress.includes("Waiting for races"), "the command says what it waits for");
      expect(await cluster.ownerOf(await insist(() => newGuest(drained.site).openRoom()))).toBe(other);

      await playAndCheck(races[0].racers, () => 50);
      await until(async () => (await cluster.ownerOf(races[0].code)) === other, "its room moves after the race");
      knockout.play();
      await knockout.expectRecounted();
      expect(draining.exitCode).toBeNull();
      expect(dials.slice(2).map((count) => count())).toEqual([0, 0]);
      await playAndCheck(races[1].racers, () => 50);
      expect((await draining).stdout).toContain("is drained");

      await drained.stop();
      await cluster.relaunch(drained);
      for (const race of races) {
        await startRace(race.racers);
        await playAndCheck(race.racers, () => 20);
      }
      expectUndisturbed(racers);
    } finally {
      await knockout.stop();
    }
  });

  test("a round outlives the process that holds its tournament", async () => {
    test.skip(IS_SHORT, "The short form kills a tournament on one process");
    const round = await holdTournament(cluster.site, { format: "rounds" }, 60);
    try {
      round.hold();
      await round.start();
      await round.midRace(60);
      const owner = await cluster.ownerOf(round.code);
      await owner.stop("SIGKILL");
      round.play();
      const [results] = await Promise.all([round.expectRecounted(), cluster.relaunch(owner)]);
      expect(results.map(({ runs }) => runs.filter(({ time }) => time !== undefined).length)).toEqual([20, 20, 20]);
    } finally {
      await round.stop();
    }
  });

  test("a setting and a sign-out on one process reach the rooms of the other", async () => {
    const [one, two] = cluster.servers;
    const [operator, phone] = [newGuest(one.site), newGuest(two.site)];
    const [node, command] = BUILT_COMMAND;
    const env = { DATABASE_URL: cluster.postgres.url, DATA_DIR: test.info().outputPath("data") };
    const [, secret] = /setup#(\w+)/.exec((await execa(node, [command, "setup-link"], { env })).stdout);
    await operator.call("POST invitation", { body: { secret } });
    await phone.call("POST me/link", { body: await operator.call("POST me/device-code") });
    const seated = join(phone, await roomOn(two), "Ann");
    await until(() => seated.room?.settings.chat);

    await operator.call("PUT admin/settings", { body: { siteName: "Heron Club", chat: false } });
    await until(() => !seated.room.settings.chat, "the room's chat is off");
    expect(await phone.call("GET site")).toMatchObject({ name: "Heron Club", chat: false });
    await operator.call("PUT admin/settings", { body: { chat: true } });

    const { id } = (await phone.call("GET me/credentials")).find(({ isCurrent }) => isCurrent);
    await operator.call("DELETE me/credentials/:id", { id });
    await until(() => seated.status === "signed-out", "the phone is out of its room");
  });

  test("a ban from the command puts a player out of the rooms of every process", async () => {
    const token = crypto.randomUUID();
    const api = new Api(cluster.site, token);
    const tabs = [];
    for (const server of cluster.servers) tabs.push(join(api, await roomOn(server), "Troll"));
    await until(() => tabs.every((tab) => tab.isHost));

    const [node, command] = BUILT_COMMAND;
    const env = { DATABASE_URL: cluster.postgres.url, DATA_DIR: test.info().outputPath("data") };
    await execa(node, [command, "ban", (await api.call("GET me")).id], { env });
    await until(() => tabs.every((tab) => tab.status === "banned"), "they are out of both");
    for (const { site } of cluster.servers) await expect(new Api(site, token).openRoom()).rejects.toThrow("banned");
  });

  test("a race goes on through restarts of Redis and PostgreSQL, and stays on its process", async () => {
    const { redis, postgres, site } = cluster;
    const { code, racers, owner, finish } = await midRace();
    await redis.kill();
    await expect(newGuest(site).openRoom()).rejects.toThrow("room-moving");
    await postgres.stop("immediate");
    const steps = racers[0].race.confirmed.racers[0].steps;
    await sleep(OUTAGE / 2);
    await redis.start();

    const spectator = join(newGuest(site), code, "Cy", true);
    await Promise.all([until(() => spectator.race, "a spectator gets in without PostgreSQL"), sleep(OUTAGE / 2)]);
    expect(racers[0].race.confirmed.racers[0].steps).toBeGreaterThan(steps);
    await postgres.start();
    await finish();

    expect(await cluster.ownerOf(code)).toBe(owner);
    expect(racers.map((racer) => racer.hasResumed)).toEqual([false, false]);
  });

  test("a room that only Redis's own snapshot remembers is cleared away", async () => {
    const { redis, site } = cluster;
    const guest = newGuest(site);
    const code = await insist(() => guest.openRoom());
    await redis.ask(
      "hset",
      "roomcaches",
      "BBBBBB",
      (await redis.ask("hget", "roomcaches", code)).replaceAll(code, "BBBBBB"),
    );
    await redis.ask("save");
    await redis.kill();
    await redis.start();

    await until(async () => !(await cluster.ownerOf("BBBBBB")), "the listing goes");
    const ann = join(guest, code, "Ann");
    await until(() => ann.isHost, "the real room is still there");
  });

  test("a Redis that refuses writes, and is then emptied, ends no process and is filled again", async () => {
    test.skip(IS_SHORT, "The short form restarts Redis");
    const { redis, site, servers } = cluster;
    const code = await roomOn(servers[0]);
    const ann = join(newGuest(site), code, "Ann");
    await until(() => ann.isHost, "Ann is in");
    await redis.ask("config", "set", "maxmemory", "1");
    ann.send({ type: "configure", settings: { listed: true } });
    await until(() => servers.every(({ output }) => output.some((line) => line.includes("OOM"))), "both are refused");
    await redis.ask("flushall");
    await redis.ask("config", "set", "maxmemory", "0");

    const watcher = newGuest(servers[1].site);
    await until(
      async () => (await watcher.call("GET watch")).rooms.some((room) => room.code === code),
      "the other shows it",
    );
    expect(await cluster.ownerOf(code)).toBe(servers[0]);
  });

  test("a process that is stopped hands its lobby over at once", async () => {
    const host = newGuest(cluster.site);
    const code = await insist(() => host.openRoom({ settings: { series: 3 }, bot: "keen" }));
    const ann = join(host, code, "Ann");
    await until(() => ann.isHost, "Ann is in");
    const owner = await cluster.ownerOf(code);
    const other = cluster.servers[1 - owner.index];
    const evictions = () => other.output.filter((line) => line.includes("gone silent")).length;
    const before = evictions();
    await owner.stop("SIGTERM");

    const bo = join(newGuest(cluster.site), code, "Bo");
    await until(() => bo.room?.members.filter((member) => member.connected).length === 3, "all three are in the room");
    expect(bo.room).toMatchObject({ host: ann.id, settings: { series: 3 } });
    expect(evictions()).toBe(before);
  });

  test("without Redis, a process can still stop, and none can start", async () => {
    const { redis, postgres, servers } = cluster;
    await redis.kill();
    await Promise.all(servers.map((server) => server.stop("SIGTERM")));
    await expect(launchServer({ DATABASE_URL: postgres.url, REDIS_URL: redis.url })).rejects.toThrow(
      "ended with code 1",
    );
  });
});
