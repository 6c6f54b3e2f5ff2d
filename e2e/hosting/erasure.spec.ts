import { expect, test } from "@playwright/test";
import { connect } from "../../apps/server/src/database/connection.ts";
import {
  MARKER,
  markersInReplies,
  markersOnPages,
  NUMBERED,
  plantMarkers,
  tablesWith,
  tilesIn,
} from "../../apps/server/src/testing/markers.ts";
import { startCluster } from "../driving/cluster.ts";
import { joinAs, newGuest, until } from "./headless-race.ts";
import { errorsIn, insist } from "./steady-racer.ts";

let cluster;
let db;
const players = [];

test.beforeAll(async () => {
  cluster = await startCluster(2, { COUNTDOWN_MS: "200", TAKEOVER_MS: "2000" });
  db = await connect({ dataDir: "", databaseUrl: cluster.postgres.url });
});

test.afterAll(async () => {
  for (const player of players) player.disconnect();
  await db?.destroy();
  await cluster?.remove();
});

test("an erasure reaches every process while Redis is down", async () => {
  const { redis, servers } = cluster;
  const site = {
    until,
    guest: () => newGuest(servers[0].site),
    join: (...guest) => players[players.push(joinAs(...guest)) - 1],
  };
  const planted = await plantMarkers(site, db);
  const holders = await db
    .selectFrom("rooms")
    .select("process")
    .distinct()
    .where("state", "like", `%${MARKER}%`)
    .execute();
  expect(holders).toHaveLength(2);
  await redis.kill();

  await planted.ann.call("DELETE me");
  await expect.poll(() => tablesWith(db, MARKER)).toEqual([]);
  await expect.poll(() => markersOnPages(planted)).toEqual([]);
  for (const race of planted.races) expect(tilesIn(await planted.bo.replay(race))).toEqual(NUMBERED);

  await redis.start();
  expect(await insist(() => markersInReplies(planted))).toEqual([]);
  expect(await redis.ask("hgetall", "roomcaches")).not.toContain(MARKER);
  expect(servers.flatMap(errorsIn)).toEqual([]);
});

test("a tournament whose process was down at an erasure comes back without the name", async () => {
  const owner = newGuest(cluster.site);
  const code = await insist(() =>
    owner.call("POST tournaments", { body: { format: "rounds" } }).then((reply) => reply.code),
  );
  const holder = await cluster.ownerOf(code);
  const other = cluster.servers.find((server) => server !== holder);
  const ann = newGuest(other.site);
  owner.site = other.site;
  await ann.call("POST tournaments/:code/join", { code, body: { name: `${MARKER}Name` } });
  await until(async () => (await tablesWith(db, MARKER)).includes("rooms"));
  await holder.stop("SIGKILL");

  await ann.call("DELETE me");
  expect(JSON.stringify(await insist(() => owner.call("GET tournaments/:code", { code })))).not.toContain(MARKER);
  await expect.poll(() => tablesWith(db, MARKER)).toEqual([]);
  expect(errorsIn(other)).toEqual([]);
});
