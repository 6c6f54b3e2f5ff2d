import { boardOf, link, PUZZLES, range, standingsOf } from "@tilerace/engine";
import { COUNTDOWN, SEAT_TIMEOUT } from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { adviceFor, clearBoard, makeMove, openTable } from "../testing/table.ts";

const SMALL = { board: { width: 4, height: 4 } };

function duel(settings = {}, options = {}) {
  const table = openTable(settings);
  const [ann, bo] = [table.sit("Ann"), table.sit("Bo", options)];
  table.begin(ann, bo);
  return { ...table, ann, bo, serverRace: () => table.race() };
}

describe("fairness", () => {
  test("the board leaves the server at the start signal, and the seed after the race", () => {
    const { sit, clock, ...table } = openTable(SMALL);
    const players = [sit("Ann"), sit("Bo")];
    const told = () => JSON.stringify([players[0].heard, players[0].room]);
    for (const player of players) player.send({ type: "ready", ready: true });
    clock.advance(COUNTDOWN - 1);
    expect(told()).not.toContain('"tiles"');

    clock.advance(1);
    clearBoard(players[0]);
    const { seed } = table.room().race;
    expect(told()).not.toContain(`"${seed}"`);
    clearBoard(players[1]);
    clock.advance(10);
    expect(players[0].race.seed).toBe(seed);
    expect(players[0].race.race.setup.board).toEqual(link.deal(SMALL.board, seed));
  });

  test("a typed seed deals its board", () => {
    expect(duel({ seed: " party " }).ann.race.race.setup.board).toEqual(link.deal({}, "party"));
  });

  test("of two equally quick racers, one 250 ms away records the same time", () => {
    const { sit, clock, ...table } = openTable(SMALL);
    const players = [sit("Ann"), sit("Bo", { delay: () => 125 })];
    for (const player of players) {
      player.send({ type: "ready", ready: true });
      const stop = player.events.on("changed", () => {
        if (!player.race) return;
        stop();
        for (const move of range(8)) clock.after(400 * (move + 1), () => makeMove(player));
      });
    }
    clock.advanceUntil(() => table.race()?.ended);
    expect(table.race().racers.map((racer) => racer.finishedAt)).toEqual([3200, 3200]);
  });

  test("a stall that was measured as a round trip does not make moves look too late", () => {
    const { ann, bo, clock } = duel(SMALL);
    clearBoard(ann);
    bo.tell({ type: "ping", id: 0, roundTrip: 60_000 });
    clock.advance(1);
    expect(makeMove(bo).ok).toBe(true);
  });

  test("a rival is sent a move at once, and its maker with the next event or within a second", () => {
    const { ann, bo, clock } = duel();
    const confirmedBy = (player) => player.race.confirmed.racers.map((racer) => racer.steps).join();
    const after = (mover, wait) => {
      if (mover) makeMove(mover);
      clock.advance(wait);
      return [ann, bo].map(confirmedBy);
    };
    expect(after(ann, 400)).toEqual(["0,0", "1,0"]);
    expect(after(ann, 400)).toEqual(["0,0", "2,0"]);
    expect(after(bo, 0)).toEqual(["2,1", "2,0"]);
    expect(after(undefined, 999)).toEqual(["2,1", "2,0"]);
    expect(after(undefined, 1)).toEqual(["2,1", "2,1"]);
  });

  test("a head start gives one racer the board early, and keeps it from the other", () => {
    const { sit, clock } = openTable();
    const [ann, bo] = [sit("Ann"), sit("Bo")];
    ann.ask({ type: "head-start", member: bo.id, seconds: 10 });
    for (const player of [ann, bo]) player.send({ type: "ready", ready: true });
    clock.advance(COUNTDOWN + 9000);
    makeMove(bo);
    const early = { type: "act", race: bo.race.card.id, actions: [{ type: "move", n: 1, tiles: adviceFor(bo)[0] }] };
    expect([ann.race, ann.ask(early)]).toEqual([undefined, "too-early"]);
    clock.advance(1000);
    expect(ann.race.race.racers.map((racer) => racer.steps)).toEqual([0, 1]);
  });

  test("30 slides a second for a minute, with five seconds of them at once, are all accepted", () => {
    const { bo, clock, serverRace } = duel({ game: "slide" }, { delay: () => 20 });
    const [tiles] = adviceFor(bo);
    for (const move of range(1800)) {
      if (move === 900) bo.stall(4960);
      expect(bo.race.act({ type: "move", tiles }).ok).toBe(true);
      clock.advance(33);
    }
    clock.advance(100);
    expect([bo.refusals, serverRace().racers[1].steps]).toEqual([[], 1800]);
  });
});

