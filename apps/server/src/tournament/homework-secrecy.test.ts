import { describe, expect, test } from "vitest";
import { DIALECTS } from "../testing/database.ts";
import { openSite, refusalOf, until } from "../testing/live-site.ts";
import { clear, hold, seen, SMALL, toRace } from "../testing/live-tournament.ts";

const HOUR = 3_600_000;

async function finishFirstBoard(site, minutes) {
  const request = { format: "challenge", rounds: 2, minutes, settings: SMALL };
  const { owner, code, entrants } = await hold(site, request, ["Ann", "Bo"]);
  await owner.call("POST tournaments/:code/control", { code, body: { type: "start" } });
  const [pupil, classmate] = entrants;
  const [player] = await toRace(site, code, [pupil]);
  await clear(site, player);
  await until(() => player.race.saved);
  return { owner, code, pupil, classmate, race: player.race, route: `replays/${player.race.card.id}` };
}

describe.each(DIALECTS)("on %s", (dialect) => {
  test("a homework board's seed, replay and ghost are secret until its deadline, wherever that is moved to", async () => {
    const site = await openSite({}, dialect);
    const { owner, code, pupil, classmate, race, route } = await finishFirstBoard(site, 60);
    const attempts = () =>
      Promise.all([
        refusalOf(classmate.request("GET", route)),
        ...[classmate, pupil].map((api) =>
          refusalOf(api.call("POST replays/:id/ghost", { id: race.card.id, body: { seat: 0 } })),
        ),
      ]);

    expect(race.seed).toBe("");
    expect(await pupil.request("GET", route)).not.toHaveProperty("seed");
    expect(await attempts()).toEqual(Array(3).fill("hidden-homework"));

    await owner.call("POST tournaments/:code/control", { code, body: { type: "add-time", seconds: 3600 } });
    site.date.now += HOUR;
    await seen(site, owner, code, (view) => view.timeLeft <= HOUR);
    expect(await attempts()).toEqual(Array(3).fill("hidden-homework"));

    site.date.now += HOUR;
    await until(async () => (await refusalOf(classmate.request("GET", route))) === "accepted");
    expect(await attempts()).toEqual(Array(3).fill("accepted"));
    expect((await classmate.request("GET", route)).seed).toMatch(/./);
  });

  test("they stay secret when its owner deletes their data", async () => {
    const site = await openSite({}, dialect);
    const { owner, classmate, route } = await finishFirstBoard(site, 60);
    await owner.call("DELETE me");
    expect(await refusalOf(classmate.request("GET", route))).toBe("hidden-homework");
  });
});
