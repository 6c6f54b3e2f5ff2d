import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { execa } from "execa";
import { BUILT_COMMAND, launchServer } from "../driving/server.ts";
import { newGuest, until } from "./headless-race.ts";
import { errorsIn } from "./steady-racer.ts";

test("backups run on a schedule, keep the last two, touch no other file, and restore", async () => {
  const [DATA_DIR, restored] = ["data", "restored"].map((name) => test.info().outputPath(name));
  const folder = join(DATA_DIR, "backups");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "scheduled-by-hand.sqlite"), "");
  const made = (server) =>
    server.output.flatMap((line) => (line.includes("Made a backup") ? JSON.parse(line).file : []));

  const server = await launchServer({ DATA_DIR, BACKUP_HOURS: "0.0003", BACKUP_KEEP: "2" });
  try {
    await newGuest(server.site).importDeck("Words", new Blob(["one\tun\ntwo\tdeux"]));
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
