import { join } from "node:path";
import { startLiveServer } from "../../apps/server/src/testing/live-server.ts";
import { manualClock } from "../../apps/server/src/testing/manual-clock.ts";
import { moveOn } from "../../apps/server/src/testing/practice.ts";
import { until } from "../hosting/headless-race.ts";
import { LAN_NAME } from "./chromium.ts";
import { confuse, pairsOn, pressTexts } from "./decks.ts";
import { expect, SHORT_WAITS } from "./fixtures.ts";
import { BUILT_COMMAND } from "./server.ts";

const TICK = 10;

/** A server in this process with the built page. Its date can be set, and its clock runs on and can be skipped. */
export async function openSchool() {
  const clock = manualClock();
  let [lastTick, offset] = [Date.now(), 0];
  const ticking = setInterval(() => {
    const elapsed = Date.now() - lastTick;
    lastTick += elapsed;
    clock.advance(elapsed);
  }, TICK);
  const now = () => Date.now() + offset;
  const server = await startLiveServer(SHORT_WAITS, { clock, now, pageFolder: join(BUILT_COMMAND[1], "../web") });
  return {
    ...server,
    clock,
    /** Plain http under a LAN name. */
    address: server.site.replace("127.0.0.1", LAN_NAME),
    setDate: (date) => (offset = Date.parse(date) - Date.now()),
    async stop() {
      await server.stop();
      clearInterval(ticking);
    },
  };
}

// A pupil plays a board by a plan. With `isConfused`, they begin by taking the first pair for the second. Then they match
// so many `pairs`, or all. Both functions give the pairs of the board, in the order in which they were tried.

export async function playInBrowser(page, words, { isConfused, pairs: count }) {
  const pairs = await pairsOn(page, words);
  if (isConfused) await confuse(page, pairs[0], pairs[1]);
  for (const pair of pairs.slice(0, count)) await pressTexts(page, pair);
  return pairs;
}

/** In the room that the tournament gives them next. */
export async function playHeadless(school, api, code, { isConfused }) {
  let room;
  /** As a page does, it asks again after a refusal too. */
  const poll = (check) =>
    expect(async () => check((await api.call("GET tournaments/:code", { code })).room)).toPass({
      intervals: [500],
      timeout: 30_000,
    });
  await poll((due) => expect((room = due)).toBeTruthy());
  const player = school.join(api, room, "Someone");
  await until(() => player.race);
  const { race } = player;
  const { hand } = race.card.board;
  const pairs = hand.pairs.map(({ a, b }) => [a.text, b.text]);
  const join = (texts) => expect(race.act(moveOn(race.race.boards[race.seat], hand, texts.join(" "))).ok).toBe(true);

  if (isConfused) {
    join([pairs[0][0], pairs[1][1]]);
    await until(() => race.now() > race.race.racers[race.seat].pausedUntil);
  }
  for (const pair of pairs) join(pair);
  await until(() => race.saved);
  await poll((due) => expect(due).not.toBe(room));
  player.disconnect();
  return pairs;
}
