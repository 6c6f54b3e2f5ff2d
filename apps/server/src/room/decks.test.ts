import { boardOf, sideOfTile } from "@tilerace/engine";
import { expect, test } from "vitest";
import { clearBoard, DECK_READ, makeMove, openTable } from "../testing/table.ts";

const deckOf = (count, id = "words") => ({
  id,
  name: `${count} words`,
  pairs: Array.from({ length: count }, (_, row) => ({ a: { text: `q${row}` }, b: { text: `a${row}` } })),
});

function tableOn(deck, change = {}, lineOfBo = {}) {
  const table = openTable();
  table.decks[deck.id] = deck;
  const [ann, bo] = [table.sit("Ann"), table.sit("Bo", lineOfBo)];
  ann.send({ type: "configure", settings: { ...change, board: { deck: deck.id, ...change.board } } });
  table.clock.advance(1000);
  return { table, ann, bo };
}

const wordsOf = (player) => player.race.card.board.hand.pairs.map(({ a }) => a.text);

function playRound(table, players) {
  table.begin(...players);
  for (const player of players) clearBoard(player);
  table.clock.advanceUntil(() => table.phase() === "waiting");
  return wordsOf(players[0]);
}

function answerWrongly({ race: view }) {
  const tiles = boardOf(view.race, view.seat).tiles.filter(Boolean);
  const seen = tiles.map((tile) => ({ tile, ...sideOfTile(view.race, view.card.board.hand, tile) }));
  const other = seen.find(({ pair, side }) => pair !== seen[0].pair && side !== seen[0].side);
  return view.act({ type: "move", tiles: [seen[0].tile, other.tile] });
}

test("a room on a deck gets a size to suit it, keeps its pairs to itself, and goes through them round by round", () => {
  const { table, ann, bo } = tableOn(deckOf(30));
  expect(bo.room.settings.board).toEqual({
    width: 6,
    height: 4,
    shape: "rectangle",
    gravity: "none",
    faces: "auto",
    deck: "words",
    deckName: "30 words",
    paths: "free",
  });

  const words = [...playRound(table, [ann, bo]), ...playRound(table, [ann, bo])];
  const stopped = table.journal();
  table.kill();
  table.restart(stopped);
  table.clock.advance(20_000);
  expect(new Set(words).size).toBe(24);
  expect(new Set([...words, ...playRound(table, [ann, bo])]).size).toBe(30);
});

test("a chosen seed names the pairs too", () => {
  const { table, ann, bo } = tableOn(deckOf(100));
  ann.send({ type: "configure", settings: { seed: "monday" } });
  table.clock.advance(1000);
  expect(playRound(table, [ann, bo])).toEqual(playRound(table, [ann, bo]));
});

test("commands wait their turn behind a deck that is being read", () => {
  const { table, ann } = tableOn(deckOf(30));
  table.decks.other = deckOf(4, "other");
  ann.send({ type: "configure", settings: { board: { deck: "other" } } });
  ann.send({ type: "configure", settings: { board: { deck: "missing" } } });
  ann.send({ type: "ready", ready: true });
  table.clock.advance(3 * DECK_READ);
  expect(ann.refusals).toEqual(["no-such-deck"]);
  expect(ann.room.settings.board).toMatchObject({ deck: "other", width: 4, height: 2 });
  expect(ann.me.ready).toBe(true);
});

test("a guest cannot choose the deck, nor a host its hand, and a listed room takes no private deck", () => {
  const { table, ann, bo } = tableOn(deckOf(2), {
    board: { hand: { pairs: [{ a: { text: "x" }, b: { text: "y" } }] } },
  });
  expect(bo.ask({ type: "configure", settings: { board: { deck: "words" } } })).toBe("not-host");
  expect(ann.ask({ type: "configure", settings: { listed: true } })).toBe("listed-deck");
  expect(playRound(table, [ann, bo])).toEqual(["q0", "q1"]);
});

