import { expect, test } from "vitest";
import { bestRaces } from "./best-races.ts";

const race = (id, ...racers) => ({ id, racers: racers.map((racer, index) => ({ place: index + 1, ...racer })) });

test("reruns are the closest races between people first, and never one that nobody finished", () => {
  const recent = [
    race("walkover", { time: 60_000 }, { gaveUp: true }),
    race("unfinished", {}, {}),
    race("rout", { time: 60_000 }, {}),
    race("against a bot", { time: 60_000 }, { time: 60_500, bot: "keen" }),
    race("close", { time: 60_000 }, { time: 63_000 }),
  ];
  expect(bestRaces(recent).map(({ id }) => id)).toEqual(["close", "against a bot", "rout", "walkover"]);
});
