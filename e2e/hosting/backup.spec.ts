import { chownSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect } from "../driving/fixtures.ts";
import { sidewaysPhoto } from "../driving/photos.ts";
import { BUILT_COMMAND } from "../driving/server.ts";
import { followDockerRecipes } from "./docker-recipes.ts";
import { newGuest, playRace, seatRacers, until } from "./headless-race.ts";
import { test } from "./install-machine.ts";
import { startPostgres } from "../driving/postgres.ts";

const TABLES = 3;

/** Races and uploads without a pause. Whatever is in `saved` has been announced as stored. */
function keepPlaying(site, saved) {
  let isOn = true;
  const tables = Array.from({ length: TABLES }, async (_, table) => {
    const { code, racers } = await seatRacers(site, { names: ["Host"] });
    const { api } = racers[0];
    while (isOn) {
      saved.replays.push(await playRace(site, { pace: 40 * table }));
      const { id } = await api.call("POST rooms/:code/picture", {
        code,
        body: new Blob([(await sidewaysPhoto()).buffer]),
      });
      saved.pictures.push({ id, bytes: await bytesAt(api.urlOf("GET pictures/:id", { id })) });
    }
    racers[0].leave();
  });
  return async () => {
    isOn = false;
    await Promise.all(tables);
  };
}

const bytesAt = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());

async function expectAll(site, { replays, pictures }) {
  const guest = newGuest(site);
  for (const replay of replays) expect(await guest.replay(replay.id)).toEqual(replay);
  for (const { id, bytes } of pictures) expect(await bytesAt(guest.urlOf("GET pictures/:id", { id }))).toEqual(bytes);
}

test("a backup made during play restores every replay and picture, to a folder and to PostgreSQL", async ({
  scratch,
  launch,
}) => {
  const tilerace = (env, ...args) => execa({ cwd: scratch, env })`${BUILT_COMMAND} ${args}`;

  async function backUpDuringPlay(place, site, file, earlier = { replays: [], pictures: [] }) {
    const saved = { replays: [...earlier.replays], pictures: [] };
    const stopPlaying = keepPlaying(site, saved);
    await until(() => saved.pictures.length >= TABLES, "every table has played");
    const before = { replays: [...saved.replays], pictures: [...earlier.pictures, ...saved.pictures] };
    await tilerace(place, "backup", file);
    await stopPlaying();
    expect(saved.replays.length).toBeGreaterThan(before.replays.length);
    return before;
  }

  const postgres = await startPostgres();
  try {
    const laptop = { DATA_DIR: join(scratch, "laptop") };
    const onSqlite = await backUpDuringPlay(laptop, (await launch(laptop)).site, "from sqlite");

    const empty = { DATA_DIR: join(scratch, "empty") };
    await tilerace(empty, "restore", "from sqlite");
    await expectAll((await launch(empty)).site, onSqlite);

    // This server is running already when its data arrives.
    const grown = { DATABASE_URL: await postgres.newDatabase() };
    const server = await launch(grown);
    await tilerace(grown, "restore", "from sqlite");
    await expectAll(server.site, onSqlite);

    const onPostgres = await backUpDuringPlay(grown, server.site, "from postgres", onSqlite);
    await server.stop();
    const untouched = { DATABASE_URL: await postgres.newDatabase() };
    await tilerace(untouched, "restore", "from postgres");
    const last = await launch(untouched);
    await expectAll(last.site, onPostgres);
    await last.stop();
  } finally {
    await postgres.remove();
  }
});

test("the manual's recipes for Docker back up and restore, time after time", async ({ scratch, launch }) => {
  const env = { DATA_DIR: join(scratch, "volume") };
  await followDockerRecipes((await launch(env)).site, { command: BUILT_COMMAND, cwd: scratch, env });
});

test("a backup that belongs to another user is refused with the way to restore it", async ({ scratch }) => {
  const file = join(scratch, "saved.sqlite");
  writeFileSync(file, "Private", { mode: 0o600 });
  chownSync(file, 1000, 1000);
  const rights = "-dac_override,-dac_read_search";
  const asOrdinaryUser = ["setpriv", `--bounding-set=${rights}`, `--inh-caps=${rights}`, ...BUILT_COMMAND];
  const { exitCode, stderr } = await execa({ cwd: scratch, reject: false })`${asOrdinaryUser} restore ${file}`;
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/This user may not read .*tilerace restore - < FILE$/);
});
