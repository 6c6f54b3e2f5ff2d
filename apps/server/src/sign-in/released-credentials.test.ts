import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import made from "../database/fixtures/008-credentials.json" with { type: "json" };
import { SQLITE_FILE } from "../database/sqlite.ts";
import { startLiveServer } from "../testing/live-server.ts";
import { refusalOf } from "../testing/live-site.ts";

test("the tokens, the device code and the recovery key that 667a0a2 made work unchanged", async () => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), "tilerace-"));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  copyFileSync(new URL("../database/fixtures/008-credentials.sqlite", import.meta.url), join(DATA_DIR, SQLITE_FILE));
  const site = await startLiveServer({ DATA_DIR }, { now: () => made.at });
  onTestFinished(() => site.stop());

  const ann = { id: made.id, name: "Ann", hasRecoveryKey: true };
  for (const device of ["laptop", "phone"])
    expect(await site.guest(`the-token-of-${device}-in-the-fixture`).call("GET me")).toMatchObject(ann);
  const link = () => site.guest().call("POST me/link", { body: { pass: made.deviceCode } });
  expect([await link(), await refusalOf(link())]).toMatchObject([ann, "bad-device-code"]);
  for (const pass of [made.recoveryKey, `${site.site}signin#${made.recoveryKey}`])
    expect(await site.guest().call("POST me/recover", { body: { pass } })).toMatchObject(ann);

  // The way back to that release needs the tables that the upgrade dropped.
  const backup = new Sqlite(join(DATA_DIR, "backups", readdirSync(join(DATA_DIR, "backups"))[0]));
  const counts = ["keys", "passes"].map((table) => backup.prepare(`select * from ${table}`).all().length);
  backup.close();
  expect(counts).toEqual([2, 2]);
});
