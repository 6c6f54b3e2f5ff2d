import { SoloRace } from "@tilerace/client";
import { CLASSIC_RULES, puzzleOf, type BoardSettings, type Game, type GameBoard, type Rules } from "@tilerace/engine";
import { systemClock } from "@tilerace/protocol";
import { nanoid } from "nanoid";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { guest } from "../../platform/guest.ts";
import { backUpHistory } from "../../practice/backup.ts";
import { gameToRestore, saveGame, resumeActionFor, type SavedGame } from "../../practice/saved-games.ts";

const SEED_LENGTH = 10;

/** One try at a board. */
export interface Deal<G extends Game = Game> {
  /** Unique, even if the seed was played before. */
  id: string;
  /** When it was dealt, in milliseconds since 1970. */
  at: number;
  seed: string;
  settings: BoardSettings<G>;
  board: GameBoard<G>;
  /** On a deck, the player whose answers are kept. */
  learner?: string;
}

export function newSeed(): string {
  return nanoid(SEED_LENGTH);
}

export function newDeal<G extends Game>(game: G, settings: BoardSettings<G>, chosenSeed?: string): Deal<G> {
  const id = newSeed();
  const seed = chosenSeed ?? id;
  return { id, at: Date.now(), seed, settings, board: puzzleOf(game).deal(settings, seed) };
}

/** True if the board is random, so that a result on it can count. */
export function isRandomDeal({ id, seed }: Deal): boolean {
  return seed === id;
}

export interface SoloGame<G extends Game> {
  deal: Deal<G>;
  solo: SoloRace;
  /** Puts another game in this one's place. */
  redeal: (deal: Deal<G>) => void;
  /** Returns to the game that was left unfinished for this one, if there is one. */
  goBack: (() => void) | undefined;
}

/** A game alone. After a reload or Back it is the one that was left at this address, and otherwise `first`. */
export function useSoloGame<G extends Game>(
  game: G,
  first: () => Deal<G>,
  rules: Partial<Rules>,
  timeLimit = Infinity,
): SoloGame<G> {
  const [here] = useState(location.pathname + location.search);
  useEffect(() => void backUpHistory(), []);

  function open(saved: SavedGame<Deal<G>>): Pick<SoloGame<G>, "deal" | "solo"> {
    const { deal, log, time, inspected, isPaused = false } = saved;
    const { name, avatar } = guest();
    const solo = new SoloRace(
      { id: deal.seed, board: deal.settings, entrants: [{ member: "", name, avatar, colour: 0 }] },
      { game, rules: { ...CLASSIC_RULES, ...rules }, seats: [{ team: 0, startsAt: 0 }], board: deal.board, timeLimit },
      systemClock,
    );
    solo.restore(log, time, inspected);
    solo.isPausedByPlayer = isPaused;
    return { deal, solo };
  }

  const [{ deal, solo }, setGame] = useState(() =>
    open(gameToRestore<Deal<G>>(here) ?? { deal: first(), log: [], time: 0 }),
  );

  useSaveOnLeave(solo, () => {
    const { log, inspected, isPausedByPlayer: isPaused, race } = solo;
    saveGame(here, { deal, log, time: solo.now(), inspected, isPaused }, race.ended);
  });
  return {
    deal,
    solo,
    redeal: (next) => setGame(open({ deal: next, log: [], time: 0 })),
    goBack: resumeActionFor(here, deal.id),
  };
}

/** Calls `save` on unmounting and whenever the page is hidden, since a phone may discard a hidden page. */
export function useSaveOnLeave(solo: SoloRace, save: () => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pagehide", save, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && save(), { signal });
    return () => {
      listening.abort();
      save();
    };
  }, [solo]);
}
