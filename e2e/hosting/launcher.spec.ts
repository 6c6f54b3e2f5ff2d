import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect } from "../driving/fixtures.ts";
import { freePort, ROOT } from "../driving/server.ts";
import { IS_SHORT } from "../driving/short-form.ts";
import { playRace, until } from "./headless-race.ts";
import { oldMachine, test } from "./install-machine.ts";

const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** A terminal sends the signal to a whole process group. `setsid` gave this one a session to find leftovers by. */
async function pressCtrlC({ pid }) {
  const running = async () => {
    const { stdout } = await execa({ reject: false, lines: true })`ps --sid ${pid} --format stat=,args=`;
    return stdout.filter((line) => !line.startsWith("Z"));
  };
  expect(await running()).not.toEqual([]);
  process.kill(-pid, "SIGINT");
  await expect.poll(running).toEqual([]);
}

test("a clone starts on an old Node, backs up, builds only once, and leaves nothing after Ctrl-C", async ({
  scratch,
  launch,
}) => {
  const env = await oldMachine();
  const cwd = IS_SHORT ? ROOT : join(scratch, "a clone");
  if (!IS_SHORT) await execa`git clone ${ROOT} ${cwd}`;
  const builtAt = () => statSync(join(cwd, "dist/server.mjs")).mtimeMs;

  const first = await launch({ ...env, BACKUP_HOURS: "0.0005" }, { cwd, command: ["setsid", "npm", "start"] });
  await playRace(first.site);
  await until(() => first.output.some((line) => line.includes("Made a backup")), "it has backed itself up");
  await pressCtrlC(first);
  const built = builtAt();

  for (const start of [
    ["npm", "start", "--"],
    ["npx", "--yes", packageManager, "start"],
  ]) {
    const again = await launch(env, { cwd, command: ["setsid", ...start, "--base-path", "/again"] });
    expect(again.site).toMatch(/\/again\/$/);
    expect(await (await fetch(again.site)).text()).toContain('<base href="/again/"');
    await pressCtrlC(again);
  }
  expect(builtAt()).toBe(built);
});

test("npm run dev serves the page from source, with the server behind it", async ({ launch }) => {
  const [PORT, pagePort] = [String(await freePort()), String(await freePort())];
  const command = ["setsid", "npm", "run", "dev", "--", "--host", "127.0.0.1", "--port", pagePort];
  const dev = await launch({ ...(await oldMachine()), PORT, NO_COLOR: "1" }, { cwd: ROOT, command });
  try {
    const site = `http://127.0.0.1:${pagePort}/`;
    for (const address of [`http://127.0.0.1:${PORT}/healthz`, site]) {
      await until(
        () =>
          fetch(address).then(
            (reply) => reply.ok,
            () => false,
          ),
        `${address} is ready`,
      );
    }
    expect(await (await fetch(site)).text()).toContain("/@vite/client");
    await playRace(site);
  } finally {
    await pressCtrlC(dev);
  }
});
