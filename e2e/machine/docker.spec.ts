import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Api } from "@tilerace/client";
import { execa } from "execa";
import { ROOT } from "../driving/server.ts";
import {
  beginRace,
  finishRace,
  newGuest,
  playMoves,
  playRace,
  seatRacers,
  SMALL,
  until,
} from "../hosting/headless-race.ts";
import { checkOut } from "../hosting/released-packages.ts";
import { CLONE, IMAGE, LAST_RELEASE, REPOSITORY } from "./disks.ts";
import {
  expectGone,
  expectLinkPictureWorks,
  expectListsWork,
  expectUploadWorks,
  expectStored,
  inProject,
  test,
  untilServing,
} from "./fixtures.ts";
import { IMAGE_REGISTRY } from "./guest-files.ts";
import { commandsIn } from "./manual.ts";
import { waitUntil } from "./virtual-machine.ts";

const UP = commandsIn("install", "With Docker", "compose up");
const LOGS = commandsIn("install", "With Docker", "compose logs");
const goingBack = (words) => commandsIn("install", "Go back to an earlier release", words);

/** The last release's health check starts a whole Node, which under emulation overruns its five seconds. */
const ALLOW_SLOW_CHECK = `echo 'services: { tilerace: { healthcheck: { timeout: 2m, retries: 20 } } }' > docker-compose.override.yml`;

const inspect = async (run) => JSON.parse(await run("docker inspect $(docker compose ps --all --quiet)"))[0];

