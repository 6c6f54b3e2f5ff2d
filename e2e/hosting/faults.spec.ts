import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { ADMIN_SECRET, expect, SHORT_WAITS } from "../driving/fixtures.ts";
import { operatorAt } from "../driving/operator.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { freePort, BUILT_COMMAND } from "../driving/server.ts";
import { expectOutage, MONITORED, newGuest, playRace, playUnsaved, statusOf, until } from "./headless-race.ts";
import { test as base } from "./install-machine.ts";

const test = base.extend({
  /** A real file system of a few megabytes. */
  async disk({ scratch }, use) {
    const folder = join(scratch, "disk");
    const filler = join(folder, "filler");
    mkdirSync(folder);
    await execa`mount --types tmpfs --options size=8m tmpfs ${folder}`;
    await use({
      folder,
      fill: () => expect(() => writeFileSync(filler, Buffer.alloc(2 ** 23))).toThrow("ENOSPC"),
      free: () => rmSync(filler),
    });
    await execa`umount --lazy ${folder}`;
  },
});

/** The server, with its standard output added to a file. */
function serveInto(log, env) {
  const options = {
    env: { HOST: "127.0.0.1", FORCE_COLOR: undefined, ...env },
    reject: false,
    timeout: 60_000,
    killSignal: "SIGKILL",
  };
  return execa("sh", ["-c", 'exec "$@" >> "$0"', log, ...BUILT_COMMAND], options);
}

test("on a full disk the server exits with the cause, with data or without", async ({ disk, launch }) => {
  await (await launch({ DATA_DIR: join(disk.folder, "used") })).stop();
  disk.fill();
  for (const name of ["used", "new"]) {
    const ended = await serveInto(join(disk.folder, "log"), { PORT: "0", DATA_DIR: join(disk.folder, name) });
    expect(ended).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/^Cannot open .*: the disk is full$/) });
  }
});

test("on a full disk a backup and a check say so, and with room they need no temporary folder", async ({
  disk,
  launch,
}) => {
  test.skip(IS_SHORT, "The short form has a backup that fails for another cause");
  // As in a container with a read-only root, this one cannot be made.
  const { site } = await launch({ ADMIN_SECRET, BACKUP_DIR: disk.folder, TMPDIR: "/dev/null/tmp" });
  const send = await operatorAt(site, ADMIN_SECRET);
  const call = async (method, route) => (await send(method, route)).json();
  expect((await call("POST", "backups")).ok).toBe(true);
  const [{ id }] = (await call("GET", "storage")).backups.files;

  disk.fill();
  expect(await call("POST", "backups")).toEqual({
    ok: false,
    summary: expect.stringContaining("too full for a backup"),
  });
  expect((await call("POST", `backups/${id}/check`)).summary).toContain("too full for a check");
  const { backups, disks } = await call("GET", "storage");
  expect(backups.problem).toMatch(/^The last backup failed. .* too full/);
  expect(disks).toMatchObject([{ holds: ["database"] }, { holds: ["backups"], free: 0, isLow: true }]);

  disk.free();
  for (const route of ["backups", `backups/${id}/check`]) expect((await call("POST", route)).ok).toBe(true);
  expect((await call("GET", "storage")).backups.problem).toBeUndefined();
});

test("races go on while the disk with the data and the log is full, and are saved once it is not", async ({ disk }) => {
  const [PORT, log] = [String(await freePort()), join(disk.folder, "log")];
  const site = `http://127.0.0.1:${PORT}/`;
  const server = serveInto(log, { ...SHORT_WAITS, ...MONITORED, PORT, DATA_DIR: disk.folder, LOG_LEVEL: "debug" });
  try {
    await until(async () => (await statusOf(`${site}healthz`)) === 200, "the server is up");
    const before = await playRace(site);

    disk.fill();
    // Files have a little room left in their last pages.
    await until(async () => {
      const refusal = await newGuest(site)
        .call("GET me")
        .catch((error) => error.reason);
      return refusal === "database-down";
    }, "a write is refused");
    const waiting = await playUnsaved(site);
    await until(async () => /^tilerace_log_lines_lost [1-9]/m.test(await expectOutage(site)), "the log loses lines");
    expect(await newGuest(site).replay(before.id)).toEqual(before);

    disk.free();
    await waiting.saved();
    await until(async () => (await statusOf(`${site}readyz`)) === 200, "the server is ready");
    await until(
      () => readFileSync(log, "utf8").includes("Lines of this log could not be written"),
      "the loss is logged",
    );
  } finally {
    server.kill("SIGTERM");
  }
  expect((await server).exitCode).toBe(0);
});

test("a data folder that is deleted is noticed, and after a restore no race is missing", async ({
  scratch,
  launch,
}) => {
  const env = { ...MONITORED, DATA_DIR: join(scratch, "data") };
  const tilerace = execa({ cwd: scratch, env });
  const first = await launch(env);
  const replays = [await playRace(first.site)];
  await tilerace`${BUILT_COMMAND} backup saved.sqlite`;
  replays.push(await playRace(first.site));

  rmSync(env.DATA_DIR, { recursive: true });
  const waiting = await playUnsaved(first.site);
  await expectOutage(first.site);
  await until(
    () => first.output.some((line) => /"warn".*has been deleted.*rescued\.sqlite/.test(line)),
    "it is logged",
  );

  await tilerace`${BUILT_COMMAND} restore saved.sqlite`;
  replays.push(await waiting.saved(), await playRace(first.site));
  expect(await statusOf(`${first.site}readyz`)).toBe(200);
  await first.stop("SIGKILL");

  const second = await launch(env);
  for (const replay of replays) expect(await newGuest(second.site).replay(replay.id)).toEqual(replay);

  // With nobody playing, no backup and a crash.
  rmSync(env.DATA_DIR, { recursive: true });
  await until(() => existsSync(join(env.DATA_DIR, "rescued.sqlite")), "the data is rescued");
  await second.stop("SIGKILL");
  const third = await launch(env);
  for (const replay of replays) expect(await newGuest(third.site).replay(replay.id)).toEqual(replay);
});
