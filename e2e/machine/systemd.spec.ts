import { expect } from "@playwright/test";
import { execa } from "execa";
import { ROOT } from "../driving/server.ts";
import { newGuest, playRace } from "../hosting/headless-race.ts";
import { expectListsWork, expectUploadWorks, expectStored, test, untilServing } from "./fixtures.ts";
import { commandsIn } from "./manual.ts";
import { waitUntil } from "./virtual-machine.ts";

const START_LIMIT = 3;
const underSystemd = (words) => commandsIn("install", "With systemd", words);

test("the systemd unit serves, reads its settings file, and outlasts PostgreSQL's absence", async ({ machine }) => {
  const { site } = machine;
  const property = (name) => machine.run(`systemctl show tilerace --value --property ${name}`);
  const configure = (line) => machine.run(`echo "${line}" > /etc/tilerace.env\n${underSystemd("restart")}`);

  // The host packs, since the guest has run `npm pack` once already, in the image's build.
  const [pack, install] = commandsIn("install", "As a command", "npm pack").split("\n");
  const folder = test.info().outputPath();
  await execa({ cwd: ROOT, shell: true, env: { npm_config_pack_destination: folder } })`${pack}`;
  await machine.send(folder, ["."], "/root/package");
  await machine.run(`systemctl start caddy && cd /root/package\n${install}`);

  // An emulated start is too slow to reach the usual limit of five in ten seconds.
  await machine.run(`printf 'DefaultStartLimitIntervalSec=1h\\nDefaultStartLimitBurst=${START_LIMIT}\\n' >> /etc/systemd/system.conf
    systemctl daemon-reexec`);
  await machine.run(underSystemd("useradd"));
  await untilServing(machine);
  const replay = await playRace(site);
  await expectUploadWorks(site);
  await expectListsWork(site);
  expect(await machine.run(underSystemd("journalctl"))).toMatch(/Tilerace is ready[^]*Server: ready[^]*Races: [1-9]/);

  await test.step("a stop needs no kill", async () => {
    await machine.run("systemctl stop tilerace");
    expect([await property("Result"), await property("ExecMainStatus")]).toEqual(["success", "0"]);
    await machine.run("systemctl start tilerace");
    await untilServing(machine);
    await expectStored(site, replay);
  });

  await test.step("a line with `export` makes the site private", async () => {
    await configure("export ACCESS_CODE='blue giraffe'");
    await untilServing(machine);
    expect(await newGuest(site).call("GET site")).toEqual({ needsAccess: true });
    await newGuest(site).call("POST access", { body: { code: "blue giraffe" } });
    expect(await machine.run("journalctl --boot")).not.toContain("giraffe");
  });

  await test.step("it keeps trying while PostgreSQL is away", async () => {
    await machine.run("systemctl start postgresql");
    await machine.run(commandsIn("install", "With PostgreSQL", "createuser").replace("\n", " < <(yes secret)\n"));
    await machine.run("systemctl stop postgresql");
    await configure("DATABASE_URL=postgres://tilerace:secret@localhost/tilerace");
    await waitUntil(
      "it has failed too often for the limit",
      async () => Number(await property("NRestarts")) > START_LIMIT,
    );
    await machine.run("systemctl start postgresql");
    await untilServing(machine);
    await playRace(site);
    expect(await machine.run("sudo --user postgres psql tilerace -Atc 'select count(*) from races'")).toBe("1");
  });
});