test("a clone's compose file serves everything from a confined container, and stops cleanly", async ({ machine }) => {
  const [{ site }, run] = [machine, inProject(machine)];
  await machine.run(CLONE);
  await run(UP);
  expect((await inspect(run)).State.Health.Status).toBe("healthy");
  expect(await run(LOGS)).toContain("Tilerace is ready");

  const token = randomUUID();
  const [first, second] = [newGuest(site), new Api(site, token)];
  await test.step("the log's link makes an operator, and so does the command's", async () => {
    const accept = (api, text) => api.call("POST invitation", { body: { secret: /setup#(\w+)/.exec(text)[1] } });
    await accept(first, await run(LOGS));
    await accept(second, await run("docker compose exec -T tilerace tilerace setup-link"));
    await first.call("PUT admin/settings", { body: { siteName: "Heron Club" } });
    expect(await second.call("GET site")).toMatchObject({ name: "Heron Club" });
    expect(await second.call("GET admin/proxy", { site })).toMatchObject({ findings: [] });
  });

  await test.step("the container is confined", async () => {
    const inside = await run("docker compose exec -T tilerace cat /proc/1/status /proc/1/mounts");
    for (const line of [/^Uid:\t1000\t/m, /^CapBnd:\t0+$/m, /^NoNewPrivs:\t1$/m, /^overlay \/ overlay ro,/m]) {
      expect(inside).toMatch(line);
    }
    expect(inside).toMatch(/^\S+ \/tmp ext4 rw,/m);
    expect(await run("docker compose exec -T tilerace stat --format '%U %a' /data")).toBe("node 700");
    expect((await inspect(run)).HostConfig.LogConfig.Config).toEqual({ "max-size": "10m", "max-file": "3" });
  });

  await test.step("races, pictures, lists and the scheduled backup work", async () => {
    await waitUntil("a backup is made", async () => (await run(LOGS)).includes("Made a backup"));
    await expectLinkPictureWorks(site);
    await expectUploadWorks(site);
    await expectListsWork(site);
  });

  await test.step("the operator checks and downloads that backup", async () => {
    const [{ id }] = (await second.call("GET admin/storage")).backups.files;
    const options = { headers: { authorization: `Bearer ${token}` } };
    const checked = await fetch(`${site}api/admin/backups/${id}/check`, { ...options, method: "POST" });
    expect(await checked.json()).toMatchObject({ ok: true });
    expect(await (await fetch(`${site}api/admin/backups/${id}`, options)).text()).toMatch(/^SQLite format 3/);
  });

  await test.step("a backup goes out through a pipe, and back in", async () => {
    const [backUp, restore] = commandsIn("running", "Back up", "docker compose").split("\n");
    const volumes = await run("docker volume ls --quiet");
    const kept = await playRace(site);
    await run(backUp);
    const later = await playRace(site);
    await run(restore.replace(/\S+$/, await run("ls tilerace-*.sqlite")));
    await expectStored(site, kept);
    await expectGone(site, later);
    await waitUntil("their temp volumes are gone", async () => (await run("docker volume ls --quiet")) === volumes);
  });

  await test.step("a stop in mid-race needs no kill, and the race resumes", async () => {
    const { racers } = await seatRacers(site);
    await beginRace(racers);
    await playMoves(racers[0], { moves: 2 });
    await run("docker compose stop");
    // Docker kills after ten seconds, and the code is then 137.
    expect((await inspect(run)).State).toMatchObject({ Status: "exited", ExitCode: 0 });
    await run(UP);
    await finishRace(racers);
    for (const racer of racers) racer.leave();
  });
  expect(await run(LOGS)).not.toMatch(/"level":(50|60|"error"|"fatal")/);
});

/** This release's client cannot race on an older server. */
async function raceOnLastRelease(site) {
  const { client } = await checkOut(LAST_RELEASE, test.info().outputPath("release"));
  const guests = ["Ann", "Bo"].map((name) => ({ name, api: new client.Api(site, randomUUID()) }));
  const code = await guests[0].api.openRoom({ settings: SMALL });
  const racers = guests.map(({ name, api }) =>
    Object.assign(new client.Player(client.dialRoom(api, code, () => ({ name }))), { api }),
  );
  try {
    await until(() => racers.every((racer) => racer.room?.members.length === 2), "both are seated");
    await beginRace(racers);
    const { id, seats } = await finishRace(racers);
    return { id, seats: seats.map(({ name, time, score }) => ({ name, time, score })) };
  } finally {
    for (const racer of racers) racer.disconnect();
  }
}

/** Takes a running site of the last release up to this one, and back. */
async function upgradeAndGoBack(machine, { upgrade, chooseOlder }) {
  const [{ site }, run] = [machine, inProject(machine)];
  const expectSettings = async () => expect(await newGuest(site).call("GET site")).toMatchObject({ chat: false });
  await untilServing(machine);
  const older = (await inspect(run)).Image;
  const { id, seats } = await raceOnLastRelease(site);

  await run(upgrade);
  expect(await inspect(run)).toMatchObject({
    HostConfig: { ReadonlyRootfs: true },
    Image: expect.not.stringContaining(older),
  });
  await expectSettings();
  expect(await newGuest(site).replay(id)).toMatchObject({ seats });
  const later = await playRace(site);

  await run(chooseOlder);
  await expect(run(goingBack(/^docker compose up/))).rejects.toThrow();
  expect(await run(LOGS)).toContain("is from a newer release");
  await run(goingBack("restore"));
  expect((await inspect(run)).Image).toBe(older);
  await expectSettings();
  expect(await newGuest(site).replay(id)).toMatchObject({ seats });
  await expectGone(site, later);
  await run("docker compose exec -T tilerace sh -c 'test -s newer-*/tilerace.sqlite'");
}

test(`a clone of ${LAST_RELEASE} upgrades with its volume and .env, and goes back`, async ({ machine }) => {
  const { stdout: manual } = await execa({ cwd: ROOT })`git show ${LAST_RELEASE}:docs/hosting/install.md`;
  await machine.run(`${CLONE}
    git reset --hard ${LAST_RELEASE}
    echo CHAT=off > .env
    ${ALLOW_SLOW_CHECK}
    ${/^docker compose up.*/m.exec(manual)[0]}`);
  await upgradeAndGoBack(machine, {
    upgrade: commandsIn("install", "Upgrade with Docker", "git pull"),
    chooseOlder: goingBack("git checkout").replace("RELEASE", LAST_RELEASE),
  });
});

test("a release's compose file pulls its image with no clone, upgrades, and goes back", async ({ machine }) => {
  const run = inProject(machine);
  const folder = test.info().outputPath();
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  await execa({ cwd: ROOT })`scripts/release.sh ${IMAGE_REGISTRY} ${REPOSITORY} v${version} ${folder}`;
  await machine.send(folder, ["docker-compose.yml"], "/root/tilerace");
  await machine.run("systemctl start docker-registry");

  await run(UP);
  expect(await inspect(run)).toMatchObject({
    Config: { Image: `${IMAGE}:latest` },
    State: { Health: { Status: "healthy" } },
  });
  await playRace(machine.site);

  // Now as someone who pulled `latest` while it was the last release.
  await run(`docker compose down --volumes
    docker pull ${IMAGE}:${LAST_RELEASE}
    docker tag ${IMAGE}:${LAST_RELEASE} ${IMAGE}:latest
    echo CHAT=off > .env
    ${ALLOW_SLOW_CHECK}
    ${UP}`);
  await upgradeAndGoBack(machine, {
    upgrade: commandsIn("install", "Upgrade with Docker", "compose pull"),
    chooseOlder: `echo TILERACE_VERSION=${LAST_RELEASE} >> .env`,
  });
});
