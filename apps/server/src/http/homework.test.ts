import { LONGEST_CHALLENGE_MINUTES } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { openSite, refusalOf } from "../testing/live-site.ts";
import { clear, hold, seen, SMALL, toRace } from "../testing/live-tournament.ts";
import { makeMove } from "../testing/table.ts";

const DAY = 24 * 60 * 60_000;

async function setHomework(site, names, request = {}) {
  const held = await hold(
    site,
    { format: "challenge", rounds: 2, minutes: 7 * 24 * 60, settings: SMALL, ...request },
    names,
  );
  await held.owner.control(held.code, { type: "start" });
  return held;
}

/** Plays the next board, and waits until it counts. */
async function play(site, api, code) {
  const { me } = await api.tournament(code);
  const [player] = await toRace(site, code, [api]);
  await clear(site, player);
  await seen(site, api, code, (view) => view.me.races > me.races);
  return player;
}

test.each([true, false])(
  "a board in play ends at the deadline, and counts as it stands (paused: %s)",
  async (isPaused) => {
    const site = await openSite();
    const { owner, code, entrants } = await setHomework(site, ["Ann"], { settings: { ...SMALL, timeLimit: 3600 } });
    const { deadline } = await owner.tournament(code);
    const [ann] = await toRace(site, code, entrants);
    makeMove(ann);
    await seen(site, entrants[0], code, ({ isRacing }) => isRacing && ann.race.confirmed.racers[0].steps === 1);
    if (isPaused) await owner.control(code, { type: "pause" });
    site.date.now += DAY;
    expect(await owner.tournament(code)).toMatchObject({ isPaused, deadline, timeLeft: 6 * DAY });

    site.date.now = deadline;
    expect(await seen(site, owner, code, ({ phase }) => phase === "over")).toMatchObject({
      standings: [{ points: 1 }],
    });
  },
);

test("the deadline moves either way, and a move that cannot be made in full is refused", async () => {
  const site = await openSite();
  const { owner, code } = await setHomework(site, []);
  const { now } = site.date;
  const latest = now + LONGEST_CHALLENGE_MINUTES * 60_000;
  for (const at of [now + 1000, latest - DAY / 2])
    expect((await owner.control(code, { type: "deadline", at })).deadline).toBe(at);

  for (const [control, refusal] of [
    [{ type: "add-time", seconds: DAY / 1000 }, "too-much-time"],
    [{ type: "deadline", at: latest + 1 }, "too-much-time"],
    [{ type: "deadline", at: now }, "deadline-passed"],
  ])
    expect(await refusalOf(owner.control(code, control))).toBe(refusal);
  expect((await owner.tournament(code)).deadline).toBe(latest - DAY / 2);
});
