import type { SoloRace } from "@tilerace/client";
import { isOfGame, legsOf, type Leg } from "@tilerace/engine";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { address } from "../../../platform/address.ts";
import { storedSignal, tabStorage } from "../../../platform/storage.ts";
import type { AverageStats } from "../../../practice/averages.ts";
import { keyOf, type Category } from "../../../practice/category.ts";
import { sessionStats } from "../../../practice/history.ts";
import { closeSolves, isOpen } from "../../../practice/open-solves.ts";
import { serializeLeg, type Solve, type SolveWithReplay } from "../../../practice/solve.ts";
import { saveSolve } from "../../../practice/store.ts";
import { session, notifyOtherTabs, useRevision, useSolves, warnNotSaved } from "../../../practice/use-solves.ts";
import { useRaceEvents } from "../../../race/use-race.ts";
import { isRandomDeal, useSaveOnLeave, type Deal } from "../solo-game.ts";

/** The solve that was in progress when this tab last unloaded the page. */
const unloaded = storedSignal<string | undefined>("practice.unloaded", undefined, tabStorage);

export interface Session {
  name: string;
  /** Oldest first, without the one that is under way. */
  solves: Solve[];
  stats: AverageStats[];
  /** The current solve, once it has been solved and saved. */
  finished: Solve | undefined;
  /** The current solve has no final result yet. */
  isOpen: boolean;
  /** The earlier solves have loaded. Until then a personal best cannot be recognised. */
  isLoaded: boolean;
}

export function legsIn({ race: { setup }, boardEvents }: SoloRace): Leg[] {
  const moves = boardEvents.filter((event) => event.type === "move");
  return isOfGame("slide", setup) ? legsOf(setup.board, moves) : [];
}

/** A result counts on a random board played without help. Fewest-steps mode allows undo. */
export function countsAsRecord(deal: Deal, solo: SoloRace, { isFewest, settings }: Category): boolean {
  const mayUndo = isFewest && !settings.blindfold;
  return isRandomDeal(deal) && solo.race.racers[0]!.hintsUsed === 0 && (mayUndo || solo.undone === 0);
}

/**
 * Saves each solve. It is saved as a DNF at its first move, and again when it is solved or left, so that it stays a DNF
 * however it is abandoned.
 */
export function useSession(deal: Deal<"slide">, solo: SoloRace, category: Category): Session {
  const name = session.value;
  const [revision] = useRevision();
  const stored = useSolves(name, category, revision);
  // This page's own solves since the list was read. They show at once, also where the browser stores nothing.
  const [latest, setLatest] = useState<Solve[]>([]);
  useEffect(() => setLatest([]), [revision]);

  function currentSolve(): SolveWithReplay {
    const { steps, finishedAt } = solo.race.racers[0]!;
    const solve = {
      id: deal.id,
      session: session.peek(),
      category: keyOf(category),
      at: deal.at,
      time: solo.now(),
      steps,
      isSolved: finishedAt !== undefined,
      // Otherwise a hint would be a way out of a DNF.
      isCounted: finishedAt === undefined ? isRandomDeal(deal) : countsAsRecord(deal, solo, category),
      picture: deal.settings.picture,
    };
    return { solve, legs: legsIn(solo).map(serializeLeg) };
  }

  function save(): void {
    if (!isOpen(deal.id)) return;
    const current = currentSolve();
    setLatest((others) => [...others.filter(({ id }) => id !== deal.id), current.solve]);
    saveSolve(current).then(notifyOtherTabs, warnNotSaved);
  }

  useRaceEvents(solo, ({ type }) => {
    if (type === "move" && solo.boardEvents.length === 1 && isOpen(deal.id))
      saveSolve(currentSolve()).catch(warnNotSaved);
    if (type !== "end") return;
    save();
    closeSolves([deal.id]);
  });
  const hasMoved = (): boolean => solo.boardEvents.length + solo.undone > 0;
  useSaveOnLeave(solo, () => hasMoved() && save());
  useClosingOnLeave(deal.id, hasMoved);

  const [isUnderWay, hasEnded] = [isOpen(deal.id), solo.race.ended];
  return useMemo(() => {
    const byId = new Map(
      [...(stored ?? []), ...latest.filter((solve) => solve.session === name)].map((solve) => [solve.id, solve]),
    );
    const solves = [...byId.values()].filter(({ id }) => !isUnderWay || id !== deal.id).toSorted((a, b) => a.at - b.at);
    // A duplicate of this tab has the same solve, and whichever finishes first decides it.
    const own = byId.get(deal.id);
    const finished = hasEnded && own?.isSolved && own.time === solo.now() ? own : undefined;
    const stats = sessionStats(solves, name, category);
    return { name, solves, stats, finished, isOpen: isUnderWay, isLoaded: stored !== undefined };
  }, [stored, latest, isUnderWay, hasEnded, deal, name]);
}

/** Leaving the screen makes a started solve a DNF for good. A reload does not, nor does a discarded tab. */
function useClosingOnLeave(id: string, hasMoved: () => boolean): void {
  useLayoutEffect(() => {
    function close(): void {
      if (hasMoved()) closeSolves([id]);
    }
    // A reload can be told from leaving only on the next load. A page entering the back/forward cache has been left.
    if (unloaded.peek() === id && !isJustReloaded()) close();
    unloaded.value = undefined;
    const noteUnload = ({ persisted }: PageTransitionEvent): void => (persisted ? close() : void (unloaded.value = id));
    addEventListener("pagehide", noteUnload);
    return () => {
      removeEventListener("pagehide", noteUnload);
      close();
    };
  }, [id]);
}

function isJustReloaded(): boolean {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return arrival?.type === "reload" && address.peek().visit === 1;
}
