import { SoloRace } from "@tilerace/client";
import {
  CLASSIC_RULES,
  isOfGame,
  link,
  searchesOf,
  type LinkBoard,
  type LinkSettings,
  type Search,
  type Setup,
} from "@tilerace/engine";
import { setupOf, systemClock } from "@tilerace/protocol";
import { api } from "../../platform/guest.ts";
import { t } from "../../platform/language/index.ts";
import { withoutSentence } from "../../platform/link-text.ts";
import { runInSlices } from "../../platform/time-slices.ts";
import { findSavedGame } from "../../practice/saved-games.ts";

/** What the coach looks at: one game, one player's races, or both. */
export interface Subject {
  game?: { settings: LinkSettings; searches: Search[] };
  /** The racer's name, in a review of a race. */
  name?: string;
  /** Absent for a bot, and for a racer who has no profile. */
  player?: { id: string } | "me";
}

/** Loads what the coach's address names, or returns an error message. */
export async function subjectOf(query: URLSearchParams, cancel: AbortSignal): Promise<Subject | string> {
  const named = (name: string): string => withoutSentence(query.get(name) ?? "");
  if (query.has("race")) return ofRace(named("race"), Number(named("seat")), cancel);
  // Not cleaned like the others: this link is private, and an id may end in a hyphen or an underscore.
  return query.has("solo") ? ofSoloGame(query.get("solo")!, cancel) : { player: "me" };
}

async function ofRace(id: string, seat: number, cancel: AbortSignal): Promise<Subject | string> {
  const replay = await api().replay(id);
  const racer = replay.seats[seat];
  if (!isOfGame("link", replay) || !racer) return t("coach.noSuchRacer");
  const searches = await runInSlices(searchesOf(setupOf(replay), replay.events, seat), cancel);
  const player = racer.player ? { id: racer.player } : undefined;
  return { game: { settings: replay.settings, searches }, name: racer.name, player };
}

async function ofSoloGame(id: string, cancel: AbortSignal): Promise<Subject | string> {
  const saved = findSavedGame<{ settings: LinkSettings; board: LinkBoard }>(id);
  if (!saved || !link.parseBoard(saved.deal.board).ok) return t("coach.noSuchGame");
  const { settings, board } = saved.deal;
  const rules = { ...CLASSIC_RULES, hints: Infinity, shuffles: Infinity };
  const setup: Setup = { game: "link", rules, seats: [{ team: 0, startsAt: 0 }], board, timeLimit: Infinity };
  const solo = new SoloRace({ id, board: settings, entrants: [] }, setup, systemClock);

  // Only the moves that stood are reviewed, so the time after one that was undone is taken off, as is a mistake's pause.
  const away = saved.log.flatMap(([at, step]) => {
    const lastMoveAt = solo.boardEvents.at(-1)?.at ?? at;
    solo.restore([[at, step]], at);
    return step === "undo" ? { from: lastMoveAt, to: at } : { from: at, to: solo.race.racers[0]!.pausedUntil ?? at };
  });
  const events = [...solo.boardEvents, { type: "end", at: saved.time } as const];
  return { game: { settings, searches: await runInSlices(searchesOf(setup, events, 0, away), cancel) }, player: "me" };
}
