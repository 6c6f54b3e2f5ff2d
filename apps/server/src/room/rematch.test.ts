import { dealerOf } from "@tilerace/engine";
import {
  CHALLENGER_TIMEOUT,
  changeSettings,
  COUNTDOWN,
  PARTY_BREAK_SECONDS,
  RATED_DELAY_SECONDS,
  SEAT_TIMEOUT,
} from "@tilerace/protocol";
import { describe, expect, test } from "vitest";
import { dealFor, handFor } from "../race/deal.ts";
import { clearBoard, openTable } from "../testing/table.ts";
import { REMATCH_TIMEOUT } from "./apply.ts";
import { listingOf } from "./view.ts";

const SMALL = { board: { width: 4, height: 4 } };
const RESERVED = [{ key: "Ann" }, { key: "Bo" }];
const READY = { type: "ready", ready: true };

function open(settings = {}, options = {}) {
  const table = openTable({ ...SMALL, ...settings }, "duel", {
    kind: "duel",
    founder: undefined,
    reserved: RESERVED,
    ...options,
  });
  return { table, ann: table.sit("Ann"), bo: table.sit("Bo") };
}

/** Waits out the countdown, and lets `winner` win. */
function play(table, winner, loser) {
  table.clock.advanceUntil(() => table.phase() === "racing" && winner.race?.card.id === table.room().race.card.id);
  clearBoard(winner);
  loser.race.act({ type: "give-up" });
  table.clock.advanceUntil(() => table.phase() === "waiting");
  table.clock.advance(1);
}

const recordsOf = ({ writes }) => writes.flatMap((write) => write.record ?? []);

describe.each([
  ["a quick match", { kind: "quick" }, true],
  ["a rated challenge", { isRated: true }, true],
  ["an unrated challenge", {}, undefined],
])("%s", (_, options, isRated) => {
  test("has a rematch on a fresh board once both are ready, and is on Watch again", () => {
    const { table, ann, bo } = open({ listed: true, delay: RATED_DELAY_SECONDS }, options);
    const isListed = () => listingOf(table.room(), "CODE").isOnWatchList;
    play(table, ann, bo);
    expect([bo.ask(READY), table.phase(), isListed()]).toEqual([undefined, "waiting", false]);
    expect(ann.room.members.map((member) => member.ready)).toEqual([false, true]);

    ann.ask(READY);
    expect([table.phase(), isListed(), bo.countdown.card.isRated]).toEqual(["countdown", true, isRated]);
    play(table, bo, ann);
    const [first, second] = recordsOf(table);
    expect([second.isFreshBoard, second.isRated, second.delay.length]).toEqual([true, options.isRated, 10_000]);
    expect(second.race.setup.board).not.toEqual(first.race.setup.board);
    expect(ann.room.members.map((member) => member.wins)).toEqual([1, 1]);
  });
});

test("a Ready that is sent before or during a race, or taken back, asks for no rematch", () => {
  const table = openTable(SMALL, "duel", { kind: "duel", founder: undefined, reserved: RESERVED });
  const ann = table.sit("Ann");
  expect([ann.ask(READY), table.phase()]).toEqual([undefined, "waiting"]);
  const bo = table.sit("Bo");
  expect(ann.ask(READY)).toBeUndefined();
  play(table, ann, bo);
  bo.ask(READY);
  bo.ask({ type: "ready", ready: false });
  ann.ask(READY);
  expect(table.phase()).toBe("waiting");
});

test.each(["disconnect", "leave"])("after a %s, a racer's seat is theirs alone, and so is their team", (go) => {
  const { table, ann, bo } = open({ rules: { teams: true }, series: 2 });
  play(table, bo, ann);
  ann[go]();
  bo[go]();
  table.clock.advance(SEAT_TIMEOUT + 1000);

  const cy = table.sit("Cy");
  const boAgain = table.sit("Bo");
  expect([cy.me.role, cy.ask(READY), boAgain.ask(READY)]).toEqual(["spectator", "not-racing", undefined]);
  expect([table.phase(), boAgain.room.departed.map(({ name }) => name)]).toEqual(["waiting", ["Ann"]]);
  const annAgain = table.sit("Ann");
  annAgain.ask(READY);
  expect(table.room().race.card.stakes.score).toEqual([0, 1]);
});

