import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect } from "../driving/fixtures.ts";
import { ROOT } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { playDeckRace } from "./headless-race.ts";
import { oldMachine, test } from "./install-machine.ts";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

async function expectGame({ site }) {
  const page = await (await fetch(site)).text();
  const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], site));
  expect(script.headers.get("content-type")).toContain("javascript");
  await playDeckRace(site);
}

test("the tarball installs a command that serves a race on a deck, on an old Node and a new one", async ({
  scratch,
  launch,
}) => {
  const env = await oldMachine();
  await execa({ cwd: ROOT })`npm pack --pack-destination ${scratch}`;
  await execa({ cwd: scratch, env })`npm install --global --prefix ${scratch} ./tilerace-${version}.tgz`;
  const command = [join(scratch, "bin/tilerace")];

  const notices = (file) => readFileSync(join(scratch, "lib/node_modules/tilerace/dist", file), "utf8");
  expect(notices("licenses.txt")).toMatch(/^express [\d.]+ \(MIT\).*\n\n[^=]*Permission is hereby granted/m);
  expect(notices("licenses.txt")).toMatch(/^@colyseus\/core /m);
  expect(notices("web/licenses.txt")).toMatch(/^phaser [\d.]+ \(MIT\).*\n\n[^=]*Permission is hereby granted/m);
  expect(notices("web/licenses.txt")).toContain("SIL OPEN FONT LICENSE");

  const XDG_CACHE_HOME = join(scratch, "cache");
  await expectGame(await launch({ XDG_CACHE_HOME }, { command }));
  expect(existsSync(XDG_CACHE_HOME)).toBe(false);

  const first = await execa(command[0], ["--version"], { env: { ...env, XDG_CACHE_HOME } });
  expect(first.stderr).toContain("Fetching Node 24 from conda-forge");
  expect(first.stdout).toBe(version);
  await expectGame(await launch({ ...env, XDG_CACHE_HOME }, { command }));
});

test("a git URL installs a command that serves a race on a deck, with Node from npm", async ({ scratch, launch }) => {
  test.skip(IS_SHORT, "The short form installs only from the tarball");
  const env = await oldMachine({ micromamba: false });
  await execa({ cwd: scratch, env })`npm install --global --prefix ${scratch} git+${pathToFileURL(ROOT).href}`;
  const command = [join(scratch, "bin/tilerace")];

  const XDG_CACHE_HOME = join(scratch, "cache");
  const first = await execa(command[0], ["--version"], { env: { ...env, XDG_CACHE_HOME } });
  expect(first.stderr).toContain("Fetching Node 24 from npm");
  await expectGame(await launch({ ...env, XDG_CACHE_HOME }, { command }));
});
