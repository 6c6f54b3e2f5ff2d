import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect } from "../driving/fixtures.ts";
import { ROOT } from "../driving/server.ts";
import { newGuest, playRace } from "./headless-race.ts";

const IN_CONTAINER = "docker compose run --rm -T tilerace";

/** Follows the manual's Docker backup and restore twice, in a shell, with `command` in place of the container. */
export async function followDockerRecipes(site, { command, cwd, env }) {
  const manual = readFileSync(join(ROOT, "docs/hosting/running.md"), "utf8").split("\n");
  const [backUp, restore] = manual.filter((line) => line.startsWith(IN_CONTAINER));
  const shell = (line) => execa("sh", ["-c", line.replace(IN_CONTAINER, '"$@"'), "sh", ...command], { cwd, env });
  const newest = () =>
    readdirSync(cwd)
      .filter((name) => /^tilerace-.*\.sqlite$/.test(name))
      .toSorted()
      .at(-1);

  for (let round = 0; round < 2; round++) {
    const kept = await playRace(site);
    await shell(backUp);
    const later = await playRace(site);
    await shell(restore.replace(/\S+$/, newest()));
    expect(await newGuest(site).replay(kept.id)).toEqual(kept);
    await expect(newGuest(site).replay(later.id)).rejects.toThrow("no-such-replay");
  }
}
