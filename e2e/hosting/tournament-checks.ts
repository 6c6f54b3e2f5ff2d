import { expect } from "@playwright/test";
import { range } from "@tilerace/engine";
import { recount } from "../../apps/server/src/testing/recount.ts";
import { enterAs } from "./headless-entrant.ts";
import { newGuest, until } from "./headless-race.ts";
import { insist } from "./steady-racer.ts";

/** A tournament of headless entrants. From `hold` until `play`, each waits after the second move of their race. */
export async function holdTournament(site, { format, rounds = 1 }, size) {
  const owner = newGuest(site);
  const { code } = await owner.call("POST tournaments", {
    body: { format, rounds, settings: { board: { width: 4, height: 4 } } },
  });
  let isHeld = false;
  const stepsOf = ({ player: { race } }) => race.race.racers[race.seat].steps;
  const entrants = [];
  for (const index of range(size)) {
    const pace = (entrant) => (isHeld && stepsOf(entrant) >= 2 ? Infinity : 40 + ((index * 37) % 100));
    entrants.push(await enterAs(site, code, `Pupil ${index}`, { pace, every: 1000 }));
  }
  const view = () => insist(() => owner.call("GET tournaments/:code", { code, live: true }));

  /** What the store has of the races, apart from the tournament's own account. Oldest first. */
  async function savedResults() {
    const races = new Map();
    for (const { api } of entrants) for (const race of (await api.call("GET me/data")).races) races.set(race.id, race);

    // In a knockout of 13, the first three have had a bye.
    const byes = format === "knockout" ? 2 ** Math.ceil(Math.log2(size)) - size : 0;
    const rounds = range(size).map((entrant) => Number(entrant < byes));
    return [...races.values()]
      .toSorted((a, b) => a.endedAt - b.endedAt)
      .map(({ racers }) => {
        // Only the loser of a duel can be cut off, so how far anyone got decides nothing.
        const runs = racers.map(({ name, time }) => ({
          entrant: Number(name.slice(6)),
          outcome: "played",
          time,
          progress: 0,
        }));
        const round = rounds[runs[0].entrant];
        const isTie = format === "knockout" && runs[0].time === runs[1].time;
        if (!isTie) for (const { entrant } of runs) rounds[entrant]++;
        return { round, runs };
      });
  }

  return {
    code,
    owner,
    view,
    start: () => insist(() => owner.request("POST", `tournaments/${code}/start`)),
    hold: () => void (isHeld = true),
    play: () => void (isHeld = false),
    midRace: (racers) =>
      until(
        async () => (await view()).lanes.filter(({ progress }) => progress === 0.25).length >= racers,
        "they are held",
      ),
    stop: () => Promise.all(entrants.map((entrant) => entrant.stop())),

    /** It ends, and its standings and its file are what the saved races give, each counted once. Gives those races. */
    async expectRecounted() {
      await until(async () => (await view()).phase === "over", "the tournament is over");
      await Promise.all(entrants.map((entrant) => entrant.done));
      const results = await savedResults();
      const expected = recount({ format, rounds, entrants, seeds: range(size) }, results);

      const { standings } = await view();
      expect(Object.fromEntries(standings.map(({ entrant, place, points }) => [entrant, { place, points }]))).toEqual(
        expected,
      );
      const rows = (await (await owner.call("GET tournaments/:code/results.:format", { code, format: "csv" })).text())
        .trim()
        .split("\r\n")
        .slice(1);
      expect(rows.map((row) => row.split(",", 3).join())).toEqual(
        standings.map(({ place, name, points }) => `${place},"${name}",${points}`),
      );
      return results;
    },
  };
}
