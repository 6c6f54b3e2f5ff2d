import { ApiError, Broadcast } from "@tilerace/client";
import { expect, onTestFinished, test } from "vitest";
import { clearBoard, makeMove, openTable } from "../testing/table.ts";
import { runFor, tunerFor } from "../testing/tuner.ts";

const DELAY = 2;

function openDuel(lagOf) {
  const table = openTable({ board: { width: 4, height: 4 }, delay: DELAY });
  const racers = [table.sit("Ann"), table.sit("Bo")];
  const viewer = new Broadcast(tunerFor(table, lagOf), "BBBBBB", { clock: table.clock });
  onTestFinished(() => viewer.stop());
  return { table, racers, viewer };
}

/** How long after the delay the viewer is shown a move, on the table's clock. */
async function lagOfMove(table, racer, viewer) {
  makeMove(racer);
  const madeAt = table.clock.now();
  while (!viewer.races[0]?.view?.race.racers[0].steps) await runFor(table, 10);
  return table.clock.now() - madeAt - DELAY * 1000;
}

test.each([100, 500, 900])(
  "a first move is shown as late as any, if the race starts %i ms into a piece",
  async (at) => {
    const { table, racers, viewer } = openDuel();
    await runFor(table, 1000 + at);
    for (const racer of racers) racer.send({ type: "ready", ready: true });
    while (!racers[0].race) await runFor(table, 10);
    expect(await lagOfMove(table, racers[0], viewer)).toSatisfy((lag) => Math.abs(lag - 2400) <= 80);
  },
);

test.each([
  ["request", [4000, 0]],
  ["answer", [0, 4000]],
])("a viewer keeps time although the %s to tune in was held up", async (_, lag) => {
  const { table, racers, viewer } = openDuel((route) => (route === "GET broadcasts/:code" ? lag : [0, 0]));
  for (const racer of racers) racer.send({ type: "ready", ready: true });
  await runFor(table, 12_500);
  expect(await lagOfMove(table, racers[0], viewer)).toSatisfy((lag) => Math.abs(lag - 2400) <= 80);
});

test("a viewer sees the end of a race whose rematch begins in the same second", async () => {
  const { table, racers, viewer } = openDuel();
  const endings = [];
  viewer.events.on("changed", () => viewer.races[0]?.view?.race.ended && endings.push(viewer.races[0].view.race));
  await runFor(table, 100);
  table.begin(...racers);
  for (const racer of racers) clearBoard(racer, 200);
  table.clock.advanceUntil(() => table.phase() === "waiting");
  const ended = table.race();
  for (const racer of racers) racer.send({ type: "ready", ready: true });

  await runFor(table, 8000);
  expect(endings[0]).toEqual(ended);
  expect(viewer.races[0].card.id).toBe(table.room().race.card.id);
});

test("a viewer whose address has too many connections tries again", async () => {
  let refusals = 2;
  const { table, viewer } = openDuel(() => {
    if (refusals-- > 0) throw new ApiError("too-many-connections");
    return [0, 0];
  });
  await runFor(table, 5000);
  expect([viewer.failure, viewer.programme.racers.length]).toEqual([undefined, 2]);
});