describe("the end", () => {
  test("comes 30 seconds after the first finish, and the tally counts the win", () => {
    const { ann, bo, clock, ...table } = duel(SMALL);
    clearBoard(bo);
    clock.advance(29_999);
    expect(table.phase()).toBe("racing");
    clock.advance(2);
    expect([table.phase(), ann.me.wins, bo.me.wins]).toEqual(["waiting", 0, 1]);
  });

  test("comes at the time limit in a stalled race", () => {
    const { ann, clock, serverRace } = duel();
    makeMove(ann);
    clock.advanceUntil(() => ann.race.seed);
    expect([serverRace().at, standingsOf(serverRace())[0].seat]).toEqual([link.timeLimit({ width: 12, height: 7 }), 0]);
  });

  test("a series goes to the first side with enough wins, and then begins again", () => {
    const { ann, bo, begin, clock } = duel({ ...SMALL, series: 2, rules: { teams: true } });
    for (const [winner, loser] of [[ann, bo], [bo, ann], [undefined], [bo, ann]]) {
      for (const player of winner ? [winner, loser] : []) clearBoard(player);
      clock.advanceUntil(() => ann.race.seed && ann.room.phase === "waiting");
      if (ann.room.series.champion) break;
      begin(ann, bo);
    }
    expect(ann.room.series).toEqual({ wins: { "team-0": 1, "team-1": 2 }, champion: "team-1" });
    begin(ann, bo);
    expect(ann.room.series).toEqual({ wins: {} });
  });

  test.each(["link", "slide"])("one host and 31 bots finish a race of %s", (game) => {
    const { sit, clock, ...table } = openTable({ game });
    const ann = sit("Ann");
    for (const index of range(31)) ann.ask({ type: "add-bot", strength: index % 2 ? "expert" : "keen" });
    ann.ask({ type: "ready", ready: true });
    clock.advanceUntil(() => ann.race?.seed);
    expect(ann.race.race).toEqual(table.race());
    expect(ann.race.race.boards.filter((board) => PUZZLES[game].isSolved(board)).length).toBeGreaterThanOrEqual(15);
    expect(new Set(ann.race.card.entrants.map((entrant) => entrant.name)).size).toBe(32);
  });
});

