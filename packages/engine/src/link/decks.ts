import type { Size } from "../grid.ts";
import type { DeckSupport } from "../puzzle.ts";
import type { LinkBoard } from "./board.ts";
import { DECK_SIZES, maxFacesOn, pairsIn, type LinkSettings } from "./settings.ts";
import { layoutOf } from "./shapes.ts";
import { maxStonesOn } from "./specials.ts";
import type { Deck, Hand, Side } from "../deck/deck.ts";

/** A few long sides do not shrink the board for all the others. Their own text shrinks instead, as far as can be read. */
const MIN_SHARE_THAT_FITS = 0.95;
/** A larger deck is sampled evenly. */
const MAX_MEASURED = 200;
/** Each takes the width of two Latin letters, and a line may break after it. */
const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Extended_Pictographic}]/gu;

/**
 * A phone stands the board upright, so its height is the number of tiles across 390 pixels. `word` and `text` are the
 * longest word and the longest side that such a tile shows well, in Latin letters. No side may be over `readable`.
 */
const BOARDS = [
  { size: { width: 6, height: 4 }, word: 8, text: 18, readable: 36 },
  { size: { width: 6, height: 3 }, word: 12, text: 30, readable: 56 },
  { size: { width: 6, height: 2 }, word: 20, text: 50, readable: 95 },
  { size: { width: 5, height: 2 }, word: Infinity, text: 85, readable: 125 },
  { size: { width: 4, height: 2 }, word: Infinity, text: Infinity, readable: 165 },
  { size: { width: 3, height: 2 }, word: Infinity, text: Infinity, readable: Infinity },
];

/** For decks with too few pairs to fill one of those, largest first. */
const SMALLER: Size[] = [
  { width: 5, height: 4 },
  { width: 6, height: 3 },
  { width: 4, height: 4 },
  { width: 5, height: 3 },
  { width: 4, height: 3 },
  { width: 5, height: 2 },
  { width: 4, height: 2 },
  { width: 3, height: 2 },
];
const SMALLEST: Size = { width: 2, height: 2 };
/** The most rows on a phone. A board that must hold more pairs gets more columns. */
const MAX_ROWS_FOR_ALL = 8;

export const linkDecks: DeckSupport<LinkSettings, LinkBoard> = {
  sizes: DECK_SIZES,
  withDeck,
  sizeForAll,
  handSize,
  faceOf: (board, tile) => board.faces[tile]!,
  tilesLeft: (board) => board.tiles.filter(Boolean),
};

/** The largest board on which a phone shows this deck's sides well, and no pair twice. */
export function sizeFor({ pairs }: Hand): Size {
  const step = Math.ceil(pairs.length / MAX_MEASURED);
  const lengths = pairs.filter((_, index) => index % step === 0).flatMap(({ a, b }) => [lengthsOf(a), lengthsOf(b)]);
  const longest = Math.max(...pairs.map(({ a, b }) => Math.max(spaceFor(a), spaceFor(b))));
  const { size } = BOARDS.find(
    ({ word, text, readable }) =>
      longest <= readable &&
      lengths.filter((side) => side.word <= word && side.text <= text).length >= MIN_SHARE_THAT_FITS * lengths.length,
  )!;
  const suits = ({ width, height }: Size): boolean =>
    height <= size.height && Math.floor((width * height) / 2) <= pairs.length;
  return [size, ...SMALLER.filter(({ width }) => width <= size.width)].find(suits) ?? SMALLEST;
}

function sizeForAll(hand: Hand): Size {
  const tiles = 2 * hand.pairs.length;
  const usual = sizeFor(hand);
  const height = Math.max(usual.height, Math.ceil(tiles / MAX_ROWS_FOR_ALL));
  return { width: Math.max(usual.width, Math.ceil(tiles / height)), height };
}

function withDeck(settings: Partial<LinkSettings>, deck: Deck): Partial<LinkSettings> {
  const { hand: _hand, ...given } = settings;
  const isShaped = given.shape !== undefined && given.shape !== "rectangle";
  return { ...(!isShaped && sizeFor(deck)), ...given, deck: deck.id, deckName: deck.name };
}

function handSize(settings: LinkSettings): number {
  const layout = layoutOf(settings.shape, settings);
  const room = pairsIn(layout) - maxStonesOn(layout, settings.stones) / 2;
  return Math.min(room, settings.faces === "auto" ? maxFacesOn(layout, settings) : settings.faces);
}

/** The space that a side needs, in Latin letters. Under a picture, text gets a third of the tile. */
function spaceFor({ text = "", picture }: Side): number {
  return text.replaceAll(WIDE, "xx").length * (picture ? 3 : 1);
}

function lengthsOf({ text = "" }: Side): { word: number; text: number } {
  const spelt = text.replaceAll(WIDE, "x ");
  return { word: Math.max(...spelt.split(/[ /-]/).map((word) => word.length)), text: spelt.length };
}
