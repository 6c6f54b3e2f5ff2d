import assert from "node:assert/strict";
import { drawHand, link, MAX_SPECIALS, proveDeal, range, type LinkBoard, type LinkSettings } from "@tilerace/engine";
import { median, percentile, timed } from "./figures.ts";
import { usualLinks } from "./usual-links.ts";

/** Of each kind of board: as many whole games as give this many positions. */
const POSITIONS = 1500;
const ROUNDS = 15;
const DEALS = 60;

const CLASSIC = { width: 12, height: 7 };
const LARGEST = { width: 30, height: 16 };
const DECK = {
  id: "deck",
  name: "Deck",
  pairs: range(200).map((index) => ({ a: { text: `q${index}` }, b: { text: `a${index}` } })),
};

function onDeck(given: Partial<LinkSettings>): LinkSettings {
  const settings = link.parseSettings(link.decks!.withDeck(given, DECK), "race");
  assert.ok(settings.ok);
  return { ...settings.value, hand: drawHand(DECK, link.decks!.handSize(settings.value), "hand").hand };
}

const BOARDS: [kind: string, settings: Partial<LinkSettings>][] = [
  ["plain", CLASSIC],
  ["plain", { width: 19, height: 11 }],
  ["plain", LARGEST],
  ["gravity", { ...LARGEST, gravity: "down" }],
  ["most special tiles", { ...CLASSIC, ...MAX_SPECIALS }],
  ["most special tiles", { ...LARGEST, ...MAX_SPECIALS }],
  ["deck, free paths", onDeck({})],
  ["deck, Link's paths", onDeck({ paths: "link" })],
  ["deck, Link's paths", onDeck({ paths: "link", width: 16, height: 12 })],
];

/** Every position of whole games, from the full board to the last pair. */
function positionsOf(settings: Partial<LinkSettings>): LinkBoard[] {
  const positions: LinkBoard[] = [];
  for (let game = 0; positions.length < POSITIONS; game++) {
    let board = link.deal(settings, `game ${game}`);
    for (const move of proveDeal(settings, `game ${game}`)) {
      positions.push(board);
      const played = link.play(board, move);
      assert.ok(played.ok);
      board = played.board;
    }
  }
  return positions;
}

function compareListing(settings: Partial<LinkSettings>): Record<string, string> {
  const boards = positionsOf(settings);
  const sorted = (links: number[][]): string => links.map(String).toSorted().join(" ");
  for (const board of boards) assert.equal(sorted(link.legalMoves(board)), sorted(usualLinks(board)));

  // Rounds alternate, so that a busy moment on the machine slows both.
  const rounds = range(ROUNDS).map(() => ({
    masks: timed(() => boards.reduce((count, board) => count + link.legalMoves(board).length, 0)).millis,
    usual: timed(() => boards.reduce((count, board) => count + usualLinks(board).length, 0)).millis,
  }));
  const each = (millis: number[]): string => `${((median(millis) * 1000) / boards.length).toFixed(2)} µs`;
  return {
    "bit masks": each(rounds.map((round) => round.masks)),
    usual: each(rounds.map((round) => round.usual)),
    "times as fast": median(rounds.map((round) => round.usual / round.masks)).toFixed(1),
  };
}

function timeDealing(settings: Partial<LinkSettings>): Record<string, string> {
  const millis = range(DEALS).map((seed) => timed(() => link.deal(settings, `deal ${seed}`)).millis);
  return { median: `${median(millis).toFixed(2)} ms`, p95: `${percentile(millis, 0.95).toFixed(2)} ms` };
}

function printTable(measure: (settings: Partial<LinkSettings>) => Record<string, string>): void {
  console.table(
    BOARDS.map(([kind, settings]) => ({
      board: `${settings.width} × ${settings.height}, ${kind}`,
      ...measure(settings),
    })),
  );
}

console.log(
  "Listing all legal links, per position of whole games. Both ways use scratch arrays, and give the same links.",
);
printTable(compareListing);

console.log(`Dealing, over ${DEALS} seeds (aim: 2 ms at 12 × 7, 50 ms at 30 × 16)`);
printTable(timeDealing);
