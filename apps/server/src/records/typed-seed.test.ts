import { dealerOf, drawHand, FORMAT_NAMES, FORMATS, link, range } from "@tilerace/engine";
import { changeSettings } from "@tilerace/protocol";
import { expect, test } from "vitest";
import { openDesk } from "../testing/tournament.ts";
import { handsFor } from "../tournament/boards.ts";
import { roomFor } from "../tournament/heat-orders.ts";

test.each(FORMAT_NAMES)("with a typed seed, no board of %s comes twice, and none counts for a record", (format) => {
  const { state } = openDesk(format, { rounds: 3, settings: { seed: "week 1" } });
  const dealOf = (round, deal) => roomFor(state, { round, deal, entrants: [] }).deal;
  const deals = range(3).map((number) => (FORMATS[format].sharesBoards ? dealOf(number, 0) : dealOf(0, number)));
  expect(new Set(deals.map(({ board }) => JSON.stringify(board))).size).toBe(3);
  expect(deals.map(({ isFreshBoard }) => isFreshBoard)).toEqual([false, false, false]);
});

test("with a typed seed, the boards work through a deck, and the first has the pairs that the seed names", () => {
  const deck = {
    id: "deck",
    name: "Sums",
    pairs: range(100).map((n) => ({ a: { text: `${n}+1` }, b: { text: `${n + 1}` } })),
  };
  const settings = changeSettings(undefined, {
    seed: "week 1",
    board: link.decks.withDeck({ deck: "deck" }, deck),
  }).value;
  const hands = handsFor("rounds", 3, settings, dealerOf(deck));
  const pairs = hands.flatMap((hand) => hand.pairs);
  expect(new Set(pairs).size).toBe(pairs.length);
  expect(hands[0]).toEqual(drawHand(deck, link.decks.handSize(settings.board), "week 1").hand);
  expect(handsFor("rounds", 3, settings, dealerOf(deck))).toEqual(hands);
});
