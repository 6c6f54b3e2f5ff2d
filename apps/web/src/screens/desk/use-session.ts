import type { SoloRace } from "@tilerace/client";
import { legsOf, type Leg, type SlideBoard } from "@tilerace/engine";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Figure } from "../../practice/averages.ts";
import { keyOf, type Category } from "../../practice/category.ts";
import { figuresOf } from "../../practice/history.ts";
import { writeLeg, type Solve, type SolveWithReplay } from "../../practice/solve.ts";
import { keepSolve } from "../../practice/store.ts";
import { session, tellOtherTabs, useRevision, useSolves, warnNotKept } from "../../practice/use-solves.ts";
import { useRaceEvents } from "../race/use-race.ts";
import { isFresh, useLeaving, type Deal } from "../solo/solo-game.ts";

export interface Session {
  name: string;
  /** Oldest first, without the one that is under way. */
  solves: Solve[];
  figures: Figure[];
  /** The solve on the desk, once it is over. */
  finished: Solve | undefined;
  /** Until the earlier solves are read, nobody can tell a best. */
  isRead: boolean;
}

export function legsIn({ race, line }: SoloRace): Leg[] {
  return legsOf(
    race.setup.board as SlideBoard,
    line.filter((event) => event.type === "move"),
  );
}

/** A result counts on a board that nobody chose, played without help. Where steps decide, trying things out is the game. */
export function counts(deal: Deal, solo: SoloRace, { isFewest, settings }: Category): boolean {
  const mayUndo = isFewest && !settings.blindfold;
  return isFresh(deal) && solo.race.racers[0]!.hintsUsed === 0 && (mayUndo || solo.undone === 0);
}

/**
 * Keeps each solve that is played at the desk. One is stored as a DNF at its first move, and stored again when it is
 * solved or left, so that it is a DNF however it is abandoned.
 */
export function useSession(deal: Deal<"slide">, solo: SoloRace, category: Category): Session {
  const name = session.value;
  const [revision] = useRevision();
  const stored = useSolves(name, category, revision);
  // This page's own solves since the list was read. They show at once, also where the browser stores nothing.
  const [latest, setLatest] = useState<Solve[]>([]);
  useEffect(() => setLatest([]), [revision]);

  function soFar(): SolveWithReplay {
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
      isCounted: finishedAt === undefined ? isFresh(deal) : counts(deal, solo, category),
      picture: deal.settings.picture,
    };
    return { solve, legs: legsIn(solo).map(writeLeg) };
  }

  // A tab that was duplicated has the same solve as its twin, and whichever finishes first decides it.
  const known = useRef(stored);
  known.current = stored;
  const isDecided = (): boolean => known.current?.findLast(({ id }) => id === deal.id)?.isSolved ?? false;

  function keep(): void {
    if (isDecided()) return;
    const kept = soFar();
    setLatest((others) => [...others.filter(({ id }) => id !== deal.id), kept.solve]);
    keepSolve(kept).then(tellOtherTabs, warnNotKept);
  }

  useRaceEvents(solo, ({ type }) => {
    if (type === "end") keep();
    else if (type === "move" && solo.line.length === 1 && !isDecided()) keepSolve(soFar()).catch(warnNotKept);
  });
  useLeaving(solo, () => {
    const hasMoved = solo.line.length + solo.undone > 0;
    if (hasMoved && !solo.race.ended) keep();
  });

  const underWay = solo.race.ended ? undefined : deal.id;
  return useMemo(() => {
    const byId = new Map(
      [...(stored ?? []), ...latest.filter((solve) => solve.session === name)].map((solve) => [solve.id, solve]),
    );
    const solves = [...byId.values()]
      .filter(({ id, isSolved }) => isSolved || id !== underWay)
      .toSorted((a, b) => a.at - b.at);
    const finished = solves.findLast(({ id }) => id === deal.id);
    return { name, solves, figures: figuresOf(solves, name, category), finished, isRead: stored !== undefined };
  }, [stored, latest, underWay, name]);
}
