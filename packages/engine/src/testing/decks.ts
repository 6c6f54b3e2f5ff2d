import * as fc from "fast-check";
import { drawHand, link, sideOfFace } from "../index.ts";

/** From text such as "2×6=12 3×4=12". */
export function deckOf(text) {
  const pairs = text.split(/ +/).map((pair) => pair.split("="));
  return { id: "deck", name: "Deck", pairs: pairs.map(([a, b]) => ({ a: { text: a }, b: { text: b } })) };
}

export const numberedDeck = (count) =>
  deckOf(Array.from({ length: count }, (_, index) => `q${index}=a${index}`).join(" "));

/** Few words, drawn for either side, so that sides repeat in every way. */
export const tangledDecks = fc
  .integer({ min: 2, max: 40 })
  .chain((words) =>
    fc.uniqueArray(
      fc.tuple(fc.nat(words), fc.nat(words)).map(([a, b]) => `w${a}=w${b}`),
      { minLength: 1, maxLength: 60, size: "max" },
    ),
  )
  .map((pairs) => deckOf(pairs.join(" ")));

/** A deck's board, with what a player sees in each cell. */
export function dealDeck(deck, given = {}, seed = "seed") {
  const parsed = link.parseSettings(link.decks.withDeck(given, deck), "race");
  if (!parsed.ok) throw new Error(parsed.reason);
  const { hand } = drawHand(deck, link.decks.handSize(parsed.value), seed);
  const settings = { ...parsed.value, hand };
  const seenOn = (board) =>
    board.tiles.map((tile) => {
      if (!tile) return undefined;
      const { pair, side } = sideOfFace(hand, board.faces[tile]);
      return { tile, side, text: pair[side].text };
    });
  const board = link.deal(settings, seed);
  return { settings, hand, board, seenOn, tileOf: (text) => seenOn(board).find((seen) => seen?.text === text).tile };
}
