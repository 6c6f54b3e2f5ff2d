import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { nanoid } from "nanoid";
import { expect, onTestFinished, test } from "vitest";
import { startLiveServer } from "../testing/live-server.ts";
import { until } from "../testing/live-site.ts";
import { namedGuest } from "../testing/lobby.ts";

const ROOT = join(import.meta.dirname, "../../../..");

test("the manual's bot is listed, accepts a challenge, clears its board and takes a rematch", async () => {
  const [, input] = /^```js\n(.*?)^```/ms.exec(readFileSync(join(ROOT, "docs/developing/bots.md"), "utf8"));
  const site = await startLiveServer({ COUNTDOWN_MS: "100" });
  const env = { SITE: site.site, TOKEN: nanoid() };
  const bot = execa(process.execPath, ["--input-type=module"], { cwd: ROOT, input, env, reject: false });
  onTestFinished(async () => {
    bot.kill();
    await Promise.all([bot, site.stop()]);
  });
  const [greeting] = await Promise.race([once(bot.stdout, "data"), bot.then(({ stderr }) => [stderr])]);

  const ann = await namedGuest(site, "Ann");
  const { player: robo } = await until(async () => (await ann.call("GET lobby")).open[0]);
  expect(String(greeting)).toContain(`${site.site}player/${robo.id}`);
  expect(robo).toMatchObject({ name: "Robo", isBotAccount: true });

  await ann.challenge(robo, { settings: { board: { width: 4, height: 4 } } });
  const code = await until(async () => (await ann.list()).outgoing[0].code);
  const player = site.join(ann, code, "Ann");
  await until(() => player.race);
  player.race.act({ type: "give-up" });
  await until(() => player.race.saved);
  const first = player.race.card.id;
  const { seats } = await ann.replay(first);
  expect(seats.find(({ name }) => name === "Robo")).toMatchObject({ place: 1, time: expect.any(Number) });

  player.send({ type: "ready", ready: true });
  await until(() => player.race && player.race.card.id !== first);
}, 60_000);
