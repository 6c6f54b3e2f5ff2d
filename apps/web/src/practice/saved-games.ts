import type { SoloEntry } from "@tilerace/client";
import type { Millis } from "@tilerace/engine";
import { address, navigate } from "../platform/address.ts";
import { storedSignal, tabStorage } from "../platform/storage.ts";

const MAX_SAVED_GAMES = 4;

/** A solo game as plain data. */
export interface SavedGame<Deal = { id: string }> {
  deal: Deal;
  log: SoloEntry[];
  time: Millis;
  inspected?: Millis;
  isPaused?: boolean;
}

interface Entry {
  address: string;
  game: SavedGame;
  /** It was left unfinished, and no other game has been played on its screen since. */
  isWayBack?: boolean;
}

/** The last game at each of a few addresses, and every resumable game, oldest first. */
const savedGames = storedSignal<Entry[]>("games", [], tabStorage);

/** The game that the player has asked to go back to. */
let requested: SavedGame | undefined;

function isOnScreenOf(here: string, entry: Entry): boolean {
  return entry.address.split("?")[0] === here.split("?")[0];
}

export function saveGame(here: string, game: SavedGame, isOver: boolean): void {
  const isPlayed = game.log.length > 0;
  const others = savedGames
    .peek()
    .map((entry) => (isPlayed && isOnScreenOf(here, entry) ? { ...entry, isWayBack: false } : entry))
    .filter((entry) => entry.address !== here || entry.isWayBack);
  const all = [...others, { address: here, game, isWayBack: isPlayed && !isOver }];
  savedGames.value = all.filter(({ isWayBack }, index) => isWayBack || index >= all.length - MAX_SAVED_GAMES);
}

/** The game to restore on opening: the one asked for, or after a reload or Back, the one left at this address. */
export function gameToRestore<Deal>(here: string): SavedGame<Deal> | undefined {
  const left = address.peek().isReturn ? savedGames.peek().findLast((entry) => entry.address === here) : undefined;
  const game = requested ?? left?.game;
  requested = undefined;
  return game as SavedGame<Deal> | undefined;
}

export function resumeActionFor(here: string, deal: string): (() => void) | undefined {
  const left = savedGames.value.find((entry) => entry.isWayBack && isOnScreenOf(here, entry));
  if (!left || left.game.deal.id === deal) return undefined;
  return () => {
    requested = left.game;
    navigate(left.address, "replaceState");
  };
}

/** The game of this deal, if this tab still has it. */
export function findSavedGame<Deal>(deal: string): SavedGame<Deal> | undefined {
  return savedGames.peek().findLast(({ game }) => game.deal.id === deal)?.game as SavedGame<Deal> | undefined;
}
