import { Broadcast } from "@tilerace/client";
import { expect, onTestFinished, test } from "vitest";
import { clearBoard, openTable } from "../testing/table.ts";
import { runFor, tunerFor } from "../testing/tuner.ts";

/** Ann has won a series 2–0, and all of it is still inside the delay. */
async function playUnaired() {
  const table = openTable({ board: { width: 4, height: 4 }, delay: 60, series: 2 });
  const [ann, bo] = [table.sit("Ann"), table.sit("Bo")];
  const viewer = new Broadcast(tunerFor(table), "BBBBBB", { clock: table.clock });
  onTestFinished(() => viewer.stop());
  for (const _ of [1, 2]) {
    table.begin(ann, bo);
    clearBoard(ann, 1500);
    bo.race.act({ type: "give-up" });
    await runFor(table, 2000, 100);
  }
  return { table, ann, viewer };
}

/** What the viewer is shown from now on, in order. */
async function showOn(table, viewer) {
  const shown = new Set();
  for (let second = 0; second < 130; second++) {
    await runFor(table, 1000, 200);
    for (const { card, status } of viewer.races)
      if (status.phase === "racing") shown.add(`game ${card.stakes.round + 1}`);
    if (viewer.programme.scoreboard?.phase === "over") shown.add("champion");
  }
  return [...shown];
}

test.each([120, 45])(
  "when the delay becomes %i seconds, every game still airs, and the champion last",
  async (delay) => {
    const { table, ann, viewer } = await playUnaired();
    expect(ann.ask({ type: "configure", settings: { delay } })).toBeUndefined();
    expect(await showOn(table, viewer)).toEqual(["game 1", "game 2", "champion"]);
  },
);

test("after a restart, the champion is not shown before the last game has aired", async () => {
  const { table, viewer } = await playUnaired();
  const stopped = table.journal();
  table.kill();
  table.restart(stopped);
  expect(await showOn(table, viewer)).toEqual(["game 2", "champion"]);
});
