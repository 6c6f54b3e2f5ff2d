import { REPLAY_FORMAT, REPLAY_VERSION, type LazyReplay } from "@tilerace/protocol";
import type { RaceEvent } from "@tilerace/engine";
import type { Store } from "../store/store.ts";
import { unpack, type Contents } from "./packing.ts";
import type { FoundRace } from "./replay-queries.ts";

export type StoredContents = Contents<Iterable<RaceEvent>>;

/** The part of a replay that is the same for every viewer. */
export async function readContents(store: Store, id: string): Promise<StoredContents | undefined> {
  const packed = await store.replays.readPacked(id);
  const contents = packed && (await unpack(packed));
  return contents && { ...contents, settings: await store.erasedDecks.withoutErasedDeck(contents.settings) };
}

export function replayOf(race: FoundRace, contents: StoredContents): LazyReplay {
  const { rulesVersion, settings, seed, setup, log } = contents;
  const { id, game, kind, endedAt, racers, isHidden, isVoid } = race;
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    id,
    game,
    rulesVersion,
    kind,
    endedAt,
    isVoid,
    seed: isHidden ? undefined : seed,
    settings,
    rules: setup.rules,
    timeLimit: setup.timeLimit,
    seats: racers.map((racer, seat) => ({ ...racer, ...setup.seats[seat]!, rating: undefined })),
    board: setup.board,
    events: log,
  };
}