describe("coming and going", () => {
  test("someone who arrives mid-race sees it as it stands, and races in the next", () => {
    const { ann, bo, sit, begin, clock, serverRace } = duel(SMALL);
    const eve = sit("Eve", { watch: true });
    makeMove(ann);
    clock.advance(1);
    const cy = sit("Cy");
    clock.advance(200);
    expect([cy.race.seat, cy.race.race, eve.race.race]).toEqual([undefined, serverRace(), serverRace()]);

    for (const player of [ann, bo]) clearBoard(player);
    clock.advance(10);
    begin(ann, bo, cy);
    expect(cy.race.seat).toBe(2);
  });

  test("a reload loses no move, not even those that never left", () => {
    const { bo, sit, clock, serverRace } = duel({}, { delay: () => 50 });
    makeMove(bo);
    clock.advance(60);
    for (const _ of range(3)) makeMove(bo);
    bo.disconnect();

    const reloaded = sit("Bo", { storage: bo.storage });
    clock.advance(10);
    makeMove(reloaded);
    clock.advance(1000);
    expect([serverRace().racers[1].steps, reloaded.race.race]).toEqual([5, serverRace()]);
  });

  test("after five seconds without the server input stops, and on return nothing is lost", () => {
    const { bo, clock, serverRace } = duel();
    bo.network.isDown = true;
    bo.drop();
    clock.advance(4000);
    expect(makeMove(bo).ok).toBe(true);
    clock.advance(1001);
    expect([bo.status, makeMove(bo).ok]).toEqual(["offline", false]);

    clock.advance(100_000);
    bo.network.isDown = false;
    clock.advance(2100);
    expect([bo.status, serverRace().racers[1].steps]).toEqual(["online", 1]);
  });

  test("a racer who stays away for two minutes has given up", () => {
    const { bo, clock, serverRace } = duel();
    bo.disconnect();
    clock.advance(SEAT_TIMEOUT - 1);
    expect(serverRace().racers[1].gaveUp).toBe(false);
    clock.advance(1);
    expect(serverRace().racers[1].gaveUp).toBe(true);
  });
});

describe("bad input", () => {
  const move = (player, action) => ({
    type: "act",
    race: player.race.card.id,
    actions: [{ type: "move", n: 1, tiles: adviceFor(player)[0], ...action }],
  });

  test.each([
    ["text that is not JSON", () => "{", "malformed"],
    ["JSON that is no message", () => "null", "malformed"],
    ["an unknown type", () => ({ type: "constructor" }), "unknown-message"],
    ["a move with a time that is none", (player) => move(player, { at: -1 }), "malformed"],
    ["a move for another seat", (player) => move(player, { seat: 1 }), "malformed"],
    ["an illegal move", (player) => move(player, { tiles: [1, 1] }), "bad-move"],
    ["a move from an earlier race", (player) => ({ ...move(player), race: "old" }), "too-late"],
    ["an empty name", () => ({ type: "rename", name: " " }), "bad-name"],
    ["a new board mid-race", () => ({ type: "configure", settings: SMALL }), "race-in-progress"],
  ])("%s is refused, and changes nothing", (_, messageFor, reason) => {
    const { ann, serverRace, ...table } = duel();
    const before = [serverRace(), table.view()];
    expect(ann.ask(messageFor(ann))).toBe(reason);
    expect([serverRace(), table.view()]).toEqual(before);
  });

  test("a spectator cannot move", () => {
    const { ann, sit } = duel();
    expect(sit("Eve", { watch: true }).ask(move(ann))).toBe("not-racing");
  });

  test("a repeated move is acknowledged and played once", () => {
    const { ann, serverRace } = duel();
    const message = move(ann);
    expect([ann.ask(message), ann.ask(message)]).toEqual([undefined, undefined]);
    expect([ann.heard.at(-1), link.remaining(boardOf(serverRace(), 0))]).toEqual([{ type: "acknowledged", n: 1 }, 82]);
  });

  test("a flood is refused", () => {
    const { ann, clock } = duel();
    for (const _ of range(2100)) ann.send({ type: "nudge" });
    clock.advance(0);
    expect(new Set(ann.refusals)).toEqual(new Set(["too-fast"]));
  });
});

test.each([
  ["race", false],
  ["fewest", true],
])("in the mode %s, a slow bot finishes after the last person: %s", (mode, playsOn) => {
  const table = openTable({ game: "slide", seed: "thrift", board: { width: 3, height: 3 }, rules: { mode } });
  const ann = table.sit("Ann");
  ann.ask({ type: "add-bot", strength: "child" });
  table.begin(ann);
  clearBoard(ann, 50);
  table.clock.advanceUntil(() => table.race().ended);
  expect(table.race().racers.map(({ finishedAt }) => finishedAt !== undefined)).toEqual([true, playsOn]);
});
