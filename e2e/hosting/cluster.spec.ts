import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { Api } from "@tilerace/client";
import { execa } from "execa";
import { sidewaysPhoto } from "../driving/photos.ts";
import { BUILT_COMMAND, launchServer, ROOT } from "../driving/server.ts";
import { startCluster, TAKEOVER } from "./cluster-parts.ts";
import { joinAs, newGuest, until } from "./headless-race.ts";
import { errorsIn, expectCountedOnce, insist, pairUp, playAndCheck, startRace } from "./steady-racer.ts";
import { holdTournament } from "./tournament-checks.ts";

/** Longer than it takes a process to give a silent one up for dead. */
const OUTAGE = TAKEOVER + 2000;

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

  test.beforeAll(async () => void (cluster = await startCluster()));
  test.afterAll(() => cluster?.remove());
  test.afterEach(() => {
    for (const player of players.splice(0)) player.leave();
    expect(cluster.launched.flatMap(errorsIn)).toEqual([]);
  });

  function join(api, code, name, watch = false) {
    const player = Object.assign(joinAs(api, code, name, watch), { hasResumed: false });
    player.events.on("changed", () => (player.hasResumed ||= player.countdown?.isResuming ?? false));
    players.push(player);
    return player;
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
    const picture = await ann.uploadPicture(code, photo);
    expect((await fetch(bo.pictureUrl(picture))).headers.get("content-type")).toBe("image/webp");
    friends[0].send({ type: "make-host", member: friends[1].id });
    await until(() => friends[1].isHost, "Bo is host");
    expect((await fetch(ann.pictureUrl(await bo.uploadPicture(code, photo)))).ok).toBe(true);

    const quick = await pairUp([ann, bo], "link");
    const rivals = [join(ann, quick, "Ann"), join(bo, quick, "Bo")];
    await until(() => rivals.every((rival) => rival.countdown), "the quick match counts down");
    for (const guest of [ann, bo]) {
      await until(async () => (await guest.watchList()).rooms.some((room) => room.code === quick), "it is listed");
      await expect(guest.request("POST", "rooms/BBBBBB/join", { name: "Cy" })).rejects.toThrow("no-such-room");
    }
  });

  test("when a race's process is killed, the other finishes the race", async () => {
    const { code, racers, owner, finish } = await midRace();
    await owner.stop("SIGKILL");
    await until(() => racers.every((racer) => racer.hasResumed && !racer.countdown), "the race resumes");
    expect((await cluster.ownerOf(code)).index).toBe(1 - owner.index);
    await Promise.all([finish(), cluster.relaunch(owner)]);
  });

  test("a process that froze and lost its race closes its sockets, and the result counts once", async () => {
    const { code, racers, owner, finish } = await midRace();
    const other = cluster.servers[1 - owner.index];
    process.kill(owner.pid, "SIGSTOP");
    await until(async () => (await cluster.ownerOf(code)) === other, "the other takes over");
    process.kill(owner.pid, "SIGCONT");

    await until(() => owner.output.some((line) => line.includes("taken over by another")), "the old owner gives up");
    await until(() => racers.every((racer) => racer.hasResumed && !racer.countdown), "the race resumes");
    await finish();
  });

  test("a round outlives the process that holds its tournament", async () => {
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

  test("a ban from the command puts a player out of the rooms of every process", async () => {
    const token = crypto.randomUUID();
    const api = new Api(cluster.site, token);
    const tabs = new Map();
    await until(async () => {
      const code = await insist(() => api.openRoom());
      tabs.set(await cluster.ownerOf(code), join(api, code, "Troll"));
      return tabs.size === 2;
    }, "each process has a room of theirs");
    await until(() => [...tabs.values()].every((tab) => tab.isHost));

    const [node, command] = BUILT_COMMAND;
    const env = { DATABASE_URL: cluster.postgres.url, DATA_DIR: test.info().outputPath("data") };
    await execa(node, [command, "ban", (await api.me()).id], { env });
    await until(() => [...tabs.values()].every((tab) => tab.status === "banned"), "they are out of both");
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
