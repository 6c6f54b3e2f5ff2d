import { randomUUID } from "node:crypto";
import { expect, test } from "@playwright/test";
import { readReplay, writeReplay } from "@tilerace/protocol";
import { execa } from "execa";
import { freePort, launchServer, ROOT } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { beginRace, finishRace, playMoves, SMALL, until } from "./headless-race.ts";
import { checkOut } from "./released-packages.ts";
import { errorsIn } from "./steady-racer.ts";

const RELEASES = [...(IS_SHORT ? [] : ["40fdae1"]), "667a0a2"];

for (const release of RELEASES)
  test(`the client of ${release} races through a kill and reads the results`, () => raceWithClientOf(release));

async function raceWithClientOf(release) {
  const { failed } = await execa({ cwd: ROOT, reject: false })`git cat-file -e ${release}`;
  test.skip(failed, "This copy has no history.");
  const released = await checkOut(release, test.info().outputPath("release"));

  const { Api, dialRoom, Player } = released.client;
  const environment = { PORT: String(await freePort()), DATA_DIR: test.info().outputPath("data") };
  const servers = [await launchServer(environment)];
  const guests = ["Ann", "Bo", "Cy"].map((name) => ({ name, api: new Api(servers[0].site, randomUUID()) }));
  const code = await guests[0].api.openRoom({ settings: SMALL });
  const [ann, bo, watcher] = guests.map(({ name, api }) =>
    Object.assign(new Player(dialRoom(api, code, () => ({ name, watch: name === "Cy" }))), { api }),
  );
  try {
    await until(() => ann.isHost && bo.me && watcher.room?.members.length === 3, "everyone is in");
    await beginRace([ann, bo]);
    await Promise.all([ann, bo].map((racer) => playMoves(racer, { moves: 6, pace: 350 })));
    await servers[0].stop("SIGKILL");
    await playMoves(bo);
    servers.push(await launchServer(environment));
    await until(() => watcher.race.confirmed.racers[bo.race.seat].finishedAt, "the finish arrives");
    const replay = await finishRace([ann, bo], 100);

    expect([ann, bo].map(({ race }) => replay.seats[race.seat].place)).toEqual([2, 1]);
    expect(readReplay(writeReplay(replay)).ok).toBe(true);
    await until(() => watcher.race.saved, "the watcher hears of the result");
    expect(watcher.race.confirmed).toEqual(bo.race.confirmed);
    expect(await bo.api.myData()).toMatchObject({ profile: { name: "Bo" }, races: [{ id: replay.id }] });
    expect([await ann.api.openDaily("slide"), await ann.api.openGhost(replay.id, 0)]).toEqual([
      expect.any(String),
      expect.any(String),
    ]);
    expect(servers.flatMap(errorsIn)).toEqual([]);
  } finally {
    for (const player of [ann, bo, watcher]) player.disconnect();
    await servers.at(-1).stop();
  }
}
