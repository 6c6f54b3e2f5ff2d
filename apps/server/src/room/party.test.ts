import { range } from "@tilerace/engine";
import { COUNTDOWN, PARTY_BREAK_SECONDS } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { makeMove, openTable } from "../testing/table.ts";

const BREAK = PARTY_BREAK_SECONDS * 1000;

function openParty(names = ["Ann", "Bo"]) {
  const table = openTable({ party: true });
  return { table, players: names.map((name) => table.sit(name)) };
}

/** The loser makes one move, and the race runs out. */
function play(table, winner, loser) {
  const { clock } = table;
  clock.advanceUntil(() => table.phase() === "racing");
  clock.advance(400);
  makeMove(loser);
  while (winner.race.race.racers[winner.race.seat].finishedAt === undefined) {
    clock.advance(400);
    makeMove(winner);
  }
  clock.advanceUntil(() => table.phase() === "waiting");
  clock.advance(0);
}

test("a Party is five races with a twist each, which follow one another and add up", () => {
  const { table, players } = openParty();
  const [ann, bo] = players;
  table.begin(ann, bo);
  const races = range(5).map((round) => {
    play(table, ...(round === 1 ? [bo, ann] : [ann, bo]));
    const { game, rules } = ann.race.race.setup;
    return { game, mode: rules.mode, ...ann.race.card.board };
  });

  expect(races).toMatchObject([
    { shape: expect.not.stringMatching("rectangle") },
    { gravity: expect.not.stringMatching("none") },
    { game: "slide" },
    { mode: "grab" },
    { ice: 30 },
  ]);
  expect(bo.room.party).toEqual({ played: 5, twist: "shape", points: { 1: 72, 2: 63 }, gained: { 1: 15, 2: 12 } });

  table.clock.advance(10 * BREAK);
  expect(table.phase()).toBe("waiting");
  table.begin(ann, bo);
  expect(ann.room.party).toEqual({ played: 0, twist: "shape", points: {}, gained: {} });
});

test("the break is counted down for all, and ends early once everyone is ready", () => {
  const { table, players } = openParty();
  table.begin(...players);
  play(table, ...players);
  table.clock.advance(5000);
  expect(players.map(({ room }) => room.party.secondsLeft)).toEqual([15, 15]);
  for (const player of players) player.ask({ type: "ready", ready: true });
  expect([table.phase(), players[0].room.party.secondsLeft]).toEqual(["countdown", undefined]);
});

test("a latecomer and a sleeping phone are in the next race, and one who has left keeps their points", () => {
  const { table, players } = openParty(["Ann", "Bo", "Cy"]);
  const [ann, bo, cy] = players;
  table.begin(...players);
  play(table, cy, ann);
  table.sit("Di");
  bo.disconnect();
  cy.leave();
  table.clock.advance(BREAK + 1);
  expect(ann.countdown.card.entrants.map(({ name }) => name)).toEqual(["Ann", "Bo", "Di"]);
  expect([ann.room.party.points, ann.room.departed.map(({ name }) => name)]).toEqual([{ 1: 12, 2: 0, 3: 15 }, ["Cy"]]);
});

test("a Party waits for a second racer, and for a host who starts by hand", () => {
  const { table, players } = openParty();
  const [ann, bo] = players;
  table.begin(ann, bo);
  play(table, ann, bo);
  bo.leave();
  table.clock.advance(2 * BREAK);
  expect(table.phase()).toBe("waiting");

  ann.ask({ type: "configure", settings: { start: "host" } });
  table.sit("Cy");
  table.clock.advance(2 * BREAK);
  expect([table.phase(), ann.room.party.played]).toEqual(["waiting", 1]);
});

test("a ninth racer has a seat, and stones stand in for Grab", () => {
  const { table, players } = openParty();
  table.begin(...players);
  for (const _ of range(3)) play(table, ...players);
  expect(table.view().party.twist).toBe("grab");
  const late = range(7).map((index) => table.sit(`Late ${index}`));
  expect(late.at(-1).me.role).toBe("racer");
  expect(table.view()).toMatchObject({ party: { twist: "stones" }, settings: { rules: { mode: "race" } } });
});

test("a restart in a break keeps the points and the next race", () => {
  const { table, players } = openParty();
  table.begin(...players);
  play(table, ...players);
  const { settings, party } = table.view();
  const stopped = table.journal();
  table.kill();
  table.clock.advance(60_000);
  table.restart(stopped);
  expect(table.view()).toMatchObject({ settings, party });

  table.clock.advance(BREAK + COUNTDOWN + 1);
  expect(players.map(({ race }) => race.card.board)).toEqual([settings.board, settings.board]);
});

test("choosing a race by hand ends the Party, and other settings do not", () => {
  const { table, players } = openParty();
  const [ann, bo] = players;
  table.begin(ann, bo);
  expect(ann.ask({ type: "configure", settings: { party: false } })).toBe("race-in-progress");
  play(table, ann, bo);
  ann.ask({ type: "configure", settings: { locked: true } });
  expect(bo.room.party.played).toBe(1);

  ann.ask({ type: "configure", settings: { board: {} } });
  table.clock.advance(2 * BREAK);
  expect([bo.room.party, bo.room.settings.party, table.phase()]).toEqual([undefined, undefined, "waiting"]);
});

test("an avatar is shown to the room, and follows its racer into the race", () => {
  const { table, players } = openParty();
  const [ann, bo] = players;
  expect([61, 7].map((avatar) => ann.ask({ type: "avatar", avatar }))).toEqual(["malformed", undefined]);
  table.begin(ann, bo);
  expect(bo.room.members.map(({ avatar }) => avatar)).toEqual([7, 0]);
  expect(bo.race.card.entrants.map(({ avatar }) => avatar)).toEqual([7, undefined]);
});
