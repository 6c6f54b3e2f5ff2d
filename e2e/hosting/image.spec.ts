import { once } from "node:events";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { execa } from "execa";
import { expect } from "../driving/fixtures.ts";
import { freePort, ROOT } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { followDockerRecipes } from "./docker-recipes.ts";
import { playDeckRace } from "./headless-race.ts";
import { buildahEnvironment, commitStandIn } from "./image-base.ts";
import { test } from "./install-machine.ts";

test("the image serves a race on a deck as an ordinary user, and keeps it in a fresh volume", async ({
  scratch,
  launch,
}) => {
  test.skip(IS_SHORT, "The short form installs only from the tarball");
  const env = buildahEnvironment(scratch);
  const buildah = execa({ env, cwd: ROOT });

  const base = await commitStandIn(buildah);
  await buildah`buildah build --format docker --pull-never --build-arg BASE=${base} --tag tilerace .`;
  const { config } = JSON.parse((await buildah`buildah inspect --type image tilerace`).stdout).Docker;
  expect(config).toMatchObject({ User: "node", ExposedPorts: { "2567/tcp": {} }, Volumes: { "/data": {} } });

  // Like an engine, buildah gives each container a fresh volume with the owner of the image's folder.
  const { stdout: container } = await buildah`buildah from --pull-never tilerace`;
  const settings = ["--env", `PORT=${await freePort()}`, "--env", "HOST=127.0.0.1", "--env", "COUNTDOWN_MS=200"];
  const inside = ["buildah", "run", ...settings, container, "--"];
  const checkHealth = () => buildah({ reject: false })`${inside} ${config.Healthcheck.Test.slice(1)}`;
  expect((await checkHealth()).exitCode).toBe(1);

  const server = await launch(env, { command: [...inside, ...config.Entrypoint, ...config.Cmd] });
  expect((await checkHealth()).exitCode).toBe(0);
  expect(await (await fetch(server.site)).text()).toContain("<title>Tilerace");
  await playDeckRace(server.site);

  await buildah`${inside} node --eval ${'require("/app/node_modules/sharp")'}`;
  await buildah`${inside} tilerace backup saved.sqlite`;
  const owners = await buildah`${inside} stat --format %U /data/tilerace.sqlite /data/saved.sqlite`;
  expect(owners.stdout).toBe("node\nnode");
  expect((await buildah`${inside} stat --format %a /data`).stdout).toBe("700");
  await followDockerRecipes(server.site, { command: [...inside, ...config.Entrypoint], cwd: scratch, env });
});

test("the compose file has one service, one port and one named volume, and takes settings from .env", async ({
  scratch,
}) => {
  copyFileSync(join(ROOT, "docker-compose.yml"), join(scratch, "docker-compose.yml"));
  const read = async () => JSON.parse((await execa({ cwd: scratch })`docker-compose config --format json`).stdout);

  const { services, volumes } = await read();
  expect([Object.keys(services), Object.keys(volumes)]).toEqual([["tilerace"], ["data"]]);
  expect(services.tilerace).toMatchObject({
    ports: [{ published: "2567", target: 2567 }],
    volumes: [{ source: "data", target: "/data" }, { target: "/tmp" }],
  });

  writeFileSync(join(scratch, ".env"), "PORT=8080\nDATA_DIR=elsewhere\nACCESS_CODE=open sesame\n");
  expect((await read()).services.tilerace).toMatchObject({
    ports: [{ published: "8080", target: 2567 }],
    environment: { PORT: "2567", DATA_DIR: "/data", ACCESS_CODE: "open sesame" },
  });
});

test("the health check passes only on a 200 from /healthz", async () => {
  const [program, ...args] = JSON.parse(/^ +CMD (.*)/m.exec(readFileSync(join(ROOT, "Dockerfile"), "utf8"))[1]);
  const PORT = await freePort();
  const check = async () => (await execa(program, args, { env: { PORT }, reject: false })).exitCode;
  expect(await check()).toBe(1);

  let status = 200;
  const server = createServer(({ url }, reply) => reply.writeHead(url === "/healthz" ? status : 404).end());
  await once(server.listen(PORT, "127.0.0.1"), "listening");
  try {
    expect(await check()).toBe(0);
    status = 503;
    expect(await check()).toBe(1);
  } finally {
    server.close();
  }
});

test("the release workflow passes actionlint", () => execa({ cwd: ROOT })`actionlint .github/workflows/release.yml`);

test("a release's compose file differs from a clone's only in pulling its repository's image", async ({ scratch }) => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const release = (tag) => execa({ cwd: ROOT })`scripts/release.sh registry.test Some-Owner/Game ${tag} ${scratch}`;
  const read = async () => JSON.parse((await execa({ cwd: scratch })`docker-compose config --format json`).stdout);
  copyFileSync(join(ROOT, "docker-compose.yml"), join(scratch, "docker-compose.yml"));
  const { build: _build, ...common } = (await read()).services.tilerace;

  await expect(release("v0.0.0")).rejects.toThrow(`package.json has version ${version}`);
  const image = "registry.test/some-owner/game";
  expect((await release(`v${version}`)).stdout).toBe(`tags=${image}:${version},${image}:latest`);
  expect((await read()).services.tilerace).toEqual({ ...common, image: `${image}:latest` });
});

for (const file of ["docker-compose.yml", "docker-compose.cluster.yml"]) {
  test(`${file} builds Tilerace and never pulls it, confines it, and bounds every log`, async ({ scratch }) => {
    copyFileSync(join(ROOT, file), join(scratch, "docker-compose.yml"));
    const { stdout } = await execa({ cwd: scratch })`docker-compose config --format json`;
    const services = Object.values(JSON.parse(stdout).services);
    const ours = services.filter(({ environment }) => environment?.DATA_DIR);
    expect(ours).not.toEqual([]);
    for (const service of ours) {
      expect(service).not.toHaveProperty("image");
      expect(service).toMatchObject({ read_only: true, cap_drop: ["ALL"], security_opt: ["no-new-privileges:true"] });
      expect(service.volumes.map(({ type, target }) => `${type} ${target}`)).toEqual(["volume /data", "volume /tmp"]);
    }
    for (const { logging } of services) expect(logging.options).toEqual({ "max-size": "10m", "max-file": "3" });
  });

  test(`${file} publishes its port on HOST alone`, async ({ scratch }) => {
    copyFileSync(join(ROOT, file), join(scratch, "docker-compose.yml"));
    for (const host of [undefined, "127.0.0.1", "::1"]) {
      writeFileSync(join(scratch, ".env"), `HOST=${host ?? ""}\nTRUST_PROXY=1\n`);
      const { stdout } = await execa({ cwd: scratch, env: { HOST: undefined } })`docker-compose config --format json`;
      const services = Object.values(JSON.parse(stdout).services);
      expect(services.flatMap(({ ports = [] }) => ports.map((port) => port.host_ip))).toEqual([host]);
      expect(services.filter(({ environment }) => environment?.HOST)).toEqual([]);
    }
  });
}