test("no rematch starts while a racer is away, and an offer outlives a restart", () => {
  const { table, ann, bo } = open();
  play(table, ann, bo);
  ann.ask(READY);
  const stopped = table.journal();
  table.kill();
  ann.network.isDown = true;
  table.restart(stopped);
  table.clock.advance(30_000);
  expect([bo.ask(READY), table.phase()]).toEqual([undefined, "waiting"]);

  ann.network.isDown = false;
  table.clock.advanceUntil(() => table.phase() === "countdown", 30_000);
  expect(table.room().race.card.id).not.toBe(recordsOf(table)[0].id);
});

test("going away takes an offer back", () => {
  const { table, ann, bo } = open();
  play(table, ann, bo);
  ann.ask(READY);
  ann.disconnect();
  bo.ask(READY);
  expect([table.sit("Ann").me.ready, table.phase()]).toEqual([false, "waiting"]);
});

test("the room waits for both to come back, and then closes", () => {
  const { table, ann, bo } = open();
  play(table, ann, bo);
  for (const player of [ann, bo]) player.leave();
  table.clock.advance(REMATCH_TIMEOUT - 1000);
  expect(table.isClosed).toBe(false);
  table.clock.advance(2000);
  expect(table.isClosed).toBe(true);
});

test("a challenge is called off if the other racer never comes", () => {
  const table = openTable(SMALL, "duel", { kind: "duel", founder: undefined, reserved: RESERVED });
  const ann = table.sit("Ann");
  table.clock.advance(CHALLENGER_TIMEOUT - 1000);
  expect(ann.status).toBe("online");
  table.clock.advance(2000);
  expect(ann.status).toBe("no-show");
});

test("a series counts its score, only its first board is the seed's, and a rematch begins the next series", () => {
  const { table, ann, bo } = open({ series: 2, seed: "lucky" });
  const scores = [];
  for (const [winner, loser] of [
    [ann, bo],
    [bo, ann],
    [bo, ann],
  ]) {
    scores.push(table.room().race.card.stakes.score);
    play(table, winner, loser);
    if (scores.length === 3) expect(ann.room.series.champion).toBe(bo.id);
    for (const player of [ann, bo]) player.ask(READY);
  }
  expect([...scores, table.room().race.card.stakes.score].map(String)).toEqual(["0,0", "1,0", "1,1", "0,0"]);
  expect(recordsOf(table).map(({ seed }) => seed === "lucky")).toEqual([true, false, false]);
});

test("a Party goes on by itself after its break, even if its settings ask for a host's start", () => {
  const { table, ann, bo } = open({ party: true, start: "host" });
  play(table, ann, bo);
  table.clock.advance(PARTY_BREAK_SECONDS * 1000);
  expect([table.phase(), table.view().party.played]).toEqual(["countdown", 1]);
});

test("a rematch on a deck gets the next pairs", () => {
  const pairs = Array.from({ length: 30 }, (_, row) => ({ a: { text: `q${row}` }, b: { text: `a${row}` } }));
  const deck = { id: "words", name: "Words", pairs };
  const change = { board: { width: 4, height: 4, deck: deck.id } };
  const nextHand = handFor(changeSettings(undefined, change).value, dealerOf(deck), "first");
  const { table, ann, bo } = open(change, { nextHand });
  table.decks[deck.id] = deck;
  const words = () => table.room().race.card.board.hand.pairs.map(({ a }) => a.text);
  const first = words();
  play(table, ann, bo);
  for (const player of [ann, bo]) player.ask(READY);
  expect(new Set([...first, ...words()]).size).toBe(2 * first.length);
});

test("a ghost can be raced again on its own board, and the daily board cannot", () => {
  const deal = dealFor(changeSettings(undefined, SMALL).value, () => "board");
  const again = (options) => {
    const table = openTable(SMALL, "solo", { reserved: [{ key: "Ann" }], deal, ...options });
    const ann = table.sit("Ann");
    table.clock.advance(COUNTDOWN);
    clearBoard(ann);
    table.clock.advanceUntil(() => table.phase() === "waiting");
    return [ann.ask(READY), table.phase(), table.room().race.card.entrants.length];
  };
  expect(again({ kind: "ghost", ghost: { name: "Old", steps: [], lag: 0 } })).toEqual([undefined, "countdown", 2]);
  expect(again({ kind: "daily" })).toEqual(["fixed-room", "waiting", 1]);
});
