import { expect } from "@playwright/test";
import { ApiError } from "@tilerace/client";
import { beginRace, finishRace, newGuest, playMoves, seatRacers, until } from "../hosting/headless-race.ts";
import { CLONE } from "./disks.ts";
import { inProject, test, untilServing } from "./fixtures.ts";
import { commandsIn } from "./manual.ts";

const CUTS = 5;

async function install(machine) {
  await machine.run(CLONE);
  await inProject(machine)(`${commandsIn("install", "With Docker", "compose up")}\nsync`);
}

/** Cuts the power as soon as a racer sees a result as saved, and waits for the server to come back by itself. */
async function cutOnceSaved(machine) {
  const { racers } = await seatRacers(machine.site);
  await beginRace(racers);
  await Promise.all(racers.map((racer) => playMoves(racer)));
  await until(() => racers.some((racer) => racer.race.saved), "the race is saved");
  await machine.cutPower();

  const { card, confirmed } = racers.find((racer) => racer.race.saved).race;
  // They would send their moves again, and could mend a loss.
  for (const racer of racers) racer.disconnect();
  await machine.powerOn();
  await untilServing(machine);
  return { id: card.id, scores: confirmed.racers.map(({ score }) => score) };
}

/** Those of these results that the server lacks, or has with other scores. */
async function lostOf(site, results) {
  const lost = [];
  for (const result of results) {
    try {
      const { seats } = await newGuest(site).replay(result.id);
      if (seats.map(({ score }) => score).join() !== result.scores.join()) lost.push(result);
    } catch (error) {
      if (!(error instanceof ApiError && error.reason === "no-such-replay")) throw error;
      lost.push(result);
    }
  }
  return lost;
}

test(`${CUTS} power cuts during races lose no result that was shown as saved`, async ({ machine }) => {
  await install(machine);
  const shown = [];
  for (let cut = 0; cut < CUTS; cut++) {
    const { racers } = await seatRacers(machine.site, { names: ["Cy", "Di"] });
    await beginRace(racers);
    await playMoves(racers[0], { moves: cut + 1 });

    shown.push(await cutOnceSaved(machine));
    expect(await lostOf(machine.site, shown)).toEqual([]);

    const { id, seats } = await finishRace(racers);
    expect(seats.map(({ time }) => typeof time)).toEqual(["number", "number"]);
    shown.push({ id, scores: seats.map(({ score }) => score) });
    for (const racer of racers) racer.leave();
  }
  expect(await lostOf(machine.site, shown)).toEqual([]);
});

test("the same cut does lose a result when the disk is never flushed", async ({ machine }) => {
  await install(machine);
  await machine.run("mount --options remount,barrier=0 /");
  const shown = [await cutOnceSaved(machine)];
  expect(await lostOf(machine.site, shown)).toEqual(shown);
});
