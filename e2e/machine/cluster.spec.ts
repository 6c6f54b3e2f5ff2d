import { expect } from "@playwright/test";
import { playRace } from "../hosting/headless-race.ts";
import { CLONE } from "./disks.ts";
import { expectGone, expectStored, inProject, test, untilServing } from "./fixtures.ts";
import { commandsIn } from "./manual.ts";
import { waitUntil } from "./virtual-machine.ts";

const COMPOSE = "docker compose -f docker-compose.cluster.yml";
/** Docker Hub's Redis takes connections from other containers, and Debian's does not unless told. */
const OPEN_REDIS = `docker build --quiet --tag redis:7 - <<'END'
FROM redis:7
ENTRYPOINT ["bash", "-c", "exec \\"$0\\" \\"$@\\" --protected-mode no"]
END`;

/** A process gives PostgreSQL two seconds to connect, which a busy emulated machine can overrun. */
async function patiently(work) {
  let result;
  await expect(async () => void (result = await work())).toPass({ timeout: 300_000 });
  return result;
}

test("the cluster's compose file serves, makes one backup, and keeps it through `down`", async ({ machine }) => {
  const [{ site }, run] = [machine, inProject(machine)];
  const up = commandsIn("cluster", "Cluster", "up");
  const backupsIn = async (service) =>
    (await run(`${COMPOSE} exec -T ${service} find /data -name '*Z.sqlite' -not -path '*/.*'`)).match(
      /[a-z-]+(?=-\d{4}-)/g,
    ) ?? [];

  await machine.run(OPEN_REDIS);
  await machine.run(CLONE);
  await run(up);
  await waitUntil("a backup is made", async () => (await run(`${COMPOSE} logs one two`)).includes("Made a backup"));
  await untilServing(machine);
  const kept = await patiently(() => playRace(site));

  const [backUp, restore] = commandsIn("cluster", "Back up", "backup").split("\n");
  await patiently(() => run(backUp));
  const later = await patiently(() => playRace(site));
  await patiently(() => run(restore));
  await patiently(() => expectGone(site, later));

  for (const upgrade of ["drain", "stop one two"]) {
    await run(commandsIn("cluster", "Upgrade", upgrade));
    await untilServing(machine);
  }

  await run(`${COMPOSE} down\n${up}`);
  await untilServing(machine);
  await patiently(() => expectStored(site, kept));
  await patiently(() => playRace(site));
  for (const service of ["one", "two"]) {
    expect((await backupsIn(service)).toSorted()).toEqual(["before-restore", "scheduled"]);
  }
});
