import { ApiError } from "@tilerace/client";
import {
  diagnose,
  MAX_COACHED_RACES,
  MODES,
  searchesOf,
  showsBlindSpots,
  type Diagnosis,
  type Search,
} from "@tilerace/engine";
import { setupOf, type Replay } from "@tilerace/protocol";
import { api } from "../../platform/guest.ts";
import { runInSlices } from "../../platform/time-slices.ts";

/** These bound the requests for a player whose races are mostly of other kinds. */
const MAX_PAGES = 5;
const MAX_REPLAYS = 2 * MAX_COACHED_RACES;

export interface HistoryDiagnosis extends Diagnosis {
  races: number;
}

/** Reads a player's latest races of Link, one request at a time. `onRead` gets the number that count so far. */
export async function diagnoseHistory(
  player: string,
  cancel: AbortSignal,
  onRead: (races: number) => void,
): Promise<HistoryDiagnosis> {
  const races: Search[][] = [];
  const boards = new Set<string>();
  for (const { id, seat } of await latestSeatsOf(player, cancel)) {
    if (races.length === MAX_COACHED_RACES) break;
    cancel.throwIfAborted();
    const replay = await replayIfVisible(id);
    if (!replay || !showsBlindSpots(replay)) continue;
    // The same board invites the same moves, which would count as new evidence.
    const board = JSON.stringify(replay.board);
    if (boards.has(board)) continue;
    boards.add(board);
    onRead(races.push(await runInSlices(searchesOf(setupOf(replay), replay.events, seat), cancel)));
  }
  return { ...(await runInSlices(diagnose(races), cancel)), races: races.length };
}

/** A race that is listed can still be withheld, or be deleted before it is read. */
function replayIfVisible(id: string): Promise<Replay | undefined> {
  return api()
    .replay(id)
    .catch((error: unknown) => {
      if (error instanceof ApiError && /^(hidden-|no-such-replay)/.test(error.reason)) return undefined;
      throw error;
    });
}

async function latestSeatsOf(player: string, cancel: AbortSignal): Promise<{ id: string; seat: number }[]> {
  const seats: { id: string; seat: number }[] = [];
  let before: string | undefined;
  for (let page = 0; page < MAX_PAGES && seats.length < MAX_REPLAYS; page++) {
    cancel.throwIfAborted();
    const { races, next } = await api().call("GET players/:id/races", { id: player, before });
    for (const { id, game, mode, racers } of races) {
      const seat = racers.findIndex((racer) => racer.player === player && !racer.ghost);
      if (game === "link" && !MODES[mode].sharesBoard && seat >= 0) seats.push({ id, seat });
    }
    if (!next) break;
    before = next;
  }
  return seats.slice(0, MAX_REPLAYS);
}