test("an edit reaches the next race and not the one that is on, and a deleted deck leaves the room its hand", () => {
  const { table, ann, bo } = tableOn(deckOf(2));
  table.begin(ann, bo);
  table.decks.words = { ...deckOf(4), pairs: deckOf(4).pairs.slice(2) };
  table.runner.onNotification({ type: "deck-changed", id: "words" });
  for (const player of [ann, bo]) clearBoard(player);
  table.clock.advanceUntil(() => table.phase() === "waiting");
  expect(wordsOf(bo)).toEqual(["q0", "q1"]);

  delete table.decks.words;
  expect([playRound(table, [ann, bo]), playRound(table, [ann, bo])]).toEqual([
    ["q2", "q3"],
    ["q2", "q3"],
  ]);
});

test("a room is told that its deck was deleted, and so is whoever comes later", () => {
  const { table, ann, bo } = tableOn(deckOf(2));
  expect(ann.deletedDeck).toBeUndefined();
  delete table.decks.words;
  table.runner.onNotification({ type: "deck-changed", id: "words" });
  table.clock.advance(1000);
  expect([ann, bo, table.sit("Cy")].map((player) => player.deletedDeck)).toEqual(["words", "words", "words"]);
});

test.each([
  { rules: { mode: "grab" } },
  { rules: { items: "catch-up", teams: true }, board: { paths: "link" } },
  { rules: { items: true }, board: { paths: "link", gravity: "down", ice: 20 } },
])("bots finish a deck's race with %j", (change) => {
  const { table, ann, bo } = tableOn(deckOf(40), change);
  for (const strength of ["expert", "keen"]) ann.send({ type: "add-bot", strength });
  table.begin(ann, bo);
  table.clock.advanceUntil(() => table.phase() === "waiting", 300_000);
  expect(
    table
      .race()
      .racers.slice(2)
      .map((racer) => racer.finishedAt > 0),
  ).toEqual([true, true]);
});

test("a page waits out its pause, and a program that does not gains nothing", () => {
  const { table, ann, bo } = tableOn(deckOf(12));
  table.begin(ann, bo);
  answerWrongly(ann);
  expect(makeMove(ann)).toEqual({ ok: false, reason: "paused" });

  const actions = [{ type: "move", tiles: [1, 2], n: 2 }];
  expect(ann.ask({ type: "act", race: ann.race.card.id, actions })).toBeUndefined();
  table.clock.advance(5000);
  expect(table.log().map(({ n, at }) => [n, at - table.log()[0].at])).toEqual([
    [1, 0],
    [2, 2000],
  ]);
});

test.each([
  ["a stalled line", (_, bo) => bo.stall(4500), () => {}],
  ["a frozen server", (table) => table.freeze(3400), () => {}],
  [
    "a stalled line and a restart",
    (_, bo) => bo.stall(3000),
    (table) => {
      table.clock.advance(900);
      const stopped = table.journal();
      table.kill();
      table.restart(stopped);
    },
  ],
])("the moves after a pause all stand, though %s delivers them with the mistake", (_, before, after) => {
  const { table, ann, bo } = tableOn(deckOf(12), {}, { delay: () => 40 });
  table.begin(ann, bo);
  table.clock.advance(1000);
  before(table, bo);
  answerWrongly(bo);
  const steps = [];
  bo.race.events.on("changed", () => steps.push(bo.race.race.racers[1].steps));
  table.clock.advance(2000);
  for (const _ of [1, 2, 3]) {
    table.clock.advance(200);
    expect(makeMove(bo).ok).toBe(true);
  }
  after(table);
  table.clock.advance(30_000);

  expect(bo.refusals).toEqual([]);
  expect(table.race().racers[1]).toMatchObject({ steps: 3, mistakes: [expect.anything()] });
  expect(steps).toEqual(steps.toSorted((a, b) => a - b));
});
