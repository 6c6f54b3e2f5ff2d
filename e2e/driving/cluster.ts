import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { startPostgres } from "./postgres.ts";
import { freePort, launchServer, ROOT } from "./server.ts";
import { slowLink } from "./slow-link.ts";

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** Starts a program in the foreground, and waits until it answers. */
async function run(program: string, args: string[], answers: () => Promise<boolean>, env = process.env) {
  const child = spawn(program, args, { stdio: "ignore", env });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  for (const deadline = Date.now() + 60_000; !(await answers().catch(() => false)); await sleep(20)) {
    if (Date.now() > deadline) throw await kill().then(() => new Error(`${program} does not answer`));
  }
  return { pid: child.pid!, kill };
}

export async function startRedis(folder: string) {
  const port = String(await freePort());
  const ask = async (...args: string[]) =>
    (await promisify(execFile)("redis-cli", ["-h", "127.0.0.1", "-p", port, ...args])).stdout;
  const options = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folder];
  const launch = () => run("redis-server", options, async () => (await ask("ping")).includes("PONG"));
  let server = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    ask,
    pid: () => server.pid,
    kill: () => server.kill(),
    /** It comes back empty, or as it was at the last SAVE. */
    start: async () => void (server = await launch()),
  };
}

/** The shipped proxy file, with only its addresses changed. */
async function startProxy(folder: string, upstreams: number[]) {
  const port = await freePort();
  const config = readFileSync(join(ROOT, "deploy/cluster.Caddyfile"), "utf8")
    .replace(/^:2567 \{/m, `:${port} {\nbind 127.0.0.1`)
    .replace("one:2567 two:2567", upstreams.map((each) => `127.0.0.1:${each}`).join(" "));
  if (config.replaceAll(/^#.*/gm, "").includes(":2567 ")) throw new Error("deploy/cluster.Caddyfile has new addresses");
  writeFileSync(join(folder, "Caddyfile"), config);
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const site = `http://127.0.0.1:${port}/`;
  const answers = async () => (await fetch(`${site}healthz`)).ok;
  return { site, ...(await run("caddy", ["run", "--config", join(folder, "Caddyfile")], answers, env)) };
}

/**
 * What the cluster's compose file starts, as processes on loopback. With `canBeCut`, each process reaches Redis and
 * PostgreSQL by `links` of its own.
 */
export async function startCluster(size: number, settings: Record<string, string>, { canBeCut = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "tilerace-cluster-"));
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis(folder)]);
  const places = await Promise.all(
    Array.from({ length: size }, async (_, index) => {
      const links = canBeCut ? { postgres: await slowLink(postgres.url), redis: await slowLink(redis.url) } : undefined;
      const environment = {
        ...settings,
        HOST: "127.0.0.1",
        PORT: String(await freePort()),
        DATABASE_URL: links?.postgres.site ?? postgres.url,
        REDIS_URL: links?.redis.site ?? redis.url,
        TRUST_PROXY: "1",
      };
      return { index, links, environment };
    }),
  );

  const launch = async (place: (typeof places)[number]) => ({ ...place, ...(await launchServer(place.environment)) });
  const servers = await Promise.all(places.map(launch));
  const launched = [...servers];
  const proxy = await startProxy(
    folder,
    places.map(({ environment }) => Number(environment.PORT)),
  );

  return {
    site: proxy.site,
    servers,
    /** Every process so far, dead or alive. */
    launched,
    postgres,
    redis,
    proxy,
    /** The process that Redis lists a room under. */
    async ownerOf(code: string) {
      const listing = (await redis.ask("hget", "roomcaches", code)).trim();
      return listing ? servers.find(({ site }) => site.includes(JSON.parse(listing).publicAddress)) : undefined;
    },
    relaunch: async ({ index }: { index: number }) =>
      void launched.push((servers[index] = await launch(places[index]!))),
    async remove() {
      await Promise.all([proxy.kill(), ...launched.map((server) => server.stop("SIGKILL"))]);
      for (const { links } of places) for (const link of Object.values(links ?? {})) link.close();
      await Promise.all([redis.kill(), postgres.remove()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
