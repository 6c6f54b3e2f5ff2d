import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { execa } from "execa";
import { startCluster } from "../driving/cluster.ts";
import { operatorAt } from "../driving/operator.ts";
import { BUILT_COMMAND, launchServer } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { newGuest, until } from "./headless-race.ts";
import { errorsIn } from "./steady-racer.ts";

const made = (server) => server.output.flatMap((line) => (line.includes("Made a backup") ? JSON.parse(line).file : []));

test("backups run on a schedule, keep the last two, touch no other file, and restore", async () => {
  const [DATA_DIR, restored] = ["data", "restored"].map((name) => test.info().outputPath(name));
  const folder = join(DATA_DIR, "backups");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "scheduled-by-hand.sqlite"), "");

  const server = await launchServer({ DATA_DIR, BACKUP_HOURS: "0.0003", BACKUP_KEEP: "2" });
  try {
    await newGuest(server.site).call("POST decks", { name: "Words", body: new Blob(["one\tun\ntwo\tdeux"]) });
    const before = made(server).length;
    await until(() => made(server).length >= before + 3, "three more are made");
  } finally {
    await server.stop();
  }
  expect(errorsIn(server)).toEqual([]);
  const kept = readdirSync(folder).filter((name) => name.endsWith(".sqlite"));
  expect(kept.map((name) => join(folder, name))).toEqual([
    ...made(server).slice(-2),
    join(folder, "scheduled-by-hand.sqlite"),
  ]);

  const [node, command] = BUILT_COMMAND;
  const { stdout } = await execa(node, [command, "restore", made(server).at(-1), "--data-dir", restored]);
  expect(stdout).toContain("1 deck");
});

test("a cluster's processes share a sign-out and a backup folder, and back up again after an outage", async () => {
  const [DATA_DIR, ADMIN_SECRET, every] = [test.info().outputPath("data"), "correct horse battery", 1800];
  const cluster = await startCluster(2, { DATA_DIR, ADMIN_SECRET, BACKUP_HOURS: String(every / 3_600_000) });
  try {
    const [one, two] = cluster.servers.map(({ site }) => `${site}api/admin/`);
    const signIn = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ secret: ADMIN_SECRET }),
    };
    const headers = { cookie: (await fetch(`${one}session`, signIn)).headers.get("set-cookie").split(";")[0] };
    expect((await fetch(`${two}status`, { headers })).status).toBe(200);
    await fetch(`${one}session`, { method: "DELETE", headers });
    expect((await fetch(`${two}status`, { headers })).status).toBe(401);

    await until(() => cluster.servers.flatMap(made).length >= 2, "two backups are made");
    const [first, second] = cluster.servers
      .flatMap(made)
      .map((file) => statSync(file).mtimeMs)
      .toSorted((a, b) => a - b);
    expect(Math.round(second - first)).toBeGreaterThanOrEqual(every);

    await cluster.postgres.stop("immediate");
    const hasFailed = ({ output }) => output.some((line) => line.includes("A scheduled backup failed"));
    await until(() => cluster.servers.every(hasFailed), "each has tried during the outage");
    const before = cluster.servers.flatMap(made).length;
    await cluster.postgres.start();
    await until(() => cluster.servers.flatMap(made).length > before, "another backup is made");
    expect(cluster.servers.flatMap(errorsIn)).toEqual([]);
  } finally {
    await cluster.remove();
  }
});

test("in a cluster, presses at two processes make one backup, which either lists, sends and checks", async () => {
  test.skip(IS_SHORT, "The short form has the operator's backups on one process");
  const [DATA_DIR, ADMIN_SECRET] = [test.info().outputPath("data"), "correct horse battery"];
  const cluster = await startCluster(2, { DATA_DIR, ADMIN_SECRET });
  try {
    await until(() => cluster.servers.flatMap(made).length === 1, "the scheduled backup is made");
    await newGuest(cluster.site).call("POST decks", { name: "Words", body: new Blob(["one\tun\ntwo\tdeux"]) });
    const operators = await Promise.all(cluster.servers.map(({ site }) => operatorAt(site, ADMIN_SECRET)));
    const outcomes = await Promise.all(operators.map(async (send) => (await send("POST", "backups")).json()));
    expect(outcomes).toEqual([{ ok: true, summary: expect.stringContaining("manual-") }, outcomes[0]]);

    for (const send of operators) {
      const { backups, disks, clusterHost } = await (await send("GET", "storage")).json();
      expect(backups.files.map(({ kind }) => kind)).toEqual(["manual", "scheduled"]);
      expect([disks, clusterHost]).toMatchObject([[{ holds: ["backups"] }], hostname()]);
      const [{ id, bytes }] = backups.files;
      expect(await (await send("GET", `backups/${id}`)).bytes()).toHaveLength(bytes);
      expect((await (await send("POST", `backups/${id}/check`)).json()).summary).toContain("1 deck");
    }
    expect(cluster.servers.flatMap(errorsIn)).toEqual([]);
  } finally {
    await cluster.remove();
  }
});
