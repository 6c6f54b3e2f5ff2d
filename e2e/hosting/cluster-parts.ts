import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { launchServer, ROOT } from "../driving/server.ts";
import { until } from "./headless-race.ts";
import { freePort } from "./install-machine.ts";
import { startPostgres } from "./postgres.ts";

export const TAKEOVER = 3000;

/** Starts a program in the foreground, and gives the way to kill it. */
async function run(program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  await once(child, "spawn");
  const exited = once(child, "exit");
  return async () => {
    child.kill("SIGKILL");
    await exited;
  };
}

async function startRedis(folder) {
  const port = String(await freePort());
  const ask = async (...args) =>
    (await promisify(execFile)("redis-cli", ["-h", "127.0.0.1", "-p", port, ...args])).stdout;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    ask,
    kill: undefined,
    /** It comes back empty, or as it was at the last SAVE. */
    async start() {
      redis.kill = await run(
        "redis-server",
        ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folder],
        {},
      );
      await until(async () => (await ask("ping").catch(() => "")).includes("PONG"), "Redis answers");
    },
  };
  await redis.start();
  return redis;
}

/** The shipped proxy file, with only its addresses changed. */
function startProxy(folder, port, upstreams) {
  const config = readFileSync(join(ROOT, "deploy/cluster.Caddyfile"), "utf8")
    .replace(/^:2567 \{/m, `:${port} {\nbind 127.0.0.1`)
    .replace("one:2567 two:2567", upstreams.map((each) => `127.0.0.1:${each}`).join(" "));
  if (config.replaceAll(/^#.*/gm, "").includes(":2567 ")) throw new Error("deploy/cluster.Caddyfile has new addresses");
  writeFileSync(join(folder, "Caddyfile"), config);
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  return run("caddy", ["run", "--config", join(folder, "Caddyfile")], { env });
}

/** What the cluster's compose file starts, as processes on loopback. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-cluster-"));
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis(folder)]);
  const [port, ...ports] = await Promise.all([freePort(), freePort(), freePort()]);
  const shared = {
    DATABASE_URL: postgres.url,
    REDIS_URL: redis.url,
    TRUST_PROXY: "1",
    COUNTDOWN_MS: "1000",
    TAKEOVER_MS: String(TAKEOVER),
  };
  const launched = [];

  async function launch(index) {
    const server = { ...(await launchServer({ ...shared, PORT: String(ports[index]) })), index };
    launched.push(server);
    return server;
  }

  const servers = await Promise.all([0, 1].map(launch));
  const stopProxy = await startProxy(folder, port, ports);
  const site = `http://127.0.0.1:${port}/`;
  await until(async () => (await fetch(`${site}healthz`).catch(() => undefined))?.ok, "the proxy answers");

  return {
    site,
    servers,
    /** Every process so far, dead or alive. */
    launched,
    postgres,
    redis,
    /** The process that Redis lists a room under. */
    async ownerOf(code) {
      const listing = (await redis.ask("hget", "roomcaches", code)).trim();
      return listing ? servers.find(({ site }) => site.includes(JSON.parse(listing).publicAddress)) : undefined;
    },
    relaunch: async ({ index }) => void (servers[index] = await launch(index)),
    async remove() {
      await Promise.all([stopProxy(), ...launched.map((server) => server.stop("SIGKILL"))]);
      await Promise.all([redis.kill(), postgres.remove()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
