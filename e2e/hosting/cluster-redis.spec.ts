import { once } from "node:events";
import { connect, createServer } from "node:net";
import { execa } from "execa";
import { startRedis } from "../driving/cluster.ts";
import { expect } from "../driving/fixtures.ts";
import { startPostgres } from "../driving/postgres.ts";
import { BUILT_COMMAND } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { joinAs, newGuest, statusOf, until } from "./headless-race.ts";
import { test as base } from "./install-machine.ts";
import { errorsIn, insist } from "./steady-racer.ts";

base.skip(IS_SHORT, "The short form restarts Redis");

const portOf = ({ url }) => new URL(url).port;

const test = base.extend({
  /** Two processes, whose REDIS_URL leads each new connection to `primary`, as a name or a floating address does. */
  async site({ scratch, launch }, use) {
    const [postgres, first, second] = await Promise.all([startPostgres(), startRedis(scratch), startRedis(scratch)]);
    const address = createServer((near) => {
      const far = connect(Number(portOf(site.primary)), "127.0.0.1");
      near
        .on("error", () => far.destroy())
        .pipe(far)
        .on("error", () => near.destroy())
        .pipe(near);
    });
    await once(address.listen(0, "127.0.0.1"), "listening");
    const settings = { DATABASE_URL: postgres.url, REDIS_URL: `redis://127.0.0.1:${address.address().port}` };
    const site = { first, second, primary: first, settings, servers: [] };
    site.servers.push(await launch(settings), await launch(settings));
    await use(site);
    await Promise.all(site.servers.map((server) => server.stop()));
    address.close();
    await Promise.all([first.kill(), second.kill(), postgres.remove()]);
    expect(site.servers.flatMap(errorsIn)).toEqual([]);
  },
});

async function untilReady({ servers }, status) {
  for (const { site } of servers)
    await until(async () => (await statusOf(`${site}readyz`)) === status, `/readyz says ${status}`);
}

/** Joining at both processes takes Redis's listings, and its messages in both directions. */
async function expectJoinable({ servers }, code) {
  const players = servers.map(({ site }, index) => joinAs(newGuest(site), code, `Guest ${index}`));
  await until(() => players.every((player) => player.me), "a guest of each process is in");
  for (const player of players) player.leave();
}

test("while Redis is full no process is ready, and none can start", async ({ site, scratch }) => {
  const code = await insist(() => newGuest(site.servers[0].site).openRoom());
  await site.first.ask("config", "set", "maxmemory", "1");
  await untilReady(site, 503);
  const env = { ...site.settings, PORT: "0", HOST: "127.0.0.1" };
  const third = await execa(BUILT_COMMAND[0], BUILT_COMMAND.slice(1), { env, cwd: scratch, reject: false });
  expect(third).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^Redis at REDIS_URL refuses Tilerace: OOM/m),
  });
  for (const server of site.servers) expect(await statusOf(`${server.site}healthz`)).toBe(200);

  await site.first.ask("config", "set", "maxmemory", "0");
  await untilReady(site, 200);
  await expectJoinable(site, code);
});

test("when Redis becomes a replica no process is ready, until each has found the new primary", async ({ site }) => {
  const { first, second, servers } = site;
  const code = await insist(() => newGuest(servers[0].site).openRoom());
  await first.ask("replicaof", "127.0.0.1", portOf(second));
  await untilReady(site, 503);

  site.primary = second;
  await untilReady(site, 200);
  await until(
    async () => !(await first.ask("client", "list", "type", "pubsub")).trim(),
    "no subscriber is left behind",
  );
  await first.kill();
  await expectJoinable(site, code);
  await expectJoinable(site, await insist(() => newGuest(servers[1].site).openRoom()));
  for (const { output } of servers)
    expect(output.filter((line) => line.includes("Redis takes no writes"))).toHaveLength(1);
});
